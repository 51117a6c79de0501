"""Starting runs on whichever cluster there is, and watching them to their end."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING, NamedTuple

from db.states import RunState
from foveal.errors import FovealError, Unreachable
from foveal.progress import Progress, Report, silent
from orchestrator.service.requests import Demo, Evaluate, Predict, Request, Resume, Train
from orchestrator.service.site import Site
from workers.cluster import Cluster, cluster_for_command, require_broker
from workers.flower import FlowerLogin

if TYPE_CHECKING:
    from orchestrator.driver.sender import Sender
    from orchestrator.service.spreading import Spread
    from orchestrator.service.submit import Submission

_PROGRESS_SECONDS = 0.25
_ASK_WHY_SECONDS = 10
_VOUCH_SECONDS = 3


class Waiting(NamedTuple):
    """A new reason why the runs do not move."""

    reason: str


class Launch:
    """A cluster that answers. `launched` makes one."""

    def __init__(self, site: Site, cluster: Cluster, sender: "Sender") -> None:
        self._site, self._cluster, self._sender = site, cluster, sender
        self._started: list[int] = []
        self._vouch_due = 0.0

    @property
    def private(self) -> bool:
        """Whether the cluster ends with this launch. If so, unfinished runs are interrupted."""
        return self._cluster.private

    def start_flower(self) -> FlowerLogin:
        return self._cluster.start_flower()

    @property
    def readers(self) -> "Spread":
        """Has files read by the workers."""
        from orchestrator.driver.errands import Workers

        database, lease = self._site.database, self._site.settings.lease_seconds
        return Workers(database, self._sender, lease, self.look_after_cluster).read

    def take_on(self, runs: list[int]) -> None:
        """Have `watch` drive these runs, in place of those that it has seen to their end."""
        self._started = runs

    def start(self, request: Request, report: Report = silent) -> "Submission":
        from orchestrator.service import runs, submit

        site, workers = self._site, self.readers
        match request:
            case Evaluate():
                submission = submit.evaluate(site, request, report, workers)
            case Train():
                submission = submit.train(site, request, report, workers)
            case Predict():
                submission = submit.predict(site, request, report, workers)
            case Demo():
                submission = submit.demo(site, report)
            case Resume():
                submission = submit.Submission(runs.resume(self._site, request.run))
        self._started += submission.runs
        return submission

    def watch(self) -> Iterator[Progress | Waiting]:
        """Drive the started runs until none is running, and yield what there is to show."""
        from db import runs
        from orchestrator.driver.drive import Driver, waiting_out_outages

        database, lease = self._site.database, self._site.settings.lease_seconds
        drivers = {run: Driver(database, self._sender, run, lease) for run in self._started}
        running = list(drivers)
        progress_due, question_due, reason = 0.0, time.monotonic() + _ASK_WHY_SECONDS, None
        while True:
            with waiting_out_outages():
                running = [run for run in running if drivers[run].advance()]
                now = time.monotonic()
                if now >= progress_due or not running:
                    with database.read() as connection:
                        stages = runs.progress(connection, *drivers)
                    # Counting a large run takes a while, and must not crowd out driving it.
                    progress_due = now + max(_PROGRESS_SECONDS, 50 * (time.monotonic() - now))
                    yield from (Progress(stage, n.finished, n.total) for stage, n in stages.items())
                if not running:
                    return
                if now >= question_due:
                    with database.read() as connection:
                        latest = runs.why_waiting(connection, runs.find_run(connection, running[0]))
                    if latest and latest != reason:
                        yield Waiting(latest)
                    question_due, reason = now + _ASK_WHY_SECONDS, latest
            self.look_after_cluster()
            time.sleep(min(drivers[run].pause for run in running or drivers))

    def look_after_cluster(self) -> None:
        """A private cluster's workers count as alive while they start, as it restarts them."""
        from db import services

        self._cluster.supervise()
        if self.private and time.monotonic() >= self._vouch_due:
            with suppress(Unreachable), self._site.database.write() as connection:
                services.report(connection, services.Part.WORKER, 2 * _VOUCH_SECONDS)
            self._vouch_due = time.monotonic() + _VOUCH_SECONDS

    def interrupt(self) -> None:
        """Mark the started runs interrupted, unless a lasting cluster goes on with them."""
        from db import ledger

        if self.private and self._started:
            with suppress(FovealError), self._site.database.write() as connection:
                for run in self._started:
                    ledger.stop_run(connection, run, RunState.INTERRUPTED)


@contextmanager
def launched(
    site: Site, detach: bool = False, workers: int | None = None, watched: bool = False
) -> Iterator[Launch]:
    """Find a lasting cluster, or unless `detach` start a private one of `workers` processes.

    Only a cluster that is `watched` sends the events that Flower shows.
    """
    if detach:
        require_broker(site.settings, "--detach")
    with cluster_for_command(site.settings, workers, watched) as cluster:
        # Imported only now, while the workers import theirs on another core.
        from orchestrator.driver.sender import Sender

        _ = site.database
        with closing(Sender(cluster.broker_url)) as sender:
            sender.check()
            launch = Launch(site, cluster, sender)
            try:
                yield launch
            except BaseException:
                launch.interrupt()
                raise
