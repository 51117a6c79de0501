"""Writing measurements, selecting them as a table, and reading masks and maps back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Connection, Double, Integer, Select, Text, cast, column, func, select, table

from db.bulk import insert_rows
from db.inputs import STORED_SCAN, StoredScan
from db.paging import Paging, count_rows
from db.predictions import Cell, PredictionFilter, PredictionQuery
from db.runs import find_run
from db.states import Level
from db.tables import Measurement, Patient, Prediction, Scan, Volume
from foveal.errors import InputError
from foveal.oct.measuring import quantities
from foveal.oct.measuring.quantities import Values

_DECIMALS = 6
_STORED = tuple(dict.fromkeys(quantities.OF_VOLUME + quantities.OF_SCAN))
_CHANGES = [f"{name}_since_{which}" for which in ("last", "first") for name in quantities.FOLLOWED]
_PLACE = {"run": int, **dict.fromkeys(("patient", "volume", "eye", "visit", "date"), str)}
_LAST = {"review": str, "pseudonym": str}
_COLUMNS: dict[Level, dict[str, type]] = {
    Level.SCAN: {**_PLACE, "scan": str, "slice": int}
    | dict.fromkeys(quantities.OF_SCAN, float)
    | _LAST,
    Level.VOLUME: {**_PLACE, "pattern": str}
    | dict.fromkeys([*quantities.OF_VOLUME, *_CHANGES], float)
    | _LAST,
}


class NewMeasurement(NamedTuple):
    volume_id: int
    scan_id: int | None
    review: str | None
    arrays: bytes | None
    values: Values
    side: str | None = None
    pattern: str | None = None


class SegmentedScan(NamedTuple):
    volume_id: int
    segmentation: bytes | None
    """None if it failed, or showed no retina."""
    scan: StoredScan


class Visit(NamedTuple):
    volume_id: int
    volume: str
    patient_id: int
    patient: str
    side: str | None
    pattern: str | None
    day: date | None
    review: str | None
    thickness_map: bytes | None
    values: Values


def add_measurements(connection: Connection, run: int, new: Sequence[NewMeasurement]) -> None:
    def row(each: NewMeasurement) -> tuple[object, ...]:
        values = (each.values.get(name) for name in _STORED)
        rounded = (value and round(value, _DECIMALS) for value in values)
        return run, *each[:4], each.side, each.pattern, *rounded

    names = "run_id", *NewMeasurement._fields[:4], "side", "pattern", *map(str.lower, _STORED)
    insert_rows(connection, Measurement, names, map(row, new))


class MeasurementQuery(PredictionQuery):
    """The measurements of the predictions that a filter keeps. `review` is of the measurements."""

    def __init__(self, connection: Connection, wanted: PredictionFilter) -> None:
        super().__init__(connection, replace(wanted, review=False))
        if wanted.run is not None:
            require_measured(connection, wanted.run)
        self._marked = wanted.review
        types = {str: Text, int: Integer, float: Double}
        columns = {**self.columns, f"{self._level}_id": int, "side": str}
        self._view = table(
            f"{self._level}_measurements",
            *(column(name.lower(), types[kind]) for name, kind in columns.items()),
        )

    @property
    def columns(self) -> dict[str, type]:
        return _COLUMNS[self._level]

    def count(self, connection: Connection) -> int:
        return count_rows(connection, self._measured(Prediction.id))

    def rows(self, connection: Connection, paging: Paging) -> Iterator[tuple[Cell, ...]]:
        """Yield rows by run and patient, and each eye's in order of date."""
        own = self._view.c
        columns = (cast(own.date, Text) if n == "date" else own[n.lower()] for n in self.columns)
        query = self._measured(*columns).order_by(
            *(Prediction.run_id, Volume.patient_id, own.side.nulls_last()),
            *(Volume.exam_date.nulls_last(), Prediction.volume_id, Prediction.scan_id),
        )
        yield from map(tuple, connection.execute(paging.of(query)))

    def _latest_run(self, connection: Connection) -> int:
        if latest := connection.scalar(select(func.max(Measurement.run_id))):
            return latest
        raise InputError("there are no measurements yet: `foveal predict` makes some")

    def _measured(self, *columns: Any) -> Select[*tuple[Any, ...]]:
        own, key = self._view.c, f"{self._level}_id"
        same = (own.run == Prediction.run_id) & (own[key] == getattr(Prediction, key))
        query = self._select(*columns).join(self._view, same).where(own.run.in_(self._runs))
        return query.where(own.review.is_not(None)) if self._marked else query


def require_measured(connection: Connection, run: int) -> None:
    if not find_run(connection, run).segmenter:
        raise InputError(f"run {run} did not measure: use `foveal predict DATA --measure`")


def segmented_scans(connection: Connection, run: int) -> Iterator[SegmentedScan]:
    """Yield every scan of the volumes that a run has measured, in order."""
    measured = select(Measurement.volume_id).filter_by(run_id=run, scan_id=None)
    query = (
        select(Scan.volume_id, Measurement.arrays, *STORED_SCAN)
        .select_from(Scan)
        .outerjoin(Measurement, (Measurement.scan_id == Scan.id) & (Measurement.run_id == run))
        .where(Scan.volume_id.in_(measured))
        .order_by(Scan.volume_id, Scan.id)
    )
    for volume, arrays, *scan in connection.execute(query.execution_options(yield_per=256)):
        yield SegmentedScan(volume, arrays, StoredScan.of(scan))


def has_spacing(connection: Connection, run: int, volume: int) -> bool:
    """Whether the volume's spacing was known and believed."""
    ours = select(Measurement.id).filter_by(run_id=run, volume_id=volume)
    in_units = Measurement.__table__.c.thickness_mean_um.is_not(None)
    return connection.scalar(ours.where(in_units).limit(1)) is not None


def segmentation_of(connection: Connection, run: int, scan: int) -> bytes | None:
    return connection.scalar(select(Measurement.arrays).filter_by(run_id=run, scan_id=scan))


def visits(connection: Connection, run: int, patients: int) -> list[Visit]:
    """Return the measured volumes of a run's first patients, each eye's in order of date."""
    ours = Measurement.run_id == run, Measurement.scan_id.is_(None)
    first = select(Volume.patient_id).join(Measurement).where(*ours).distinct()
    chosen = connection.scalars(first.order_by(Volume.patient_id).limit(patients)).all()
    about = Volume.id, Volume.name, Patient.id, Patient.name, Measurement.side, Measurement.pattern
    query = (
        select(*about, Volume.exam_date, Measurement.review, Measurement.arrays)
        .add_columns(*(Measurement.__table__.c[name.lower()] for name in quantities.OF_VOLUME))
        .join_from(Measurement, Volume)
        .join(Patient)
        .where(*ours, Patient.id.in_(chosen))
        .order_by(Patient.id, Volume.exam_date.nulls_last(), Volume.id)
    )
    return [
        Visit._make([*row[:9], quantities.known(quantities.OF_VOLUME, row[9:])])
        for row in connection.execute(query)
    ]
