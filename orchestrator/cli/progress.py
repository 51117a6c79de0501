"""Showing progress on stderr: as bars on a terminal, else as occasional lines."""

import sys
import time
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING, Self

from foveal.progress import Progress
from orchestrator.cli.output import print_note

if TYPE_CHECKING:
    import rich.progress

_BAR_SECONDS, _LINE_SECONDS = 0.2, 10


@dataclass
class _Step:
    since: float
    done_then: int
    due: float
    shown: bool = False
    bar: "rich.progress.TaskID | None" = None


class ProgressDisplay:
    def __init__(self, quick_steps: bool = True) -> None:
        """Unless `quick_steps`, a step that is over before its first update is not shown."""
        self._on_terminal, self._quick_steps = sys.stderr.isatty(), quick_steps
        self._interval = _BAR_SECONDS if self._on_terminal else _LINE_SECONDS
        self._steps: dict[str, _Step] = {}
        self._bars: rich.progress.Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bars:
            self._bars.stop()

    def show(self, progress: Progress) -> None:
        if not progress.done:
            return
        now, finished = time.monotonic(), progress.done == progress.total
        if (step := self._steps.get(progress.step)) is None:
            step = self._steps[progress.step] = _Step(now, progress.done, now + self._interval)
        if step.due == float("inf") or not (finished or now >= step.due):
            return
        step.due = float("inf") if finished else now + self._interval
        if not finished or step.shown or self._quick_steps:
            step.shown = True
            (self._draw_bar if self._on_terminal else self._print_line)(step, progress)

    def _print_line(self, step: _Step, progress: Progress) -> None:
        name, done, total = progress
        line = f"{name}: {done}/{total}"
        if step.done_then < done < total:
            pace = (time.monotonic() - step.since) / (done - step.done_then)
            line += f", {timedelta(seconds=round(pace * (total - done)))} left"
        print_note(line)

    def _draw_bar(self, step: _Step, progress: Progress) -> None:
        from rich import console
        from rich import progress as rich_progress

        if self._bars is None:
            self._bars = rich_progress.Progress(
                "{task.description}",
                rich_progress.BarColumn(),
                rich_progress.MofNCompleteColumn(),
                rich_progress.TimeRemainingColumn(elapsed_when_finished=True),
                console=console.Console(stderr=True),
                auto_refresh=False,
            )
            self._bars.start()
        if step.bar is None:
            step.bar = self._bars.add_task(progress.step)
        self._bars.update(step.bar, completed=progress.done, total=progress.total, refresh=True)
