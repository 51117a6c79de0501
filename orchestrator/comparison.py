"""Several runs side by side, for a person to read."""

from typing import Any

from db.states import RunState
from foveal.evaluation.by_fold import COLUMNS
from foveal.evaluation.intervals import COMPARED
from foveal.evaluation.wording import TITLES, levels_to_show, with_deviation, with_interval
from orchestrator.summary import dataset_lines, how_it_ran
from orchestrator.tables import print_table, printable


def print_comparison(comparison: dict[str, Any]) -> None:
    """Print what `db.comparisons.comparison` gives."""
    runs = comparison["runs"]
    first, titles = runs[0], {run["run"]: run["model"] or run["variant"] for run in runs}
    ways = "; ".join(dict.fromkeys(map(how_it_ran, runs)))
    print(printable(f"{len(runs)} runs on {first['dataset']} ({ways})"))
    for line in dataset_lines(first, counts=False):
        print(printable(line))
    for level in levels_to_show(first):
        positive = printable(comparison["positive"])
        print(f"\nBy {level}, mean ± deviation over folds. The positive class is '{positive}'.\n")
        rows = [
            (
                run["run"],
                titles[run["run"]],
                *(with_deviation(run["by_fold"].get(level, {}).get(name)) for name in COLUMNS),
                run["scans"]["failed"],
                round(run["cpu_seconds"]),
                round(run["peak_bytes"] / 1e6),
            )
            for run in runs
        ]
        names = (TITLES[name] for name in COLUMNS)
        print_table(("run", "recipe", *names, "failed", "CPU s", "peak MB"), rows)
        differences = [
            (run["run"], titles[run["run"]], *(_difference(found.get(n)) for n in COMPARED))
            for run in runs
            if (found := run["differences"].get(level))
        ]
        if differences:
            reference = printable(titles[comparison["reference"]])
            print(f"\nEach minus {reference}, on the same {level}s, with 95% intervals:\n")
            print_table(("run", "recipe", *(TITLES[name] for name in COMPARED)), differences)
    print()
    for run in runs:
        if run["state"] != RunState.DONE:
            cause = f": {run['error']}" if run["error"] else ""
            print(printable(f"Run {run['run']} is {run['state']}{cause}"))
    print(f"`foveal status RUN` shows one run, and `foveal report {first['run']}` writes a report.")


def _difference(estimate: dict[str, float] | None) -> str:
    return with_interval(**estimate, signed=True) if estimate else ""
