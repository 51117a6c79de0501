"""Timing a function, or a command with all of its processes."""

import ctypes
import os
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import psutil

_PR_SET_CHILD_SUBREAPER = 36


def cpu_seconds(work: Callable[[], Any], repeats: int = 3) -> tuple[float, Any]:
    """Return the least CPU time of up to `repeats` calls, and the result. A slow call runs once."""
    times: list[float] = []
    while len(times) < repeats and sum(times) < 20:
        started = time.process_time()
        result = work()
        times.append(time.process_time() - started)
    return min(times), result


class Cost(NamedTuple):
    wall: float
    cpu: float
    peak_megabytes: int
    """Of the largest single process."""


def command_cost(command: Sequence[object], environment: dict[str, str]) -> Cost:
    """Run a command to its end. Its orphans are adopted, so that their time counts too (Linux)."""
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)
    started = time.perf_counter()
    # A child inherits its parent's peak memory, so a small shell forks the command.
    process = subprocess.Popen(
        ["/bin/sh", "-c", '"$@" >/dev/null 2>&1 &', "-", *map(str, command)],
        env=os.environ | environment,
        start_new_session=True,
    )
    process.wait()
    _, status, usage = os.wait4(-process.pid, 0)
    wall, usages = time.perf_counter() - started, [usage]
    if status:
        raise SystemExit(f"{' '.join(map(str, command))} failed")
    for orphan in psutil.Process().children():
        with suppress(ProcessLookupError, ChildProcessError):
            if os.getsid(orphan.pid) == process.pid:
                usages.append(os.wait4(orphan.pid, 0)[2])
    cpu = sum(usage.ru_utime + usage.ru_stime for usage in usages)
    return Cost(wall, cpu, max(usage.ru_maxrss for usage in usages) // 1000)
