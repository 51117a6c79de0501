"""Summing up a run: its size, state, metrics and cost."""

from collections import Counter, defaultdict
from typing import Any

from sqlalchemy import Connection, case, distinct, func, select

from db import rosters, runs
from db.states import Level, Origin, RunKind, RunState, Stage, WorkState
from db.tables import (
    Dataset,
    Fold,
    Metric,
    Patient,
    Prediction,
    Run,
    RunScan,
    Scan,
    StoredModel,
    Volume,
    WorkItem,
    timestamp,
)
from foveal.datasets.labels import HEALTHY_NAMES, healthy_position
from foveal.evaluation.classes import positive_class
from foveal.report.summary import RunSummary, ScanCounts, StageCost

# No run trains on what a given split shares, and `split_by` speaks for missing ids.
_NOT_FOR_RUNS = ("split_shares", "no_patient_ids")


def summary(connection: Connection, run: Run) -> RunSummary:
    of_dataset = select(Dataset.name, Dataset.patients_known, Dataset.audit, Dataset.origin)
    ours = of_dataset.where(Dataset.id == run.dataset_id)
    dataset, known, audit, origin = connection.execute(ours).one()
    sizes = select(func.count(distinct(Patient.id)), func.count()).join_from(Patient, Volume)
    if origin == Origin.INBOX:  # each of its runs has only what was new
        its_own = select(Scan.volume_id).join(RunScan).where(RunScan.run_id == run.id)
        sizes = sizes.where(Volume.id.in_(its_own))
    patients, volumes = connection.execute(sizes.where(Patient.dataset_id == run.dataset_id)).one()
    scans, tested = _scan_counts(connection, run)
    metrics: dict[str, dict[str, float]] = defaultdict(dict)
    intervals: dict[str, dict[str, tuple[float, float]]] = defaultdict(dict)
    stored = select(Metric.__table__).where(Metric.run_id == run.id)
    for metric in connection.execute(stored.order_by(Metric.level, Metric.name)):
        metrics[metric.level][metric.name] = metric.value
        if metric.low is not None:
            intervals[metric.level][metric.name] = metric.low, metric.high
    marked = select(Prediction.level, func.count()).where(Prediction.run_id == run.id)
    marked = marked.where(Prediction.review.is_not(None)).group_by(Prediction.level)
    findings = [
        f for f in (audit["findings"] if audit else []) if not f["kind"].startswith(_NOT_FOR_RUNS)
    ]
    chosen = select(StoredModel.details).where(StoredModel.run_id == run.id).join(Fold)
    took = run.finished_at - run.created_at if run.finished_at else None
    healthy, labels = healthy_class(run), sorted(set(run.label_map.values()))
    return RunSummary(
        run=run.id,
        name=run.name,
        state=run.state,
        error=run.error,
        waiting=runs.why_waiting(connection, run),
        dataset=dataset,
        dataset_id=run.dataset_id,
        from_inbox=origin == Origin.INBOX,
        recipe=str(run.recipe["name"]),
        variant=str(run.variant),
        model=run.model_name,
        classes=run.classes,
        healthy=healthy,
        positive=run.positive or (positive_class(labels, healthy=healthy) if labels else None),
        seed=run.seed,
        kind=run.kind,
        folds=connection.execute(select(func.count()).where(Fold.run_id == run.id)).scalar_one(),
        protocol=run.protocol,
        split_by=run.split_by,
        patients_known=known,
        comparison=run.comparison,
        patients=patients,
        volumes=volumes,
        scans=scans,
        skipped_files=audit["skipped"]["total"] if audit else 0,
        tested=tested,
        review={level.value: 0 for level in Level} | dict(connection.execute(marked).all()),
        measured=bool(run.segmenter),
        findings=findings + (run.findings or []),
        failures=rosters.failed_scans(connection, run.id) if scans.failed else [],
        stages=runs.progress(connection, run.id),
        metrics=dict(metrics),
        intervals=dict(intervals),
        chosen=list(filter(None, connection.scalars(chosen.order_by(Fold.number)))),
        command=run.request["command"] if run.request else None,
        data_digest=run.data_digest,
        created=timestamp(run.created_at),
        seconds=None if took is None else round(took.total_seconds(), 2),
    )


def healthy_class(run: Run) -> str | None:
    """From the stored recipe as it is, as loading one takes a status longer than all else."""
    section: Any = run.recipe.get("healthy") or {}
    at = healthy_position(run.classes, section.get("names", HEALTHY_NAMES))
    return None if at is None else run.classes[at]


def confusions(connection: Connection, run: int) -> dict[str, Counter[tuple[str | None, str]]]:
    """Count each level's predictions by truth, which is None if unlabelled, and predicted class."""
    columns = Prediction.level, Prediction.truth, Prediction.predicted
    query = select(*columns, func.count()).where(Prediction.run_id == run).group_by(*columns)
    counts: dict[str, Counter[tuple[str | None, str]]] = {level: Counter() for level in Level}
    for level, truth, predicted, count in connection.execute(query):
        counts[level][truth, predicted] = count
    return counts


def stage_costs(connection: Connection, run: Run) -> dict[str, StageCost]:
    """An artifact that came from the cache counts at what it cost the run that made it."""
    cpu, peak = func.max(WorkItem.cpu_seconds), func.max(WorkItem.peak_bytes)
    made = select(WorkItem.artifact, cpu.label("cpu"), peak.label("peak")).join(Run)
    first = made.where(Run.dataset_id == run.dataset_id).group_by(WorkItem.artifact).subquery()
    cached = WorkItem.stage.in_([stage for stage in Stage if stage.is_cached])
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
        stage: StageCost(tasks, seconds or 0.0, size or 0)
        for stage, tasks, seconds, size in connection.execute(query)
    }
    return {stage: costs[stage] for stage in Stage if stage in costs}


def _scan_counts(connection: Connection, run: Run) -> tuple[ScanCounts, int]:
    """Also returns how many scans have a prediction. Until a run ends, only those are done."""
    by_state = select(RunScan.state, func.count()).where(RunScan.run_id == run.id)
    states = Counter(dict(connection.execute(by_state.group_by(RunScan.state)).all()))
    done = tested = states[WorkState.DONE]
    if run.kind == RunKind.TRAIN:
        tested = 0
    elif run.state != RunState.DONE or (run.protocol and run.protocol["name"] != "folds"):
        predicted = select(func.count(distinct(Prediction.scan_id)))
        ours = predicted.where(Prediction.run_id == run.id, Prediction.level == Level.SCAN)
        tested = connection.execute(ours).scalar_one()
        done = done if run.state == RunState.DONE else tested
    return ScanCounts(states.total(), done, states[WorkState.FAILED]), tested
