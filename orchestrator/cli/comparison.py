"""Printing several runs side by side."""

from db.states import RunState
from foveal.evaluation.by_fold import COLUMNS
from foveal.evaluation.intervals import COMPARED
from foveal.report.summary import Comparison
from foveal.report.wording import TITLES, with_deviation, with_interval
from orchestrator.cli.output import print_json, print_table, printable
from orchestrator.cli.summary import dataset_lines, how_it_ran


def print_comparison(comparison: Comparison, as_json: bool) -> None:
    if as_json:
        print_json(vars(comparison.runs[0]) | vars(comparison) | {"state": comparison.state})
        return
    runs = comparison.runs
    first, titles = runs[0], {run.run: run.model or run.variant for run in runs}
    ways = "; ".join(dict.fromkeys(map(how_it_ran, runs)))
    print(printable(f"{len(runs)} runs on {first.dataset} ({ways})"))
    for line in dataset_lines(first, counts=False):
        print(printable(line))
    for level in first.levels:
        positive = printable(comparison.positive)
        print(f"\nBy {level}, mean ± deviation over folds. The positive class is '{positive}'.\n")
        rows = [
            (
                run.run,
                titles[run.run],
                *(with_deviation(run.by_fold.get(level, {}).get(name)) for name in COLUMNS),
                run.scans.failed,
                round(run.cpu_seconds),
                round(run.peak_bytes / 1e6),
            )
            for run in runs
        ]
        names = (TITLES[name] for name in COLUMNS)
        print_table(("run", "recipe", *names, "failed", "CPU s", "peak MB"), rows)
        differences = [
            (run.run, titles[run.run], *(_difference(found.get(n)) for n in COMPARED))
            for run in runs
            if (found := run.differences.get(level))
        ]
        if differences and comparison.reference:
            reference = printable(titles[comparison.reference])
            print(f"\nEach minus {reference}, on the same {level}s, with 95% intervals:\n")
            print_table(("run", "recipe", *(TITLES[name] for name in COMPARED)), differences)
    print()
    for verdict in comparison.adaptation:
        print(printable(verdict))
    for run in runs:
        if run.state != RunState.DONE:
            cause = f": {run.error}" if run.error else ""
            print(printable(f"Run {run.run} is {run.state}{cause}"))
    print(f"`foveal status RUN` shows one run, and `foveal report {first.run}` writes a report.")


def _difference(estimate: dict[str, float] | None) -> str:
    return (
        with_interval(estimate["value"], estimate["low"], estimate["high"], True)
        if estimate
        else ""
    )
