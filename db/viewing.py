"""What is stored of one volume, for reading it."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Text, cast, or_, select

from db.inputs import STORED_SCAN, StoredScan
from db.states import Origin
from db.tables import (
    Dataset,
    Fold,
    Measurement,
    Patient,
    Prediction,
    RunScan,
    Scan,
    StoredModel,
    Volume,
)
from foveal.errors import NotFound
from foveal.io.frames import eye
from foveal.oct.measuring import quantities
from foveal.oct.measuring.quantities import Values


class StoredVolume(NamedTuple):
    id: int
    name: str
    content: str | None
    eye: str | None
    visit: str | None
    date: str | None
    patient_id: int
    patient: str


class Answer(NamedTuple):
    predicted: str
    confidence: float | None
    probabilities: dict[str, float] | None
    review: str | None


class Measured(NamedTuple):
    values: Values
    review: str | None
    arrays: bytes | None


class Voting(NamedTuple):
    """The run and the fold that predicted a volume."""

    run: int
    fold: int
    model: str | None
    """Its key, unless it has been deleted."""


_VOLUME = select(
    *(Volume.id, Volume.name, Volume.content, Volume.eye, Volume.visit),
    *(cast(Volume.exam_date, Text), Patient.id, Patient.name),
).join_from(Volume, Patient)


def find_volume(connection: Connection, volume: int) -> StoredVolume:
    if not (row := connection.execute(_VOLUME.where(Volume.id == volume)).first()):
        raise NotFound(f"there is no volume V{volume}")
    return StoredVolume._make(row)


def find_scan(connection: Connection, scan: int) -> tuple[int, StoredScan]:
    """Return a readable scan, after its volume's id."""
    query = select(Scan.volume_id, *STORED_SCAN).where(Scan.id == scan, Scan.digest.is_not(None))
    if not (row := connection.execute(query).first()):
        raise NotFound(f"there is no picture of a scan S{scan}")
    return row[0], StoredScan.of(row[1:])


def scans_in(connection: Connection, volume: int) -> list[StoredScan]:
    query = select(*STORED_SCAN).where(Scan.volume_id == volume).order_by(Scan.id)
    return list(map(StoredScan.of, connection.execute(query)))


def voting(connection: Connection, volume: int, run: int | None) -> Voting:
    """Return a volume's latest prediction, in one run or in any."""
    query = select(Prediction.run_id, Fold.id, StoredModel.artifact).join_from(Prediction, Fold)
    query = query.outerjoin(StoredModel, StoredModel.id == Fold.model_id)
    query = query.where(Prediction.volume_id == volume, Prediction.scan_id.is_(None))
    query = query.where(Prediction.run_id == run) if run else query
    if not (row := connection.execute(query.order_by(Prediction.id.desc()).limit(1)).first()):
        raise NotFound(f"V{volume} has no prediction" + f" in run {run}" * bool(run))
    return Voting._make(row)


def answers(connection: Connection, volume: int, fold: int) -> dict[int | None, Answer]:
    """By the scan's id, and under None the volume's own."""
    query = select(Prediction.scan_id, *(getattr(Prediction, name) for name in Answer._fields))
    rows = connection.execute(query.filter_by(volume_id=volume, fold_id=fold))
    return {row[0]: Answer._make(row[1:]) for row in rows}


def measured(connection: Connection, volume: int, run: int) -> dict[int | None, Measured]:
    """By the scan's id, and under None the volume's own."""
    names = list(dict.fromkeys(quantities.OF_VOLUME + quantities.OF_SCAN))
    columns = (Measurement.__table__.c[name.lower()] for name in names)
    query = select(Measurement.scan_id, Measurement.review, Measurement.arrays, *columns)
    return {
        scan: Measured(quantities.known(names, values), review, arrays)
        for scan, review, arrays, *values in connection.execute(
            query.where(Measurement.volume_id == volume, Measurement.run_id == run)
        )
    }


def failures(connection: Connection, volume: int, run: int) -> dict[int, str | None]:
    query = select(Scan.id, RunScan.error).join(RunScan).where(RunScan.error.is_not(None))
    return dict(
        connection.execute(query.where(Scan.volume_id == volume, RunScan.run_id == run)).all()
    )


def other_visits(connection: Connection, volume: StoredVolume) -> list[StoredVolume]:
    """Return the eye's other predicted volumes, latest first.

    An id counts only within its dataset, but the hash of a header names one person in all.
    """
    same: Any = Patient.id == volume.patient_id
    if volume.patient.startswith("id-"):
        submitted = select(Dataset.id).where(Dataset.origin.is_distinct_from(Origin.VERDICTS))
        same = or_(same, (Patient.name == volume.patient) & Patient.dataset_id.in_(submitted))
    predicted = select(Prediction.id).where(Prediction.volume_id == Volume.id).exists()
    query = _VOLUME.where(same, Volume.content != volume.content, predicted).order_by(Volume.id)
    found = {
        other.content: other
        for other in map(StoredVolume._make, connection.execute(query))
        if eye(other.eye or "") == eye(volume.eye or "")
    }
    return sorted(found.values(), key=lambda other: (other.date or "", other.id), reverse=True)
