"""Printing one run's state or result."""

import shlex
from collections.abc import Iterable

from db.states import RunKind, RunState
from foveal.datasets.findings import counted
from foveal.evaluation.protocols import protocol_in_words
from foveal.report.summary import RunSummary
from foveal.report.tables import Table
from foveal.report.wording import BY_CLASS, OVERALL, SCREENING, TITLES
from orchestrator.cli.output import print_json, print_table, printable
from orchestrator.service.runs import Confusion, RunStatus

FAILURES_SHOWN = 20


def print_status(
    status: RunStatus, as_json: bool, max_failures: int | None = FAILURES_SHOWN
) -> None:
    """Print a run, with at most `max_failures` of its failed scans unless as JSON."""
    run = status.summary
    if as_json:
        print_json(run)
        return
    for line in _heading(run):
        print(printable(line))
    if run.state == RunState.DONE:
        _print_results(run, status.confusions)
    else:
        print()
        stages = [(stage, n.finished, n.total) for stage, n in run.stages.items()]
        print_table(("stage", "finished", "of"), stages)
    for fold, chosen in enumerate(run.chosen, start=1):
        for what, names in chosen.items():
            print(f"\nFold {fold} chose {len(names)} {what}: {', '.join(names)}")
    if failures := run.failures:
        print()
        print_table(("failed scan", "cause"), ((f.scan, f.cause) for f in failures[:max_failures]))
        if max_failures is not None and len(failures) > max_failures:
            print(f"and {len(failures) - max_failures} more: `foveal status {run.run}` lists all")
    print(f"\n{_next_step(run)}")


def print_tables(tables: Iterable[Table]) -> None:
    for table in tables:
        print(f"\n{printable(table.title)}:\n")
        print_table(table.headings, table.rows)


def how_it_ran(run: RunSummary) -> str:
    if run.protocol:
        return f"{protocol_in_words(run.protocol)}, seed {run.seed}"
    return f"model {run.model}"


def dataset_lines(run: RunSummary, counts: bool = True) -> list[str]:
    """Return the size of a run's data, and what a reader of its results must know of them."""
    scans = run.scans
    sizes = (run.patients, "patient"), (run.volumes, "volume"), (scans.total, "scan")
    size = ", ".join(counted(*size) for size in sizes)
    if counts:
        size += f": {scans.done:,} done, {scans.failed:,} failed"
    if counts and 0 < run.tested < scans.done:
        size += f", {run.tested:,} tested"
    if run.skipped_files:
        size += f"; {counted(run.skipped_files, 'file')} left out, which `foveal inspect` lists"
    notes = [f"Note: {finding['message']}" for finding in run.findings]
    return [size, run.roles, *filter(None, [run.split_warning]), *notes]


def _heading(run: RunSummary) -> list[str]:
    how = f"recipe {run.variant}, {how_it_ran(run)}"
    took = f" in {run.seconds:.1f} s" if run.state == RunState.DONE else ""
    name = f" ({run.name})" * bool(run.name)
    lines = [f"Run {run.run}{name}: {run.kind} {run.dataset} ({how}): {run.state}{took}"]
    lines += dataset_lines(run)
    if any(run.review.values()):
        marked = (counted(run.review[level], level) for level in run.levels)
        lines.append(f"Marked for review: {' and '.join(marked)}")
    if run.waiting:
        lines.append(f"Waiting: {run.waiting}")
    if run.error:
        lines.append(f"Cause: {run.error}")
    return lines


def _print_results(run: RunSummary, confusions: dict[str, Confusion]) -> None:
    classes, levels = run.classes, run.levels
    if run.metrics:
        rows = [
            (TITLES[name], *cells)
            for name in OVERALL
            if any(cells := [run.metric_in_words(level, name) for level in run.scored_levels])
        ]
        print()
        labelled = {
            at: sum(n for (truth, _), n in confusions[at].items() if truth) for at in levels
        }
        scored = (counted(count, level) for level, count in labelled.items())
        print_table(
            ("metric (95% interval)", *scored, *["by patient"] * (run.scored_levels != levels)),
            rows,
        )
        for level in levels:
            matrix = [
                (
                    truth,
                    *(confusions[level].get((truth, called), 0) for called in classes),
                    *(run.metric_in_words(level, f"{name}_{truth}") for name in BY_CLASS[:2]),
                )
                for truth in sorted({truth for truth, _ in confusions[level] if truth})
            ]
            print()
            print_table((f"{level}s: truth \\ predicted", *classes, *BY_CLASS[:2]), matrix)
        if screened := run.screened_levels:
            figures = [
                (TITLES[name], *cells)
                for name in SCREENING
                if any(cells := [run.metric_in_words(level, name) for level in screened])
            ]
            print()
            print_table(("any disease against healthy", *(f"by {at}" for at in screened)), figures)
    elif run.kind == RunKind.PREDICT:
        print()
        names = ("predicted", *(f"{level}s" for level in levels))
        print_table(
            names,
            ((name, *(confusions[level][None, name] for level in levels)) for name in classes),
        )


def _next_step(run: RunSummary) -> str:
    if run.state == RunState.RUNNING:
        return f"`foveal status {run.run}` shows its progress."
    if run.state == RunState.FAILED:
        return f"Mend the cause, then `foveal resume {run.run}`. Failed scans need a new run."
    if run.state != RunState.DONE:
        return f"`foveal resume {run.run}` goes on from here."
    if run.kind == RunKind.TRAIN and not run.model:
        return "The model was made only to be compared."
    if run.kind == RunKind.TRAIN:
        return f"`foveal predict DATA --model {shlex.quote(str(run.model))}` uses the model."
    listing = f"`foveal predictions {run.run}` lists the predictions"
    listing += f", `foveal measurements {run.run}` thickness and lesions" * run.measured
    return f"{listing}, and `foveal report {run.run}` writes a report."
