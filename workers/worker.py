"""A Celery worker with one pool process a core."""

import gc
import os
import socket
import sys

from db.settings import Settings
from workers.environment import keep_freed_memory


def run_worker(
    settings: Settings, broker_url: str, processes: int | None, watched: bool = True
) -> int:
    """Work until told to stop, and return the exit status."""
    # Imports make many objects and little garbage; freezing them also keeps their pages shared.
    gc.disable()
    from joblib import cpu_count  # unlike os.cpu_count, it heeds affinity and container quotas

    from foveal.algorithms.jit import load_compiler
    from tasks.runner import WorkerApp

    app = WorkerApp(broker_url, settings)
    app.set_current()
    worker = app.Worker(
        hostname=f"foveal-{os.getpid()}@{socket.gethostname()}",
        concurrency=processes or cpu_count(),
        pool="prefork",
        loglevel="WARNING",
        quiet=True,
        task_events=watched,
        without_gossip=True,
        without_mingle=True,
    )
    load_compiler()
    keep_freed_memory()
    gc.freeze()
    gc.enable()
    worker.start()
    return int(worker.exitcode or 0)


if __name__ == "__main__":
    _settings = Settings.from_environment()
    sys.exit(
        run_worker(_settings, str(_settings.broker_url), int(sys.argv[1]), sys.argv[2] == "watched")
    )
