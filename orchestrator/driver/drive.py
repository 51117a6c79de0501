"""Seeing runs through: sending what is ready, and sending again what was lost.

A driver keeps nothing that matters, so it may be killed, and two may drive one run.
"""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn

from db import ledger, runs, services
from db.database import Database
from db.ledger import InFlight
from db.states import WorkState
from foveal.errors import DatabaseFull, FovealError, Unreachable
from orchestrator.driver.sender import Sender

_SHORTEST_PAUSE = 0.02
_LONGEST_PAUSE = 0.2
_LONG_RUN_PAUSE = 1.0
_PAUSE_SHARE = 0.01  # of the time that a run has taken so far
_OUTAGE_PAUSE = 2
_HEARTBEAT_SECONDS = 5
_SPARE_MESSAGES = 4
_MAX_WINDOW = 4096
_log = logging.getLogger(__name__)


class Driver:
    def __init__(self, database: Database, sender: Sender, run: int, lease_seconds: int) -> None:
        self._overdue = 2 / 3 * lease_seconds
        self._release = ""
        self._started, self._next_check = False, 0.0
        self._database, self._sender, self._run = database, sender, run
        self.pause = _SHORTEST_PAUSE
        """Seconds until the run will need `advance` again."""
        self._sent, self._since = 0, time.monotonic()
        self._pace = 0.0
        self._next_heartbeat = 0.0

    def advance(self) -> bool:
        """Do what the run needs now. Returns whether it is still running."""
        if self._held_back():
            self._beat()
            return True
        with self._database.read() as connection:
            if not runs.is_running(connection, self._run):
                return False
            self._release = self._release or runs.find_run(connection, self._run).release
            flying = ledger.in_flight(connection, self._run)
            stages = ledger.open_stages(connection, self._run)
            room = self._room(flying)
            ready = ledger.pending(connection, self._run, stages, room)
            if not (ready or flying):
                ready = ledger.pending(connection, self._run, stages, 1, suspects=True)
        if not stages:
            with self._database.write() as connection:
                runs.finish_run(connection, self._run)
            return False
        self._beat()
        # While workers have messages in hand and more are to come, polling often only costs time.
        steady = len(ready) >= room and any(item.state == WorkState.QUEUED for item in flying)
        self.pause = min(1.3 * self.pause, self._longest_pause()) if steady else _SHORTEST_PAUSE
        lost = self._lost(flying)
        if ready or lost:
            with self._database.write() as connection:
                for item in lost:
                    ledger.recall(connection, item)
                ready = ledger.mark_sent(connection, ready)
        self._sent = len(flying) + len(ready)
        # Only after the commit, or a worker could find its item not yet sent.
        for work in ready:
            self._sender.send(
                self._release, work.stage, run=self._run, item=work.id, scans=work.stop - work.start
            )
        return True

    def _held_back(self) -> bool:
        """Runs submitted together start in turn, so that what they share is computed once."""
        if not self._started and time.monotonic() >= self._next_check:
            self._next_check = time.monotonic() + _LONGEST_PAUSE
            with self._database.read() as connection:
                if not ledger.waits_for_companion(connection, self._run):
                    self._started = True
        return not self._started

    def _longest_pause(self) -> float:
        """A long run can wait longer, but what is queued for a pause must not look lost."""
        bearable = _PAUSE_SHARE * (time.monotonic() - self._since)
        return max(min(bearable, _LONG_RUN_PAUSE, self._overdue / 10), _LONGEST_PAUSE)

    def _room(self, flying: Sequence[InFlight]) -> int:
        """Queue just enough to keep workers busy through a pause, so other runs get a turn."""
        self._pace = max(self._sent - len(flying), 0.8 * self._pace)
        running = sum(item.state == WorkState.RUNNING for item in flying)
        window = 2 * running + 3 * int(self._pace) + _SPARE_MESSAGES
        return min(window, _MAX_WINDOW) - len(flying)

    def _lost(self, flying: Sequence[InFlight]) -> list[InFlight]:
        """Pick items whose lease ran out, and those whose message can no longer be waiting."""
        running = [item for item in flying if item.state == WorkState.RUNNING]
        old = [i for i in flying if i.state == WorkState.QUEUED and i.age > self._overdue]
        if old and self._sender.backlog(self._release):
            # The queue is first in, first out: only a message that was overtaken is missing.
            newest = min((item.age for item in running), default=float("inf"))
            old = [item for item in old if item.age > newest + self._overdue]
        return old + [item for item in running if item.expired]

    def _beat(self) -> None:
        if time.monotonic() >= self._next_heartbeat:
            with self._database.write() as connection:
                runs.attend(connection, self._run)
            self._next_heartbeat = time.monotonic() + _HEARTBEAT_SECONDS


@contextmanager
def waiting_out_outages(kind: type[FovealError] = Unreachable) -> Iterator[None]:
    """Skip the rest of the block if the broker or the database is away. Nothing is lost by that."""
    try:
        yield
    except kind as error:
        _log.warning("%s", error)
        time.sleep(_OUTAGE_PAUSE)


def serve(
    database: Database, sender: Sender, lease_seconds: int, supervise: Callable[[], None]
) -> NoReturn:
    """Drive every running run, for ever."""
    drivers: dict[int, Driver] = {}
    next_report = 0.0
    while True:
        supervise()
        with waiting_out_outages(FovealError):
            if time.monotonic() >= next_report:
                with database.write() as connection:
                    services.report(connection, services.Part.ORCHESTRATOR, 3 * _HEARTBEAT_SECONDS)
                next_report = time.monotonic() + _HEARTBEAT_SECONDS
            with database.read() as connection:
                running = runs.running(connection)
            drivers = {
                run: drivers.get(run) or Driver(database, sender, run, lease_seconds)
                for run in running
            }
            for run, driver in drivers.items():
                try:
                    driver.advance()
                except (Unreachable, DatabaseFull):
                    raise
                except FovealError as error:  # as when it was deleted just now
                    _log.warning("run %d: %s", run, error)
                except Exception:  # the other runs must go on
                    _log.exception("run %d could not be advanced", run)
                    driver.pause = _OUTAGE_PAUSE
        time.sleep(min((driver.pause for driver in drivers.values()), default=_LONGEST_PAUSE))
