"""Sending batches of files to workers to be read, and collecting what they found."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from db import readings, services
from db.database import Database
from foveal.errors import FovealError
from foveal.release import this_release
from orchestrator.driver.drive import waiting_out_outages
from orchestrator.driver.sender import Sender
from tasks.reading import Batch, request_for

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.02, 0.5
_SPARE_MESSAGES, _MAX_WINDOW = 4, 2048


class Workers(NamedTuple):
    """The way to a cluster."""

    database: Database
    sender: Sender
    lease_seconds: int
    supervise: Callable[[], None]

    def read(self, batches: deque[Batch]) -> Iterator[tuple[Batch, str]]:
        return _Errands(self, batches).results()


class _Errands:
    """Batches on their way through workers. One that a worker fails at is left to the caller."""

    def __init__(self, workers: Workers, batches: deque[Batch]) -> None:
        self._workers, self._waiting = workers, batches
        self._sent: dict[int, Batch] = {}
        self._window, self._pause = 0, _SHORTEST_PAUSE

    def results(self) -> Iterator[tuple[Batch, str]]:
        database, _, lease, supervise = self._workers
        last_sign, asked_again = time.monotonic(), False
        try:
            while self._waiting or self._sent:
                supervise()
                with waiting_out_outages():
                    if not (self._window or self._count_workers()):
                        return
                    self._send_more()
                    time.sleep(self._pause)
                    with database.read() as connection:
                        claimed = readings.claimed(connection, self._sent)
                    yield from self._collect(claimed)
                    if claimed:
                        last_sign, asked_again = time.monotonic(), False
                    elif time.monotonic() > last_sign + 2 / 3 * lease:
                        if asked_again:  # the workers are gone, or busy with something long
                            return
                        self._announce(list(self._sent))
                        last_sign, asked_again = time.monotonic(), True
        finally:
            with suppress(FovealError), database.write() as connection:
                readings.forget(connection, self._sent)

    def _count_workers(self) -> int:
        with self._workers.database.read() as connection:
            count = services.live_workers(connection)
        self._window = count and 2 * count + _SPARE_MESSAGES
        return count

    def _send_more(self) -> None:
        batches = list(islice(self._waiting, max(0, self._window - len(self._sent))))
        if batches:
            with self._workers.database.write() as connection:
                ids = readings.add(connection, [request_for(batch) for batch in batches])
            self._sent |= {reading: self._waiting.popleft() for reading in ids}
            self._announce(ids)

    def _announce(self, ids: list[int]) -> None:
        for reading in ids:
            files = len(self._sent[reading])
            self._workers.sender.send(this_release(), readings.TASK, reading=reading, files=files)

    def _collect(self, claimed: list[readings.Status]) -> Iterator[tuple[Batch, str]]:
        ended = [each for each in claimed if each.result is not None or each.expired]
        if ended:
            with self._workers.database.write() as connection:
                readings.forget(connection, [each.id for each in ended])
        # Look seldom, but before the workers run dry.
        self._window = max(self._window, min(2 * len(claimed) + _SPARE_MESSAGES, _MAX_WINDOW))
        self._pause *= 0.5 if 3 * len(ended) > self._window else 1.3
        longest = _LONGEST_PAUSE if self._waiting else _LONGEST_PAUSE / 5
        self._pause = min(max(self._pause, _SHORTEST_PAUSE), longest)
        for reading, result, _ in ended:
            batch = self._sent.pop(reading)
            if result:
                yield batch, result
