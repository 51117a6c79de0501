"""Very many small scans in stacks, through PgBouncer, PostgreSQL and Redis: [SCANS].

The method only takes a mean, so that the cost of all else stands out.
"""

import shutil
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import psutil

from foveal.models.model import Model
from foveal.models.protocols import FittedState
from foveal.recipes.exchange import exported
from orchestrator.cli.output import print_table
from tests.exports import b_scans, write
from tests.orchestrator import brightness
from tests.servers import PgBouncer, Postgres, Redis
from tests.support import Site, wait_until

_SLICES, _WORKERS = 128, 2


def write_stacks(folder: Path, scans: int) -> None:
    folder.mkdir()
    for number in range(-(-scans // _SLICES)):
        np.save(folder / f"{number}.npy", b_scans(_SLICES, number, rows=40, columns=96))


def install_model(site: Site) -> None:
    state = FittedState(("bright", "dark"), classifier={"threshold": np.array(100)})
    entry = "[foveal.methods]\nbrightness = brightness:BrightnessRecipe"
    files = {
        "gray.foveal": exported(Model(brightness.BrightnessRecipe(name="gray"), state)),
        "gray-1.dist-info/entry_points.txt": entry,
        "gray-1.dist-info/METADATA": "Name: gray",
    }
    shutil.copy(brightness.__file__, write(site.folder / "installed", files))
    site.environment["PYTHONPATH"] = str(site.folder / "installed")
    site.run("models", "import", "installed/gray.foveal")


def cpu_seconds(pid: int) -> float:
    """Of a process and its children, alive or not."""
    parent = psutil.Process(pid)
    return sum(sum(process.cpu_times()[:4]) for process in (parent, *parent.children()))


def megabytes(pid: int) -> int:
    parent = psutil.Process(pid)
    return max(process.memory_info().rss for process in (parent, *parent.children())) // 10**6


def answer_seconds(site: Site) -> list[float]:
    times = []
    for command in (("status", 1), ("predictions", 1, "--level", "scan", "--limit", 100)):
        started = time.perf_counter()
        site.run(*command)
        times.append(time.perf_counter() - started)
    return times


def measure(site: Site, pids: dict[str, int]) -> None:
    before = {name: cpu_seconds(pid) for name, pid in pids.items()}
    started, memory = time.perf_counter(), defaultdict(list)
    command = site.start("predict", "data", "--model", "gray", "--detach")
    submitter = psutil.Process(command.pid)
    while submitter.status() != psutil.STATUS_ZOMBIE:
        memory["submitter"].append(submitter.memory_info().rss // 10**6)
        time.sleep(0.2)
    submitted, answers, own = time.perf_counter(), [], sum(submitter.cpu_times()[:4])
    errors = command.communicate()[1]
    if command.returncode:
        raise SystemExit(errors)
    while site.sql("SELECT state FROM runs") == [("running",)]:
        time.sleep(5)
        for name in ("orchestrator", "workers", "Redis"):
            memory[name].append(megabytes(pids[name]))
        if len(memory["Redis"]) % 20 == 2:
            answers.append(answer_seconds(site))
    ended = time.perf_counter()
    spent = {name: cpu_seconds(pid) - before[name] for name, pid in pids.items()}
    spent["submitter"] = own
    run = site.json("status", 1)
    scans, tasks = run["scans"]["done"], sum(stage["total"] for stage in run["stages"].values())
    print(f"{scans:,} scans in {tasks:,} tasks after the reading")
    print(f"submitting: {submitted - started:.0f} s; running: {ended - submitted:.0f} s")
    rows = [
        (name, 1000 * seconds / scans, memory[name] and f"{memory[name][0]} to {max(memory[name])}")
        for name, seconds in spent.items()
    ]
    print_table(("part", "CPU, ms a scan", "MB"), [(*row[:2], row[2] or "") for row in rows])
    slowest = np.max(answers, axis=0, initial=0).tolist() if answers else [None, None]
    timings = [("slowest while running", *slowest), ("afterwards", *answer_seconds(site))]
    print_table(("seconds", "status", "a page of predictions"), timings)


def main(scans: int) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        Postgres() as postgres,
        PgBouncer(postgres) as bouncer,
        Redis() as redis,
        Site(Path(scratch)) as site,
    ):
        write_stacks(site.folder / "data", scans)
        site.use(bouncer, redis)
        install_model(site)
        parts = {
            "orchestrator": site.start("orchestrator"),
            "workers": site.start("worker", "--workers", _WORKERS),
            "Redis": redis.process,
            "PostgreSQL": postgres.process,
            "PgBouncer": bouncer.process,
        }
        wait_until(lambda: len(site.sql("SELECT 1 FROM services")) > _WORKERS)
        measure(site, {name: process.pid for name, process in parts.items()})
        site.stop_all()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
