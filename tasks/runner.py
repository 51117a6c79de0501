"""The tasks: claim an item, keep its lease, run its stage, and record how that ended."""

import functools
import logging
import resource
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from celery.exceptions import Ignore
from celery.signals import worker_process_init
from sqlalchemy import Connection

from db import ledger, readings, services
from db.database import Database
from db.settings import Settings
from db.states import Stage
from db.store import Store, owner_key
from foveal.errors import DatabaseFull, FovealError, Unreachable
from tasks.app import App, task_name
from tasks.reading import read_batch
from tasks.stages import Outcome, Stages

_log = logging.getLogger(__name__)
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024
_RETRY_SECONDS = 1
_Result = TypeVar("_Result")


class WorkerApp(App):
    """Has one task a stage, and one that reads files. A message holds only numbers."""

    def __init__(self, broker_url: str, settings: Settings) -> None:
        super().__init__(broker_url)
        self._settings = settings
        # Made in each pool process: connections must not cross a fork.
        runner = functools.cache(lambda: Runner(settings))
        worker_process_init.connect(lambda **_: runner(), weak=False)

        def perform(task: Any, run: int, item: int, scans: int) -> str:
            return _quietly(task, lambda: runner().perform(item), f"see `foveal status {run}`")

        def read(task: Any, reading: int, files: int) -> str:
            return _quietly(task, lambda: runner().read(reading), "left to the submitter")

        for stage in Stage:
            self.task(name=task_name(stage), bind=True, shared=False)(perform)
        self.task(name=task_name(readings.TASK), bind=True, shared=False)(read)

    def __reduce__(self) -> tuple[Any, ...]:
        """A pool process that is spawned, as on macOS, makes the app anew."""
        return type(self), (self._broker_url, self._settings)


def _quietly(task: Any, action: Callable[[], str], advice: str) -> str:
    """Flower shows results and exceptions, and a cause may name a file, so neither gets one."""
    try:
        ending = action()
    except Exception:
        _log.exception("%s could not be claimed or recorded", task.request.kwargs)
        ending = "failed"
    if ending == "failed":
        task.send_event("task-failed", exception=advice, traceback="")
        raise Ignore
    return ending


class Runner:
    """Performs items one at a time, in one process."""

    def __init__(self, settings: Settings) -> None:
        self._database, self._lease = Database(settings), settings.lease_seconds
        self._store = Store(settings.store_url)
        self._stages = Stages(self._database, self._store)
        self._renew: Callable[[Connection], None] | None = None
        threading.Thread(target=self._stay_alive, daemon=True).start()

    def perform(self, item: int) -> str:
        """Return "done", "failed", "returned" for a later try, or "skipped" if it needed none."""
        started = time.process_time()
        work = self._write(lambda connection: ledger.claim(connection, item, self._lease))
        if work is None:
            return "skipped"
        self._renew = functools.partial(ledger.renew, item=item, seconds=self._lease)
        _forget_peak_memory()
        try:
            return "failed" if self._finish(work, started).failure else "done"
        except Unreachable as error:
            _log.warning("item %d goes back: %s", item, error)
            time.sleep(_RETRY_SECONDS)
            self._write(functools.partial(ledger.give_back, item=item, cause=str(error)))
            return "returned"
        except Exception as error:
            self._write(functools.partial(ledger.fail_run, work=work, cause=_cause(error)))
            return "failed"
        finally:
            self._renew = None

    def read(self, reading: int) -> str:
        """Read a batch of files for a submitter, which does so itself if this fails."""
        request = self._write(lambda connection: readings.claim(connection, reading, self._lease))
        if request is None:
            return "skipped"
        self._renew = functools.partial(readings.renew, reading=reading, seconds=self._lease)
        result = ""
        try:
            with self._database.read() as connection:
                site = services.site_id(connection)
            if self._store.has(owner_key(site)):
                result = read_batch(request, site, self._store)
        except Exception as error:
            _log.warning("reading %d failed with %s", reading, type(error).__name__)
        finally:
            self._renew = None
        self._write(lambda connection: readings.finish(connection, reading, result))
        return "done" if result else "failed"

    def _finish(self, work: ledger.Work, started: float) -> Outcome:
        outcome: Outcome = getattr(self._stages, work.stage)(work)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _RSS_UNIT
        cost = ledger.Cost(time.process_time() - started, peak)

        def record(connection: Connection) -> None:
            first = ledger.complete(connection, work.id, outcome.artifact, cost, outcome.failure)
            if first and outcome.record:
                outcome.record(connection)

        self._write(record)
        return outcome

    def _write(self, change: Callable[[Connection], _Result]) -> _Result:
        """Commit `change`, however long the database is away or full."""
        while True:
            try:
                with self._database.write() as connection:
                    return change(connection)
            except (Unreachable, DatabaseFull) as error:
                _log.warning("%s", error)
                time.sleep(_RETRY_SECONDS)

    def _stay_alive(self) -> None:
        def renew(connection: Connection) -> None:
            if held := self._renew:
                held(connection)
            services.report(connection, services.Part.WORKER, self._lease)

        while True:
            try:
                self._write(renew)
            except Exception as error:
                _log.warning("this worker could not report that it is alive: %s", error)
            time.sleep(self._lease / 5)


def _forget_peak_memory() -> None:
    """So that an item's peak is its own, not that of a larger one before it. Linux only."""
    with suppress(OSError):
        Path("/proc/self/clear_refs").write_bytes(b"5")


def _cause(error: Exception) -> str:
    if isinstance(error, FovealError):
        return str(error)
    _log.error("a task failed", exc_info=error)
    return f"{type(error).__name__}: {error}"
