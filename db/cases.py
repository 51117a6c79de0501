"""The rows that a report or an explanation is about."""

from collections.abc import Sequence

from sqlalchemy import Connection, case, distinct, func, or_, select

from db.database import AnyRow
from db.models import Fold, FoldScan, Patient, Prediction, Scan, StoredModel, Volume, WorkItem
from db.predictions import named_by
from db.states import Level, Role, WorkState

_SCAN_PREDICTIONS = (
    select(Prediction.__table__, Scan.path, Scan.digest, StoredModel.artifact, Fold.number)
    .join_from(Prediction, Scan)
    .join(Volume, Volume.id == Scan.volume_id)
    .join(Fold, Fold.id == Prediction.fold_id)
    .outerjoin(StoredModel, StoredModel.id == Fold.model_id)
    .order_by(Fold.number, Scan.id)
)


def label_counts(connection: Connection, dataset: int) -> dict[str, dict[str, int]]:
    """Count a dataset's patients, volumes and scans by label."""
    counts = {"patients": Patient.id, "volumes": Volume.id, "scans": Scan.id}
    query = select(Volume.label, *(func.count(distinct(column)) for column in counts.values()))
    query = query.join_from(Patient, Volume).join(Scan).where(Patient.dataset_id == dataset)
    query = query.where(Volume.label.is_not(None)).group_by(Volume.label)
    rows = sorted(connection.execute(query))
    return {str(label): dict(zip(counts, numbers, strict=True)) for label, *numbers in rows}


def failed_scans(connection: Connection, run: int) -> Sequence[AnyRow]:
    """Return the `id`, `path` and `error` of each."""
    query = select(Scan.id, Scan.path, WorkItem.error).join(WorkItem).order_by(Scan.id)
    failed = query.where(WorkItem.run_id == run, WorkItem.state == WorkState.FAILED)
    return connection.execute(failed).all()


def doubtful_volumes(connection: Connection, run: int, limit: int) -> Sequence[AnyRow]:
    """Return voted rows: errors first, then those marked for review, then the least confident."""
    rank = case(
        (Prediction.truth != Prediction.predicted, 0), (Prediction.review.is_not(None), 1), else_=2
    )
    query = (
        select(Prediction.__table__, Volume.name, Volume.patient_id, Fold.number)
        .add_columns(Patient.name.label("patient"))
        .join_from(Prediction, Volume)
        .join(Patient)
        .join(Fold, Fold.id == Prediction.fold_id)
        .where(Prediction.run_id == run, Prediction.level == Level.VOLUME)
        .order_by(rank, func.coalesce(Prediction.confidence, 0), Volume.id, Fold.number)
    )
    return connection.execute(query.limit(limit)).all()


def scans_of(connection: Connection, voted: AnyRow) -> list[AnyRow | None]:
    """Return the predictions of the scans behind a voted row, in order; None if one failed."""
    ours = Prediction.fold_id == voted.fold_id, Scan.volume_id == voted.volume_id
    done = {row.scan_id: row for row in connection.execute(_SCAN_PREDICTIONS.where(*ours))}
    members = select(Scan.id).join(FoldScan).where(Scan.volume_id == voted.volume_id)
    tested = members.where(FoldScan.fold_id == voted.fold_id, FoldScan.role == Role.TEST)
    return [done.get(scan) for scan in connection.scalars(tested.order_by(Scan.id))]


def scans_called(connection: Connection, run: int, name: str, path: str) -> Sequence[AnyRow]:
    """Return the scan predictions of a pseudonym or a volume's name, or with a path or its end."""
    of_run = _SCAN_PREDICTIONS.where(Prediction.run_id == run)
    by_name = or_(Scan.path == path, Volume.name == name)
    for wanted in (named_by(name), by_name, Scan.path.endswith(f"/{name}", autoescape=True)):
        if wanted is not None and (rows := connection.execute(of_run.where(wanted)).all()):
            return rows
    return []


def voted_class(connection: Connection, scan: AnyRow) -> str:
    """Return what the volume of a scan prediction was called."""
    voted = select(Prediction.predicted).filter_by(fold_id=scan.fold_id, volume_id=scan.volume_id)
    return connection.execute(voted.where(Prediction.level == Level.VOLUME)).scalar_one()
