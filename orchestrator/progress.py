"""Showing a run's progress on stderr."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from db.states import Stage, WorkState

Counts = dict[Stage, Counter[str]]
_LINE_SECONDS = 10


@contextmanager
def progress_display() -> Iterator[Callable[[Counts], None]]:
    """Yield a function that shows counts: as bars on a terminal, else as occasional lines."""
    if not sys.stderr.isatty():
        yield _Lines().show
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TimeRemainingColumn

    time_left = TimeRemainingColumn(elapsed_when_finished=True)
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), time_left
    bars = Progress(*columns, console=Console(stderr=True), auto_refresh=False)
    ids: dict[Stage, TaskID] = {}

    def show(counts: Counts) -> None:
        for stage, states in counts.items():
            if stage not in ids:
                ids[stage] = bars.add_task(stage, total=states.total(), start=False)
            if _finished(states) or states[WorkState.RUNNING]:
                bars.start_task(ids[stage])
            bars.update(ids[stage], completed=_finished(states))
        bars.refresh()

    with bars:
        yield show


class _Lines:
    def __init__(self) -> None:
        self._first_seen: dict[Stage, tuple[float, int]] = {}
        self._due: dict[Stage, float] = {}

    def show(self, counts: Counts) -> None:
        now = time.monotonic()
        for stage, states in counts.items():
            finished, total = _finished(states), states.total()
            if not finished or self._due.get(stage) == float("inf"):
                continue
            since, then = self._first_seen.setdefault(stage, (now, finished))
            if finished == total:
                self._due[stage] = float("inf")
                print(f"{stage}: {total}/{total}", file=sys.stderr)
            elif finished > then and now >= self._due.setdefault(stage, now + _LINE_SECONDS):
                self._due[stage] = now + _LINE_SECONDS
                left = timedelta(
                    seconds=round((now - since) * (total - finished) / (finished - then))
                )
                print(f"{stage}: {finished}/{total}, {left} left", file=sys.stderr)


def _finished(states: Counter[str]) -> int:
    return states[WorkState.DONE] + states[WorkState.FAILED]
