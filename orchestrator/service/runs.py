"""Listing, showing, comparing, cancelling and resuming runs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from db import ledger, runs, summaries
from db.outcomes import run_outcomes
from db.paging import Page, Paging
from db.states import Level, RunKind, RunState
from db.tables import Run
from foveal.datasets.labels import label_key
from foveal.errors import InputError
from foveal.evaluation.by_fold import fold_spread
from foveal.evaluation.classes import class_called, positive_class
from foveal.evaluation.intervals import paired_differences
from foveal.evaluation.metrics import Outcomes
from foveal.release import this_release
from foveal.report.summary import ComparedRun, Comparison, RunSummary
from foveal.report.wording import whether_adapting_helped
from orchestrator.service.site import Site

Confusion = Counter[tuple[str | None, str]]
"""Counts by truth, which is None if unlabelled, and predicted class."""


@dataclass(frozen=True)
class RunStatus:
    summary: RunSummary
    confusions: dict[str, Confusion]
    """By level. Empty until the run is done."""


def list_runs(site: Site, offset: int = 0, limit: int | None = None) -> Page[RunSummary]:
    """Return the runs, newest first."""
    with site.database.read() as connection:
        page = runs.run_ids(connection, Paging(offset, limit))
        rows = (runs.find_run(connection, run) for run in page.items)
        return Page([summaries.summary(connection, row) for row in rows], page.total)


def status(site: Site, run: int) -> RunStatus:
    with site.database.read() as connection:
        row = runs.find_run(connection, run)
        confusions = summaries.confusions(connection, run) if row.state == RunState.DONE else {}
        return RunStatus(summaries.summary(connection, row), confusions)


def compare(site: Site, run_ids: Sequence[int], positive: str | None = None) -> Comparison:
    """Put runs on one dataset side by side. One run stands for all that were submitted with it."""
    with site.database.read() as connection:
        chosen = run_ids if len(run_ids) > 1 else runs.companions(connection, run_ids[0])
        rows = [runs.find_run(connection, run) for run in chosen]
    first = rows[0]
    for run in rows:
        if run.kind == RunKind.TRAIN:
            raise InputError(f"run {run.id} only trained a model, so it has nothing to compare")
        if (run.dataset_id, _truths(run)) != (first.dataset_id, _truths(first)):
            raise InputError(f"runs {first.id} and {run.id} differ in their data or classes")
    labels = sorted(set(first.label_map.values())) or first.classes
    by_means = len(labels) > 2 and not (positive or (first.request or {}).get("positive"))
    positive = positive_class(labels, positive or first.positive, summaries.healthy_class(first))
    compared, reference, baseline = [], None, dict[Level, Outcomes]()
    for run in rows:
        with site.database.read() as connection:
            levels = run_outcomes(connection, run) if run.state == RunState.DONE else {}
            costs = summaries.stage_costs(connection, run).values()
            summary = summaries.summary(connection, run)
        compared.append(
            ComparedRun(
                **vars(replace(summary, positive=positive)),
                by_fold={
                    level: fold_spread(
                        ours, None if by_means else class_called(positive, run.classes)
                    )
                    for level, ours in levels.items()
                },
                differences={
                    level: {n: e._asdict() for n, e in paired_differences(theirs, ours).items()}
                    for level, ours in levels.items()
                    if (theirs := baseline.get(level))
                },
                cpu_seconds=round(sum(cost.cpu_seconds for cost in costs), 3),
                peak_bytes=max((cost.peak_bytes for cost in costs), default=0),
            )
        )
        if levels and not baseline:
            reference, baseline = run.id, levels
    bases = {run.id: run.recipe.get("base") for run in rows}
    verdicts = [
        whether_adapting_helped(run.variant, run.differences[Level.SCAN]["balanced_accuracy"])
        for run in compared
        if first.recipe.get("adaptation") == {"strength": 0}
        and (reference, bases[run.run]) == (first.id, bases[first.id])
        and run.differences
    ]
    return Comparison(positive, by_means, reference, compared, verdicts)


def _truths(run: Run) -> dict[str, str]:
    """Runs can be compared if they count the labels alike, whatever other classes they have."""
    return {label: label_key(name) for label, name in run.label_map.items()}


def cancel(site: Site, run: int) -> RunStatus:
    """Stop a run, keeping what it has done."""
    with site.database.write() as connection:
        if runs.find_run(connection, run).state == RunState.DONE:
            raise InputError(f"run {run} is already done")
        ledger.restart_run(connection, run)  # takes back the items that workers hold
        ledger.stop_run(connection, run, RunState.CANCELLED)
    return status(site, run)


def resume(site: Site, run: int) -> list[int]:
    """Set a run going again, and those interrupted with it. Returns all of its comparison."""
    with site.database.write() as connection:
        together = runs.companions(connection, run)
        for row in [runs.find_run(connection, other) for other in together]:
            left = row.state == RunState.INTERRUPTED or runs.is_unattended(connection, row)
            if row.id != run and not left:
                continue
            if row.state != RunState.DONE and row.release != this_release():
                raise InputError(
                    f"run {row.id} was begun by Foveal {row.release} and this is "
                    f"{this_release()}: submit it again"
                )
            ledger.restart_run(connection, row.id)
    return together
