"""A run's result, for a person to read."""

import shlex
from typing import Any

from sqlalchemy import Connection

from db import queries
from db.states import Level, RunKind, RunState
from foveal.audit.findings import counted
from foveal.evaluation.protocols import protocol_in_words
from foveal.evaluation.wording import (
    BY_CLASS,
    OVERALL,
    TITLES,
    levels_to_show,
    metric_in_words,
    split_warning,
)
from orchestrator.tables import print_table, printable


def print_summary(connection: Connection, run: dict[str, Any], max_failures: int | None) -> None:
    """Print a run's `queries.summary`, with at most `max_failures` of its failed scans."""
    for line in _heading(run):
        print(printable(line))
    if run["state"] == RunState.DONE:
        _print_results(connection, run)
    else:
        print()
        stages = [(stage, n["finished"], n["total"]) for stage, n in run["stages"].items()]
        print_table(("stage", "finished", "of"), stages)
    for fold, chosen in enumerate(run["chosen"], start=1):
        for what, names in chosen.items():
            print(f"\nFold {fold} chose {len(names)} {what}: {', '.join(names)}")
    if failures := run["failures"]:
        print()
        print_table(("failed scan", "cause"), (tuple(f.values()) for f in failures[:max_failures]))
        if max_failures is not None and len(failures) > max_failures:
            print(
                f"and {len(failures) - max_failures} more: `foveal status {run['run']}` lists all"
            )
    print(f"\n{_next_step(run)}")


def how_it_ran(run: dict[str, Any]) -> str:
    if run["kind"] == RunKind.EVALUATE:
        return f"{protocol_in_words(run['protocol'])}, seed {run['seed']}"
    return f"model {run['model']}"


def dataset_lines(run: dict[str, Any], counts: bool = True) -> list[str]:
    """Return the size of a run's data, and what a reader of its results must know of them."""
    scans = run["scans"]
    sizes = (run["patients"], "patient"), (run["volumes"], "volume"), (scans["total"], "scan")
    size = ", ".join(counted(*size) for size in sizes)
    if counts:
        size += f": {scans['done']:,} done, {scans['failed']:,} failed"
    if counts and 0 < run["tested"] < scans["done"]:
        size += f", {run['tested']:,} tested"
    notes = [f"Note: {finding['message']}" for finding in run["findings"]]
    return [size, *filter(None, [split_warning(run)]), *notes]


def _heading(run: dict[str, Any]) -> list[str]:
    how = f"recipe {run['variant']}, {how_it_ran(run)}"
    took = f" in {run['seconds']:.1f} s" if run["state"] == RunState.DONE else ""
    lines = [f"Run {run['run']}: {run['kind']} {run['dataset']} ({how}): {run['state']}{took}"]
    lines += dataset_lines(run)
    if any(run["review"].values()):
        marked = (counted(run["review"][level], level) for level in levels_to_show(run))
        lines.append(f"Marked for review: {' and '.join(marked)}")
    if run["waiting"]:
        lines.append(f"Waiting: {run['waiting']}")
    if run["error"]:
        lines.append(f"Cause: {run['error']}")
    return lines


def _print_results(connection: Connection, run: dict[str, Any]) -> None:
    classes, levels = run["classes"], list(map(Level, levels_to_show(run)))
    if run["metrics"]:
        confusions = queries.confusions(connection, run["run"])
        rows = [
            (TITLES[name], *cells)
            for name in OVERALL
            if any(cells := [metric_in_words(run, level, name) for level in levels])
        ]
        print()
        scored = (counted(sum(confusions[level].values()), level) for level in levels)
        print_table(("metric (95% interval)", *scored), rows)
        for level in levels:
            matrix = [
                (
                    truth,
                    *(confusions[level].get((truth, called), 0) for called in classes),
                    *(metric_in_words(run, level, f"{name}_{truth}") for name in BY_CLASS[:2]),
                )
                for truth in sorted({truth for truth, _ in confusions[level]})
            ]
            print()
            print_table((f"{level}s: truth \\ predicted", *classes, *BY_CLASS[:2]), matrix)
    elif run["kind"] == RunKind.PREDICT:
        counts = [queries.predicted_counts(connection, run["run"], level) for level in levels]
        print()
        names = ("predicted", *(f"{level}s" for level in levels))
        print_table(names, ((name, *(count[name] for count in counts)) for name in classes))


def _next_step(run: dict[str, Any]) -> str:
    if run["state"] == RunState.RUNNING:
        return f"`foveal status {run['run']}` shows its progress."
    if run["state"] == RunState.FAILED:
        return f"Mend the cause, then `foveal resume {run['run']}`. Failed scans need a new run."
    if run["state"] != RunState.DONE:
        return f"`foveal resume {run['run']}` goes on from here."
    if run["kind"] == RunKind.TRAIN:
        return f"`foveal predict DATA --model {shlex.quote(run['model'])}` uses the model."
    listing = f"`foveal predictions {run['run']}` lists the predictions"
    return f"{listing}, and `foveal report {run['run']}` writes a report."
