"""Taking a run from submission to its result, on whichever cluster there is."""

import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from db.settings import Settings
from db.states import RunState
from foveal.errors import FovealError
from workers.cluster import Cluster, cluster_for_command, require_broker

if TYPE_CHECKING:
    from db.database import Database
    from orchestrator.drive import Driver

_SHOW_SECONDS = 0.25
_ASK_WHY_SECONDS = 10


@dataclass(frozen=True)
class Launch:
    """How the user wants a run carried out."""

    detach: bool
    flower: bool
    workers: int | None

    def carry_out(self, settings: Settings, submit: Callable[["Database"], list[int]]) -> list[int]:
        """Store runs with `submit`, wait for them unless detached, and return their ids."""
        if self.detach:
            require_broker(settings, "--detach")
        with cluster_for_command(settings, self.workers, self.flower) as cluster:
            # Imported only now, while the workers import theirs on another core.
            from db.database import Database
            from orchestrator.drive import Driver
            from orchestrator.sender import Sender

            with (
                closing(Database(settings).migrated()) as database,
                closing(Sender(cluster.broker_url)) as sender,
            ):
                sender.check()
                if self.flower and not self.detach:
                    print(cluster.start_flower(), file=sys.stderr)
                runs = submit(database)
                if not self.detach:
                    lease = settings.lease_seconds
                    _wait(database, {r: Driver(database, sender, r, lease) for r in runs}, cluster)
                return runs


def _wait(database: "Database", drivers: dict[int, "Driver"], cluster: Cluster) -> None:
    from db import ledger

    first = min(drivers)
    which = (
        f"Run {first}" if len(drivers) == 1 else f"The comparison of runs {first} to {max(drivers)}"
    )
    print(which, file=sys.stderr)
    try:
        _drive(database, drivers, cluster)
    except BaseException:
        if cluster.private:
            with suppress(FovealError), database.write() as connection:
                for run in drivers:
                    ledger.stop_run(connection, run, RunState.INTERRUPTED)
            print(f"{which} is interrupted: `foveal resume {first}` goes on.", file=sys.stderr)
        else:
            print(f"{which} is left to the cluster: see `foveal status {first}`.", file=sys.stderr)
        raise


def _drive(database: "Database", drivers: dict[int, "Driver"], cluster: Cluster) -> None:
    from db import queries
    from orchestrator.drive import waiting_out_outages
    from orchestrator.progress import progress_display
    from orchestrator.tables import printable

    running = list(drivers)
    next_look, next_question, reason = 0.0, time.monotonic() + _ASK_WHY_SECONDS, None
    with progress_display() as show:
        while True:
            with waiting_out_outages():
                running = [run for run in running if drivers[run].advance()]
                now = time.monotonic()
                if now >= next_look or not running:
                    with database.read() as connection:
                        show(queries.progress(connection, *drivers))
                    # Counting a large run takes a while, and must not crowd out driving it.
                    next_look = now + max(_SHOW_SECONDS, 50 * (time.monotonic() - now))
                if not running:
                    return
                if now >= next_question:
                    with database.read() as connection:
                        row = queries.run_row(connection, running[0])
                        latest = queries.why_waiting(connection, row)
                    if latest and latest != reason:
                        print(f"Waiting: {printable(latest)}", file=sys.stderr)
                    next_question, reason = now + _ASK_WHY_SECONDS, latest
            cluster.supervise()
            time.sleep(min(drivers[run].pause for run in running or drivers))
