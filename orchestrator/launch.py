"""Taking a run from submission to its result, on whichever cluster there is."""

import sys
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING

from db.settings import Settings
from db.states import RunState, WorkState
from workers.cluster import Cluster, cluster_for_command, require_broker

if TYPE_CHECKING:
    from db.database import Database
    from orchestrator.sender import Sender

_SHOW_SECONDS = 0.25
_QUIET_SECONDS = 15


@dataclass(frozen=True)
class Launch:
    """How the user wants a run carried out."""

    detach: bool
    flower: bool
    workers: int | None

    def carry_out(self, settings: Settings, submit: Callable[["Database"], int]) -> int:
        """Store a run with `submit`, wait for it unless detached, and return its id."""
        if self.detach:
            require_broker(settings, "--detach")
        with cluster_for_command(settings, self.workers, self.flower) as cluster:
            # Imported only now, while the workers import theirs on another core.
            from db.database import Database
            from orchestrator.sender import Sender

            with (
                closing(Database(settings).migrated()) as database,
                closing(Sender(cluster.broker_url)) as sender,
            ):
                sender.backlog()  # a broker that does not answer is refused before a run is stored
                if self.flower and not self.detach:
                    print(cluster.start_flower(), file=sys.stderr)
                run = submit(database)
                if not self.detach:
                    _wait(database, sender, cluster, run)
                return run


def _wait(database: "Database", sender: "Sender", cluster: Cluster, run: int) -> None:
    from db import ledger

    try:
        _drive(database, sender, cluster, run)
    except BaseException:
        if cluster.private:
            with database.write() as connection:
                ledger.stop_run(connection, run, RunState.INTERRUPTED)
            print(f"Run {run} is interrupted: `foveal resume {run}` goes on.", file=sys.stderr)
        else:
            print(f"Run {run} is left to the cluster: see `foveal status {run}`.", file=sys.stderr)
        raise


def _drive(database: "Database", sender: "Sender", cluster: Cluster, run: int) -> None:
    from db import queries
    from orchestrator.drive import Driver, advance_patiently
    from orchestrator.progress import progress_display

    print(f"Run {run}", file=sys.stderr)
    driver = Driver(database, sender, run)
    next_look, complain_at, seen = 0.0, time.monotonic() + _QUIET_SECONDS, None
    with progress_display() as show:
        while True:
            running, now = advance_patiently(driver), time.monotonic()
            if now >= next_look or not running:
                with database.read() as connection:
                    counts = queries.progress(connection, run)
                show(counts)
                if not running:
                    return
                cluster.supervise()
                if counts != seen or any(n[WorkState.RUNNING] for n in counts.values()):
                    seen, complain_at = counts, now + _QUIET_SECONDS
                elif now >= complain_at:
                    print("Waiting for a free worker: `foveal worker` adds one.", file=sys.stderr)
                    complain_at = float("inf")
                next_look = now + _SHOW_SECONDS
            time.sleep(driver.pause)
