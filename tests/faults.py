"""Runs on a real cluster, each struck by one fault. `python -m tests.faults 100` is the long form.

A trigger holds one item of the chosen stage at its claim or at its completion until the fault has
struck, since most tasks are over too soon to be caught by polling.
"""

import random
import signal
import sys
import tempfile
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import cycle, islice, pairwise, product
from pathlib import Path

import psutil
import psycopg

from db import readings
from db.states import Stage
from foveal.release import this_release
from orchestrator.driver.sender import Sender
from tests.exports import write_stacks
from tests.servers import Postgres, Redis
from tests.support import SMALL, Site, wait_until

FAULTS = (
    "kill_pool_child",
    "kill_worker",
    "kill_orchestrator",
    "kill_submitter",
    "empty_redis",
    "restart_postgres",
    "send_twice",
    "freeze_worker",
    "truncate_artifacts",
)
STAGES = [readings.TASK, *Stage]
OPTIONS = ("--folds", 2, *SMALL)
_COUNTS = "SELECT (SELECT count(*) FROM models), count(*) FROM metrics"
_GATE = """
CREATE FUNCTION gate() RETURNS trigger LANGUAGE plpgsql
AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NEW; END';
CREATE TRIGGER gate BEFORE UPDATE ON {table} FOR EACH ROW
WHEN (NEW.id = {item} AND NEW.{change} AND NOT OLD.{change}) EXECUTE FUNCTION gate();
SELECT pg_advisory_lock(1)
"""
_CHANGES = {
    "work_items": ("state = 'running'", "state = 'done'"),
    "readings": ("lease_until IS NOT NULL", "result IS NOT NULL"),
}
_ROWS = """
SELECT level, volume_id, scan_id, fold_id, predicted, CAST(scores AS TEXT) FROM predictions
ORDER BY level, volume_id, scan_id
"""


def command_for(stage, data):
    if stage == Stage.PREDICT:
        return "predict", data, "--map=cysts=DME", "--map=drusen=AMD", "--map=healthy=NORMAL"
    return "evaluate", data, *OPTIONS


def undisturbed(folder, data, stage=Stage.DESCRIBE):
    """Return the results of a quiet run on SQLite that has `stage`, and its items by stage."""
    with Site(folder) as site:
        site.run(*command_for(stage, data))
        items = defaultdict(list, {readings.TASK: [1, 2, 3]})
        for item, stage in site.sql("SELECT id, stage FROM work_items"):
            items[stage].append(item)
        return (site.sql(_ROWS), site.sql(_COUNTS)), items


def faulted_run(folder, data, reference, fault, stage, seed, lease=15):
    """Check one faulted run. Returns its longest standstill after the fault, in seconds."""
    rng, (expected, items) = random.Random(seed), reference
    item = rng.choice(items[stage])
    with Postgres() as postgres, Redis() as redis, Site(folder) as site:
        site.use(postgres, redis, FOVEAL_LEASE_SECONDS=str(lease))
        site.run("runs")
        gate = psycopg.connect(site.environment["FOVEAL_DATABASE_URL"], autocommit=True)
        table = "readings" if stage == readings.TASK else "work_items"
        change = rng.choice(_CHANGES[table][: 1 if fault == "truncate_artifacts" else 2])
        gate.execute(_GATE.format(table=table, item=item, change=change))
        cluster = Cluster(site, postgres, redis, gate, lease)
        wait_until(lambda: site.sql("SELECT 1 FROM services WHERE part = 'worker'"))
        # A command that waits drives its run too, which would hide a missing orchestrator.
        detach = fault != "kill_submitter" and (fault == "kill_orchestrator" or rng.random() < 0.5)
        with closing(gate), cluster.echoing(fault == "send_twice"):
            cluster.submitter = site.start(*command_for(stage, data), *["--detach"] * detach)
            holders = "SELECT application_name FROM pg_stat_activity WHERE wait_event = 'advisory'"
            holders += f" AND query LIKE 'UPDATE {table}%'"
            [holder], *_ = wait_until(lambda: site.sql(holders))
            getattr(cluster, fault)(cluster.workers[holder])
            gate.close()
            if (fault, table) == ("kill_submitter", "readings"):  # there is no run yet
                site.start(*command_for(stage, data), "--detach")
            wait_until(lambda: site.sql("SELECT 1 FROM runs"))
            delay = _longest_standstill(site)
        assert site.sql("SELECT state, error FROM runs") == [("done", None)]
        assert (site.sql(_ROWS), site.sql(_COUNTS)) == expected
        assert cluster.submitter.wait(30) == (-signal.SIGKILL if fault == "kill_submitter" else 0)
        return delay


def _longest_standstill(site):
    """Wait for the run's end, and return the longest time in which no item was finished."""
    first_seen = {}

    def ended():
        query = "SELECT runs.state, count(cpu_seconds) FROM runs, work_items GROUP BY runs.state"
        [status] = site.sql(query)
        first_seen.setdefault(status, time.monotonic())
        time.sleep(0.1)
        return status[0] != "running"

    wait_until(ended)
    return max((later - earlier for earlier, later in pairwise(first_seen.values())), default=0)


class Cluster:
    """Two workers and an orchestrator. Each fault is a method, given the worker that is held."""

    def __init__(self, site, postgres, redis, gate, lease):
        self.site, self.postgres, self.redis, self.gate, self.lease = (
            site,
            postgres,
            redis,
            gate,
            lease,
        )
        self.orchestrator = site.start("orchestrator")
        self.workers = {name: site.start("worker", "--workers", 1, PGAPPNAME=name) for name in "ab"}

    def kill_pool_child(self, worker):
        psutil.Process(worker.pid).children()[0].kill()

    def kill_worker(self, worker):
        _signal_family(worker, signal.SIGKILL)

    def kill_orchestrator(self, _):
        self.orchestrator.kill()
        self.gate.close()
        time.sleep(1)
        for _ in range(2):
            self.site.start("orchestrator")

    def kill_submitter(self, _):
        self.submitter.kill()

    def empty_redis(self, _):
        self._restart(self.redis)

    def restart_postgres(self, _):
        self._restart(self.postgres)

    def send_twice(self, _):
        time.sleep(0.5)  # the other worker meets the held item's second message

    def freeze_worker(self, worker):
        _signal_family(worker, signal.SIGSTOP)
        self.gate.close()
        time.sleep(self.lease + 3)
        _signal_family(worker, signal.SIGCONT)

    def truncate_artifacts(self, _):
        for path in (self.site.home / "store").rglob("*"):
            if path.suffix != ".partial" and path.is_file():
                path.write_bytes(path.read_bytes()[:100])

    def _restart(self, server):
        server.crash()
        self.gate.close()
        time.sleep(self.lease / 3)
        server.start()

    @contextmanager
    def echoing(self, wanted):
        """Send every message of the run once more."""
        stop, echoed = threading.Event(), set()

        def echo():
            with closing(Sender(self.redis.url)) as sender:
                while wanted and not stop.wait(0.01):
                    sent = self.site.sql(
                        "SELECT stage, id FROM work_items WHERE sent_at IS NOT NULL"
                    )
                    for stage, item in set(sent) - echoed:
                        sender.send(this_release(), stage, run=1, item=item, scans=1)
                        echoed.add((stage, item))

        with ThreadPoolExecutor(1) as pool:
            job = pool.submit(echo)
            try:
                yield
            finally:
                stop.set()
                job.result()


def _signal_family(worker, number):
    parent = psutil.Process(worker.pid)
    for process in (parent, *parent.children()):
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def main(count):
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(6) as pool:
        data = write_stacks(Path(scratch, "phantoms"))
        evaluated, predicted = (
            undisturbed(Path(tempfile.mkdtemp(dir=scratch)), data, stage)
            for stage in (Stage.DESCRIBE, Stage.PREDICT)
        )
        cases = enumerate(islice(cycle(product(STAGES, FAULTS)), count))
        jobs = {
            (fault, str(stage), seed): pool.submit(
                faulted_run,
                Path(tempfile.mkdtemp(dir=scratch)),
                data,
                predicted if stage == Stage.PREDICT else evaluated,
                fault,
                stage,
                seed,
            )
            for seed, (stage, fault) in cases
        }
        delays = defaultdict(list)
        for case, job in jobs.items():
            if job.exception():
                print("FAILED", case, repr(job.exception())[:500], flush=True)
            else:
                print("ok", case, f"{job.result():.1f} s", flush=True)
                delays[case[0]].append(job.result())
    for fault, seconds in delays.items():
        print(f"{fault}: {len(seconds)} runs, stood still for at most {max(seconds):.1f} s")
    passed = sum(seconds <= 30 for each in delays.values() for seconds in each)
    print(f"{passed} passed, {count - passed} failed")
    return passed != count


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
