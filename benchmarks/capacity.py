"""Very many small scans through PostgreSQL and Redis: `python -m benchmarks.capacity`."""

import tempfile
import time
from pathlib import Path

import psutil
import redis as redis_client
from PIL import Image

from foveal.oct.phantoms import CLASSES, phantom
from foveal.release import this_release
from orchestrator.cli.output import print_table
from tasks.app import queue_of
from tests.servers import Postgres, Redis
from tests.support import Site

_SLICES = 50


def write_manifest(folder: Path, first: int, count: int) -> Path:
    rows = ["path,label,patient,volume"]
    for number in range(first, first + count):
        label = CLASSES[number // _SLICES % len(CLASSES)]
        Image.fromarray(phantom(label, number, (96, 64))).save(folder / f"{number}.jpg")
        rows.append(f"{number}.jpg,{label},p{number // _SLICES},v")
    (folder / f"{first}.csv").write_text("\n".join(rows))
    return folder / f"{first}.csv"


def seconds(site: Site, *arguments: object) -> float:
    started = time.perf_counter()
    site.run(*arguments)
    return time.perf_counter() - started


def measure(
    site: Site, orchestrator: psutil.Process, broker: redis_client.Redis, *submit: object
) -> dict[str, object]:
    started = time.perf_counter()
    submitter = site.start(*submit, "--detach")
    submitter_peak = 0
    while submitter.poll() is None:
        submitter_peak = max(submitter_peak, psutil.Process(submitter.pid).memory_info().rss)
        time.sleep(0.1)
    submitted = time.perf_counter()
    [(run,)] = site.sql("SELECT max(id) FROM runs")
    memory, backlog, statuses = [], [], []
    while site.sql(f"SELECT state FROM runs WHERE id = {run}") == [("running",)]:
        memory.append(orchestrator.memory_info().rss // 10**6)
        backlog.append(broker.llen(queue_of(this_release())))
        if len(memory) % 120 == 60:
            statuses.append(seconds(site, "status", run))
        time.sleep(0.5)
    ended = time.perf_counter()
    [(peak,)] = site.sql(f"SELECT max(peak_bytes) FROM work_items WHERE run_id = {run}")
    return {
        "scans done": site.json("status", run)["scans"]["done"],
        "submitting, s": submitted - started,
        "running, s": ended - submitted,
        "submitter's peak, MB": submitter_peak // 10**6,
        "orchestrator, MB": f"{min(memory)} to {max(memory)}",
        "worker's peak, MB": peak // 10**6,
        "longest queue": max(backlog),
        "status under load, slowest, s": max(statuses, default=None),
        "status afterwards, s": seconds(site, "status", run),
        "one patient's predictions, s": seconds(
            site, "predictions", run, "--level", "scan", "--patient", "p1000"
        ),
        "report, s": seconds(site, "report", run, "--out", "report.html"),
        "report, MB": (site.folder / "report.html").stat().st_size / 1e6,
    }


with (
    tempfile.TemporaryDirectory() as scratch,
    Postgres() as postgres,
    Redis() as redis,
    Site(Path(scratch)) as site,
):
    training, unseen = (
        write_manifest(site.folder, 0, 30_000),
        write_manifest(site.folder, 30_000, 100_000),
    )
    site.use(postgres, redis)
    watched = site, psutil.Process(site.start("orchestrator").pid), redis_client.from_url(redis.url)
    site.start("worker", "--workers", 2)
    train = measure(*watched, "train", training, "--model", "m", "--recipe", "sun2017-blur")
    predict = measure(*watched, "predict", unseen, "--model", "m")
    print_table(("", "train", "predict"), ((key, train[key], predict[key]) for key in train))
    cpu = {"Redis": [redis.process.pid], "orchestrator": [watched[1].pid]}
    cpu["PostgreSQL"] = [
        postgres.process.pid,
        *(p.pid for p in psutil.Process(postgres.process.pid).children()),
    ]
    [(tasks,)] = site.sql("SELECT count(*) FROM work_items")
    for name, pids in cpu.items():
        spent = sum(sum(psutil.Process(pid).cpu_times()[:4]) for pid in pids)
        print(f"{name}: {1000 * spent / tasks:.2f} ms of CPU a task")
