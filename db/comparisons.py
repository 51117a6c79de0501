"""Runs on one dataset, side by side."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, case, func, select

from db import queries
from db.database import AnyRow
from db.models import Run, WorkItem
from db.outcomes import run_outcomes
from db.states import Level, RunKind, RunState, Stage
from foveal.errors import InputError
from foveal.evaluation.by_fold import fold_spread
from foveal.evaluation.classes import positive_class
from foveal.evaluation.intervals import paired_differences
from foveal.evaluation.metrics import Outcomes


def comparison(
    connection: Connection, run_ids: Sequence[int], positive: str | None = None
) -> dict[str, Any]:
    """Return each run's summary with its spread over folds, its cost, and its lead on the first."""
    runs = [queries.run_row(connection, run) for run in run_ids]
    for run in runs:
        if run.kind == RunKind.TRAIN:
            raise InputError(f"run {run.id} only trained a model, so it has nothing to compare")
        if (run.dataset_id, run.classes) != (runs[0].dataset_id, runs[0].classes):
            raise InputError(f"runs {runs[0].id} and {run.id} differ in their data or classes")
    positive = positive_class(runs[0].classes, positive or runs[0].positive)
    entries, reference, baseline = [], None, dict[Level, Outcomes]()
    for run in runs:
        levels = run_outcomes(connection, run) if run.state == RunState.DONE else {}
        costs = stage_costs(connection, run)
        entries.append(
            queries.summary(connection, run.id)
            | {
                "by_fold": {level: fold_spread(ours, positive) for level, ours in levels.items()},
                "differences": {
                    level: {n: e._asdict() for n, e in paired_differences(theirs, ours).items()}
                    for level, ours in levels.items()
                    if (theirs := baseline.get(level))
                },
                "cpu_seconds": round(sum(cost["cpu_seconds"] for cost in costs.values()), 3),
                "peak_bytes": max(cost["peak_bytes"] for cost in costs.values()),
            }
        )
        if levels and not baseline:
            reference, baseline = run.id, levels
    return {"positive": positive, "reference": reference, "runs": entries}


def stage_costs(connection: Connection, run: AnyRow) -> dict[str, dict[str, Any]]:
    """Return each stage's `tasks`, `cpu_seconds` and `peak_bytes`.

    An artifact that came from the cache counts at what it cost the run that made it.
    """
    cpu, peak = func.max(WorkItem.cpu_seconds), func.max(WorkItem.peak_bytes)
    made = select(WorkItem.artifact, cpu.label("cpu"), peak.label("peak")).join(Run)
    first = made.where(Run.dataset_id == run.dataset_id).group_by(WorkItem.artifact).subquery()
    cached = WorkItem.stage.in_([Stage.DESCRIBE, Stage.DICTIONARY, Stage.ENCODE])
    query = (
        select(
            WorkItem.stage,
            func.count(),
            func.sum(case((cached, first.c.cpu), else_=WorkItem.cpu_seconds)),
            func.max(case((cached, first.c.peak), else_=WorkItem.peak_bytes)),
        )
        .outerjoin(first, first.c.artifact == WorkItem.artifact)
        .where(WorkItem.run_id == run.id)
        .group_by(WorkItem.stage)
    )
    costs = {
        stage: {"tasks": tasks, "cpu_seconds": seconds or 0.0, "peak_bytes": size or 0}
        for stage, tasks, seconds, size in connection.execute(query)
    }
    return {stage: costs[stage] for stage in Stage if stage in costs}
