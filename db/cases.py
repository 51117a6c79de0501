"""The predictions that a report or an explanation is about."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, case, cast, func, or_, select

from db.inputs import STORED_SCAN, StoredScan
from db.paging import Page, Paging, count_rows
from db.predictions import named_by
from db.states import Level, Role
from db.tables import Fold, FoldScan, Patient, Prediction, Scan, StoredModel, Volume


class ScanPrediction(NamedTuple):
    fold_id: int
    volume_id: int
    predicted: str
    scores: dict[str, float]
    confidence: float | None
    review: str | None
    model: str | None
    """The key of the model that made it, unless that has been deleted."""
    scan: StoredScan

    def margin(self, name: str) -> float:
        """Return how far the score of class `name` leads all others."""
        return self.scores[name] - max(v for other, v in self.scores.items() if other != name)


class VolumePrediction(NamedTuple):
    fold_id: int
    volume_id: int
    truth: str | None
    predicted: str
    confidence: float | None
    review: str | None
    fold: int
    volume: str
    patient_id: int
    patient: str
    eye: str | None
    visit: str | None
    date: str | None


def volumes_by_doubt(connection: Connection, run: int, paging: Paging) -> Page[VolumePrediction]:
    """Return the most confident errors first, then marked volumes, then the least confident.

    Unlabelled volumes are in the worklist's order.
    """
    wrong, unlabelled = Prediction.truth != Prediction.predicted, Prediction.truth.is_(None)
    rank = case((wrong, 0), (unlabelled | Prediction.review.is_not(None), 1), else_=2)
    sure = func.coalesce(Prediction.confidence, 0)
    within = case((wrong, -sure), (unlabelled, -Prediction.urgency), else_=sure)
    query = (
        select(*(getattr(Prediction, name) for name in VolumePrediction._fields[:6]))
        .add_columns(Fold.number, Volume.name, Volume.patient_id, Patient.name)
        .add_columns(Volume.eye, Volume.visit, cast(Volume.exam_date, Text))
        .join_from(Prediction, Volume)
        .join(Patient)
        .join(Fold, Fold.id == Prediction.fold_id)
        .where(Prediction.run_id == run, Prediction.level == Level.VOLUME)
        .order_by(rank, within, Volume.id, Fold.number)
    )
    rows = connection.execute(paging.of(query))
    return Page(list(map(VolumePrediction._make, rows)), count_rows(connection, query))


def scans_of(connection: Connection, volume: VolumePrediction) -> list[ScanPrediction | None]:
    """Return the predictions of the scans behind a vote, in order; None if one failed."""
    ours = Prediction.fold_id == volume.fold_id, Scan.volume_id == volume.volume_id
    done = {row.scan.id: row for row in _scan_predictions(connection, *ours)}
    members = select(Scan.id).join(FoldScan).where(Scan.volume_id == volume.volume_id)
    tested = members.where(FoldScan.fold_id == volume.fold_id, FoldScan.role == Role.TEST)
    return [done.get(scan) for scan in connection.scalars(tested.order_by(Scan.id))]


def scans_called(connection: Connection, run: int, name: str, path: str) -> list[ScanPrediction]:
    """Return the scan predictions of a pseudonym or a volume's name, or with a path or its end."""
    by_name = or_(Scan.path == path, Volume.name == name)
    for wanted in (named_by(name), by_name, Scan.path.endswith(f"/{name}", autoescape=True)):
        if wanted is not None and (
            found := _scan_predictions(connection, Prediction.run_id == run, wanted)
        ):
            return found
    return []


def voted_class(connection: Connection, scan: ScanPrediction) -> str:
    """Return what the scan's volume was called."""
    voted = select(Prediction.predicted).filter_by(fold_id=scan.fold_id, volume_id=scan.volume_id)
    return connection.execute(voted.where(Prediction.level == Level.VOLUME)).scalar_one()


def _scan_predictions(connection: Connection, *wanted: ColumnElement[bool]) -> list[ScanPrediction]:
    query = (
        select(*(getattr(Prediction, name) for name in ScanPrediction._fields[:6]))
        .add_columns(StoredModel.artifact, *STORED_SCAN)
        .join_from(Prediction, Scan)
        .join(Volume, Volume.id == Scan.volume_id)
        .join(Fold, Fold.id == Prediction.fold_id)
        .outerjoin(StoredModel, StoredModel.id == Fold.model_id)
        .where(*wanted)
        .order_by(Fold.number, Scan.id)
    )
    rows = connection.execute(query)
    return [ScanPrediction._make([*row[:7], StoredScan.of(row[7:])]) for row in rows]
