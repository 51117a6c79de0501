"""Printing several runs side by side."""

from db.states import RunState
from foveal.report.summary import Comparison
from foveal.report.tables import comparison_tables
from orchestrator.cli.output import print_json, printable
from orchestrator.cli.summary import dataset_lines, how_it_ran, print_tables


def print_comparison(comparison: Comparison, as_json: bool) -> None:
    if as_json:
        print_json(vars(comparison.runs[0]) | vars(comparison) | {"state": comparison.state})
        return
    runs = comparison.runs
    first = runs[0]
    ways = "; ".join(dict.fromkeys(map(how_it_ran, runs)))
    print(printable(f"{len(runs)} runs on {first.dataset} ({ways})"))
    for line in dataset_lines(first, counts=False):
        print(printable(line))
    for level in first.levels:
        print_tables(comparison_tables(comparison, level))
    print()
    for verdict in comparison.adaptation:
        print(printable(verdict))
    for run in runs:
        if run.state != RunState.DONE:
            cause = f": {run.error}" if run.error else ""
            print(printable(f"Run {run.run} is {run.state}{cause}"))
    print(f"`foveal status RUN` shows one run, and `foveal report {first.run}` writes a report.")
