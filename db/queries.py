"""Reading runs, models and predictions."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, distinct, func, select

from db import services
from db.database import AnyRow, Clock
from db.ledger import UNFINISHED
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
from foveal.evaluation.metrics import Confusion
from foveal.io.catalogue import label_key
from foveal.release import release_of

_UNATTENDED_SECONDS = 30
_MAX_ID = 2**31 - 1


def run_row(connection: Connection, run: int) -> AnyRow:
    """Return the run's columns, and whether it is `unattended`; `InputError` if there is none."""
    unattended = (Run.state == RunState.RUNNING) & (Run.driven_at < Clock() - _UNATTENDED_SECONDS)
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


def progress(connection: Connection, run: int) -> dict[Stage, Counter[str]]:
    """Count the run's work items by stage, in order, and by state."""
    columns = WorkItem.state, WorkItem.stage
    query = select(*columns, func.count()).where(WorkItem.run_id == run).group_by(*columns)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for state, stage, count in connection.execute(query):
        counts[stage][state] = count
    return {stage: counts[stage] for stage in Stage if stage in counts}


def failures(connection: Connection, run: int) -> list[dict[str, str]]:
    """Return each failed scan's path and cause."""
    query = select(Scan.path, WorkItem.error).join(WorkItem).order_by(Scan.id)
    query = query.where(WorkItem.run_id == run, WorkItem.state == WorkState.FAILED)
    return [{"scan": path, "cause": cause or ""} for path, cause in connection.execute(query)]


def confusions(connection: Connection, run: int) -> dict[str, Confusion]:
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
    done = scans[WorkState.DONE]
    if run.kind != RunKind.TRAIN:
        done = predicted_counts(connection, run_id, Level.SCAN).total()
    metrics: dict[str, dict[str, float]] = defaultdict(dict)
    stored = select(Metric.level, Metric.name, Metric.value).where(Metric.run_id == run_id)
    for level, name, value in connection.execute(stored.order_by(Metric.level, Metric.name)):
        metrics[level][name] = value
    return {
        "run": run.id,
        "kind": run.kind,
        "state": run.state,
        "error": run.error,
        "waiting": why_waiting(connection, run),
        "dataset": dataset.name,
        "recipe": run.recipe["name"],
        "model": run.model_name,
        "classes": run.classes,
        "seed": run.seed,
        "folds": connection.scalar(select(func.count()).where(Fold.run_id == run_id)),
        "patients": patients,
        "patients_known": dataset.patients_known,
        "volumes": volumes,
        "scans": {"total": scans.total(), "done": done, "failed": scans[WorkState.FAILED]},
        "failures": failures(connection, run_id),
        "stages": {
            stage: {"total": n.total(), "finished": n[WorkState.DONE] + n[WorkState.FAILED]}
            for stage, n in stages.items()
        },
        "metrics": dict(metrics),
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


@dataclass(frozen=True)
class PredictionFilter:
    level: Level = Level.VOLUME
    patient: str | None = None
    truth: str | None = None
    predicted: str | None = None
    wrong: bool = False


def predictions(
    connection: Connection, run_id: int, wanted: PredictionFilter
) -> tuple[list[str], Iterator[Sequence[Any]]]:
    """Return the column names and the rows of a run's predictions, in the dataset's order."""
    run = run_row(connection, run_id)
    classes = run.classes
    columns = {
        "run": Prediction.run_id,
        "fold": Fold.number,
        "patient": Patient.name,
        "volume": Volume.name,
        "eye": Volume.eye,
        "visit": Volume.visit,
        "scan": Scan.path,
        "truth": Prediction.truth,
        "predicted": Prediction.predicted,
        "review": Prediction.review,
    }
    query = (
        select(*columns.values(), Prediction.scores)
        .join_from(Prediction, Fold)
        .join(Volume, Volume.id == Prediction.volume_id)
        .join(Patient)
        .outerjoin(Scan, Scan.id == Prediction.scan_id)
        .where(Prediction.run_id == run_id, Prediction.level == wanted.level)
        .order_by(Prediction.volume_id, Prediction.scan_id)
    )
    if wanted.patient is not None:
        query = query.where(Patient.dataset_id == run.dataset_id, Patient.name == wanted.patient)
    if wanted.wrong:
        query = query.where(Prediction.truth != Prediction.predicted)
    known = {label_key(name): name for name in classes}
    for column, label in (Prediction.truth, wanted.truth), (Prediction.predicted, wanted.predicted):
        if label is None:
            continue
        if label_key(label) not in known:
            raise InputError(f"run {run_id} has no class '{label}', only {', '.join(classes)}")
        query = query.where(column == known[label_key(label)])
    rows = connection.execute(query)
    names = [*columns, *(f"score_{name}" for name in classes)]
    return names, ((*row[:-1], *(row.scores[name] for name in classes)) for row in rows)


def _timestamp(moment: datetime) -> str:
    return moment.replace(tzinfo=UTC).isoformat(timespec="seconds")
