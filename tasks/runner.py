"""The tasks: claim an item, keep its lease, run its stage, and record how that ended."""

import functools
import logging
import resource
import sys
import threading
import time
from typing import Any

from celery.exceptions import Ignore

from db import ledger
from db.database import Database
from db.settings import Settings
from db.states import Stage
from db.store import Store
from foveal.errors import FovealError, ScanError
from tasks.app import App, task_name
from tasks.stages import Stages

_log = logging.getLogger(__name__)
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def register_tasks(app: App, settings: Settings) -> None:
    """Give `app` one task a stage. A message holds the ids of a run and an item, nothing else."""
    # Made on a pool process's first task: connections must not cross a fork.
    runner = functools.cache(lambda: Runner(settings))

    def perform(task: Any, run: int, item: int) -> str:
        # Flower shows results and exceptions, and a cause may name a file, so neither gets one.
        try:
            ending = runner().perform(item)
        except Exception:
            _log.exception("item %d could not be claimed or recorded", item)
            ending = "failed"
        if ending == "failed":
            task.send_event("task-failed", exception=f"see `foveal status {run}`", traceback="")
            raise Ignore
        return ending

    for stage in Stage:
        app.task(name=task_name(stage), bind=True, shared=False)(perform)


class Runner:
    """Performs items one at a time, in one process."""

    def __init__(self, settings: Settings) -> None:
        self._database = Database(settings)
        self._stages = Stages(self._database, Store(settings.store_url))
        self._held: int | None = None
        threading.Thread(target=self._renew_leases, daemon=True).start()

    def perform(self, item: int) -> str:
        """Return "done", "failed", or "skipped" if the item needed no work."""
        started = time.process_time()
        with self._database.write() as connection:
            work = ledger.claim(connection, item)
        if work is None:
            return "skipped"
        self._held = item
        try:
            outcome = getattr(self._stages, work.stage)(work)
        except Exception as error:
            with self._database.write() as connection:
                ledger.fail(connection, work, _cause(error), alone=isinstance(error, ScanError))
            return "failed"
        finally:
            self._held = None
        with self._database.write() as connection:
            first = ledger.complete(
                connection,
                item,
                artifact=outcome.artifact,
                cpu_seconds=time.process_time() - started,
                peak_bytes=resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _RSS_UNIT,
            )
            if first and outcome.record:
                outcome.record(connection)
        return "done"

    def _renew_leases(self) -> None:
        while True:
            time.sleep(ledger.LEASE_SECONDS / 4)
            if (item := self._held) is not None:
                try:
                    with self._database.write() as connection:
                        ledger.renew(connection, item)
                except Exception:
                    _log.exception("the lease on item %d could not be renewed", item)


def _cause(error: Exception) -> str:
    if isinstance(error, FovealError):
        return str(error)
    _log.error("a task failed", exc_info=error)
    return f"{type(error).__name__}: {error}"
