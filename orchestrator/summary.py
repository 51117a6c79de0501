"""A run's result, for a person to read."""

import shlex
from typing import Any

from sqlalchemy import Connection

from db import queries
from db.states import Level, RunKind, RunState
from orchestrator.tables import print_table, printable

_METRICS = {
    "accuracy": "accuracy",
    "balanced_accuracy": "balanced accuracy",
    "macro_f1": "macro-F1",
}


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
    if failures := run["failures"]:
        print()
        print_table(("failed scan", "cause"), (tuple(f.values()) for f in failures[:max_failures]))
        if max_failures is not None and len(failures) > max_failures:
            print(
                f"and {len(failures) - max_failures} more: `foveal status {run['run']}` lists all"
            )
    print(f"\n{_next_step(run)}")


def _heading(run: dict[str, Any]) -> list[str]:
    how = f"recipe {run['recipe']}"
    if run["kind"] == RunKind.EVALUATE:
        how += f", {run['folds']} folds, seed {run['seed']}"
    else:
        how += f", model {run['model']}"
    took = f" in {run['seconds']:.1f} s" if run["state"] == RunState.DONE else ""
    scans = run["scans"]
    lines = [
        f"Run {run['run']}: {run['kind']} {run['dataset']} ({how}): {run['state']}{took}",
        f"{_count(run['patients'], 'patient')}, {_count(run['volumes'], 'volume')}, "
        f"{_count(scans['total'], 'scan')}: {scans['done']:,} done, {scans['failed']:,} failed",
    ]
    if not run["patients_known"]:
        lines.append("Patient ids are missing: a volume, or a lone image, stands for its patient.")
        if run["kind"] == RunKind.EVALUATE:
            lines.append("If a patient has several, they span folds and the figures are too high.")
    if run["waiting"]:
        lines.append(f"Waiting: {run['waiting']}")
    if run["error"]:
        lines.append(f"Cause: {run['error']}")
    return lines


def _print_results(connection: Connection, run: dict[str, Any]) -> None:
    classes = run["classes"]
    # With one scan a volume, the two levels say the same.
    levels = list(Level) if run["volumes"] < run["scans"]["total"] else [Level.SCAN]
    if run["metrics"]:
        confusions = queries.confusions(connection, run["run"])
        rows = [
            (level, sum(confusions[level].values()), *map(run["metrics"][level].get, _METRICS))
            for level in levels
        ]
        print()
        print_table(("level", "scored", *_METRICS.values()), rows)
        for level in levels:
            truths = sorted({truth for truth, _ in confusions[level]})
            matrix = [(t, *(confusions[level].get((t, c), 0) for c in classes)) for t in truths]
            print()
            print_table((f"{level}s: truth \\ predicted", *classes), matrix)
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
    return f"`foveal predictions {run['run']}` lists the predictions."


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
