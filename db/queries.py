"""Reading runs, models and predictions."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, distinct, func, select

from db import services
from db.database import AnyRow, Clock
from db.ledger import UNATTENDED_SECONDS, UNFINISHED
from db.models import (
    Dataset,
    Fold,
    Metric,
    Patient,
    Prediction,
    Run,
    Scan,
    StoredModel,
    Volume,
    WorkItem,
)
from db.states import Level, RunKind, RunState, Stage, WorkState
from foveal.errors import InputError
from foveal.evaluation.protocols import Protocol
from foveal.release import release_of

_MAX_ID = 2**31 - 1


def run_row(connection: Connection, run: int) -> AnyRow:
    """Return the run's columns, and whether it is `unattended`; `InputError` if there is none."""
    unattended = (Run.state == RunState.RUNNING) & (Run.driven_at < Clock() - UNATTENDED_SECONDS)
    query = select(Run.__table__, unattended.label("unattended")).where(Run.id == run)
    row = connection.execute(query).first() if 0 < run <= _MAX_ID else None
    if row is None:
        raise InputError(f"there is no run {run}: `foveal runs` lists them")
    return row


def run_ids(connection: Connection, state: RunState | None = None) -> Sequence[int]:
    """Return the ids of all runs, or of those in `state`, newest first."""
    query = select(Run.id).order_by(Run.id.desc())
    return connection.scalars(query.where(Run.state == state) if state else query).all()


def latest_run_with_predictions(connection: Connection) -> int:
    run = connection.scalar(select(func.max(Prediction.run_id)))
    if run is None:
        raise InputError("there are no predictions yet: `foveal evaluate` or `predict` makes some")
    return run


def progress(connection: Connection, *runs: int) -> dict[Stage, Counter[str]]:
    """Count the runs' work items by stage, in order, and by state."""
    columns = WorkItem.state, WorkItem.stage
    query = select(*columns, func.count()).where(WorkItem.run_id.in_(runs)).group_by(*columns)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for state, stage, count in connection.execute(query):
        counts[stage][state] = count
    return {stage: counts[stage] for stage in Stage if stage in counts}


def failures(connection: Connection, run: int) -> list[dict[str, str]]:
    """Return each failed scan's path and cause."""
    query = select(Scan.path, WorkItem.error).join(WorkItem).order_by(Scan.id)
    query = query.where(WorkItem.run_id == run, WorkItem.state == WorkState.FAILED)
    return [{"scan": path, "cause": cause or ""} for path, cause in connection.execute(query)]


def confusions(connection: Connection, run: int) -> dict[str, dict[tuple[str, str], int]]:
    """Return the confusion matrix of each level that has labelled predictions."""
    columns = Prediction.level, Prediction.truth, Prediction.predicted
    query = select(*columns, func.count()).where(Prediction.run_id == run).group_by(*columns)
    matrices: dict[str, dict[tuple[str, str], int]] = defaultdict(dict)
    for level, truth, predicted, count in connection.execute(query):
        if truth is not None:
            matrices[level][truth, predicted] = count
    return dict(matrices)


def predicted_counts(connection: Connection, run: int, level: Level) -> Counter[str]:
    query = select(Prediction.predicted, func.count()).group_by(Prediction.predicted)
    query = query.where(Prediction.run_id == run, Prediction.level == level)
    return Counter(dict(connection.execute(query).all()))


def why_waiting(connection: Connection, run: AnyRow) -> str | None:
    """Say what keeps a running run from moving, if anything is known to."""
    if run.state != RunState.RUNNING:
        return None
    if run.unattended:
        return f"no orchestrator is alive: start one, or `foveal resume {run.id}`"
    of_run = select(WorkItem.error).where(WorkItem.run_id == run.id).limit(1)
    alive, needed = (
        services.live_releases(connection, services.Part.WORKER),
        release_of(run.versions),
    )
    busy = of_run.where(WorkItem.state == WorkState.RUNNING, WorkItem.lease_until > Clock())
    if needed not in alive and not connection.execute(busy).first():
        if alive:
            return f"no worker of version {needed} is alive, only of {', '.join(sorted(alive))}"
        return "no worker is alive: start `foveal worker`"
    returned = of_run.where(WorkItem.state.in_(UNFINISHED), WorkItem.error.is_not(None))
    return connection.scalar(returned)


def division(connection: Connection, run_id: int) -> dict[str, Any]:
    """Return the part of a run's summary that says how training and test were kept apart."""
    run = run_row(connection, run_id)
    known = connection.scalar(select(Dataset.patients_known).where(Dataset.id == run.dataset_id))
    folds = connection.execute(select(func.count()).where(Fold.run_id == run_id)).scalar_one()
    protocol = split_by = None
    if run.kind == RunKind.EVALUATE:
        protocol = run.protocol or Protocol(folds=folds).record()
        stacks = select(Scan.volume_id).join(Volume).join(Patient).group_by(Scan.volume_id)
        stacks = stacks.where(Patient.dataset_id == run.dataset_id).having(func.count() > 1)
        if protocol["by_image"] or not (known or connection.scalar(stacks.limit(1))):
            split_by = "image"
        else:
            split_by = "patient" if known else "volume"
    return {
        "kind": run.kind,
        "folds": folds,
        "protocol": protocol,
        "split_by": split_by,
        "patients_known": known,
    }


def summary(connection: Connection, run_id: int) -> dict[str, Any]:
    """Return the object that `--json` prints for a run."""
    run = run_row(connection, run_id)
    dataset = connection.execute(
        select(Dataset.__table__).where(Dataset.id == run.dataset_id)
    ).one()
    sizes = select(func.count(distinct(Patient.id)), func.count()).join_from(Patient, Volume)
    patients, volumes = connection.execute(sizes.where(Patient.dataset_id == dataset.id)).one()
    stages = progress(connection, run_id)
    scans = stages[Stage.DESCRIBE]
    ours = (Prediction.run_id == run_id) & (Prediction.level == Level.SCAN)
    tested = done = scans[WorkState.DONE]
    if run.state != RunState.DONE or (run.protocol or {}).get("name", "folds") != "folds":
        tested = (
            connection.scalar(select(func.count(distinct(Prediction.scan_id))).where(ours)) or 0
        )
    if run.kind == RunKind.TRAIN:
        tested = 0
    elif run.state != RunState.DONE:
        done = tested
    metrics: dict[str, dict[str, float]] = defaultdict(dict)
    intervals: dict[str, dict[str, list[float]]] = defaultdict(dict)
    stored = select(Metric.__table__).where(Metric.run_id == run_id)
    for metric in connection.execute(stored.order_by(Metric.level, Metric.name)):
        metrics[metric.level][metric.name] = metric.value
        if metric.low is not None:
            intervals[metric.level][metric.name] = [metric.low, metric.high]
    marked = select(Prediction.level, func.count()).where(Prediction.run_id == run_id)
    marked = marked.where(Prediction.review.is_not(None)).group_by(Prediction.level)
    # No run trains on what a given split shares, and `split_by` speaks for missing ids.
    audited = (dataset.audit or {}).get("findings", [])
    audited = [
        finding
        for finding in audited
        if not finding["kind"].startswith(("split_shares", "no_patient_ids"))
    ]
    chosen = select(StoredModel.details).where(StoredModel.run_id == run_id).join(Fold)
    return {
        "run": run.id,
        "state": run.state,
        "error": run.error,
        "waiting": why_waiting(connection, run),
        "dataset": dataset.name,
        "recipe": run.recipe["name"],
        "variant": run.variant or run.recipe["name"],
        "model": run.model_name,
        "classes": run.classes,
        "seed": run.seed,
        **division(connection, run_id),
        "comparison": run.comparison,
        "patients": patients,
        "volumes": volumes,
        "scans": {"total": scans.total(), "done": done, "failed": scans[WorkState.FAILED]},
        "tested": tested,
        "review": dict.fromkeys(Level, 0) | dict(connection.execute(marked).all()),
        "findings": audited + (run.findings or []),
        "failures": failures(connection, run_id),
        "stages": {
            stage: {"total": n.total(), "finished": n[WorkState.DONE] + n[WorkState.FAILED]}
            for stage, n in stages.items()
        },
        "metrics": dict(metrics),
        "intervals": dict(intervals),
        "chosen": list(filter(None, connection.scalars(chosen.order_by(Fold.number)))),
        "created": _timestamp(run.created_at),
        "seconds": run.finished_at and round((run.finished_at - run.created_at).total_seconds(), 2),
    }


def named_models(connection: Connection) -> list[dict[str, Any]]:
    """Describe the models that have a name, newest first."""
    query = select(StoredModel.__table__, Dataset.name.label("dataset"))
    query = query.outerjoin(Run, Run.id == StoredModel.run_id).outerjoin(Dataset)
    query = query.where(StoredModel.name.is_not(None)).order_by(StoredModel.id.desc())
    return [
        {
            "name": model.name,
            "classes": model.classes,
            "dataset": model.dataset,
            "run": model.run_id,
            "created": _timestamp(model.created_at),
            "recipe": model.recipe,
        }
        for model in connection.execute(query)
    ]


def datasets(connection: Connection) -> list[dict[str, Any]]:
    """Describe all datasets, newest first."""
    sizes = select(Patient.dataset_id, func.count()).join(Volume).join(Scan)
    scans = dict(connection.execute(sizes.group_by(Patient.dataset_id)).all())
    runs = connection.execute(select(Run.dataset_id, Run.id).order_by(Run.id)).all()
    query = select(Dataset.id, Dataset.source, Dataset.created_at).order_by(Dataset.id.desc())
    return [
        {
            "dataset": number,
            "source": source,
            "scans": scans.get(number, 0),
            "runs": [run for dataset, run in runs if dataset == number],
            "created": _timestamp(created),
        }
        for number, source, created in connection.execute(query)
    ]


def model_row(connection: Connection, name: str) -> AnyRow | None:
    return connection.execute(select(StoredModel.__table__).where(StoredModel.name == name)).first()


def companions(connection: Connection, run: int) -> Sequence[int]:
    """Return the runs that were submitted together with `run`, itself among them."""
    comparison = run_row(connection, run).comparison
    together = select(Run.id).where(Run.comparison == comparison).order_by(Run.id)
    return connection.scalars(together).all() if comparison else [run]


def _timestamp(moment: datetime) -> str:
    return moment.replace(tzinfo=UTC).isoformat(timespec="seconds")
