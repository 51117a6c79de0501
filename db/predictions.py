"""Selecting stored predictions, as a table."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, Text, cast, func, literal, or_, select

from db.paging import Paging, count_rows
from db.runs import find_run
from db.states import Level
from db.tables import Dataset, Fold, Patient, Prediction, Run, Scan, Volume
from foveal.errors import InputError
from foveal.evaluation.classes import class_called
from foveal.report.wording import split_warning

_PSEUDONYM = re.compile(r"([PVS])(\d{1,9})", re.IGNORECASE)
_NAMED_BY = {"P": Volume.patient_id, "V": Prediction.volume_id, "S": Prediction.scan_id}
_BEFORE_SCORES: dict[str, Any] = {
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
_AFTER_SCORES: dict[str, Any] = {
    "confidence": Prediction.confidence,
    "quality": Prediction.quality,
    "unfamiliarity": Prediction.unfamiliarity,
    "majority": Prediction.majority,
    "pseudonym": func.coalesce(
        literal("S") + cast(Prediction.scan_id, Text), literal("V") + cast(Volume.id, Text)
    ),
    "date": cast(Volume.exam_date, Text),
    "slice": Scan.slice,
    **{name: Scan.geometry[name].as_float() for name in ("depth_um", "lateral_um", "slice_um")},
    "pattern": Scan.geometry["pattern"].as_string(),
}
Cell = str | int | float | None


@dataclass(frozen=True)
class PredictionFilter:
    level: Level = Level.VOLUME
    run: int | None = None
    dataset: str | None = None
    model: str | None = None
    patient: str | None = None
    pseudonym: str | None = None
    truth: str | None = None
    predicted: str | None = None
    either: str | None = None
    """A class that is the truth or the prediction."""
    wrong: bool = False
    review: bool = False
    min_confidence: float | None = None
    max_confidence: float | None = None


def named_by(pseudonym: str) -> ColumnElement[bool] | None:
    """Return the condition for a pseudonym of a patient, volume or scan; None if it is none."""
    match = _PSEUDONYM.fullmatch(pseudonym.strip())
    return _NAMED_BY[match[1].upper()] == int(match[2]) if match else None


class PredictionQuery:
    """A filter that has been checked against the database. Raises `InputError` if it is wrong."""

    def __init__(self, connection: Connection, wanted: PredictionFilter) -> None:
        self._runs = _chosen_runs(connection, wanted, self._latest_run)
        names_a_scan = "S" in (wanted.pseudonym or "").upper()
        self._level = Level.SCAN if names_a_scan else wanted.level
        stored = select(Run.classes).where(Run.id.in_(self._runs)).order_by(Run.id)
        self._classes = list(
            dict.fromkeys(n for names in connection.scalars(stored) for n in names)
        )
        self._conditions = [Prediction.level == self._level]
        self._conditions += _conditions(wanted, self._runs, self._classes)

    @property
    def columns(self) -> dict[str, type]:
        before, after = (
            {name: column.type.python_type for name, column in part.items()}
            for part in (_BEFORE_SCORES, _AFTER_SCORES)
        )
        by_class = [f"{kind}_{name}" for kind in ("score", "probability") for name in self._classes]
        return before | dict.fromkeys(by_class, float) | after

    def count(self, connection: Connection) -> int:
        # Joining a million rows takes a second, so it is done only for a condition that needs it.
        own = select(Prediction.level).where(Prediction.run_id.in_(self._runs), *self._conditions)
        needs_joins = len(own.get_final_froms()) > 1
        return count_rows(connection, self._select(Prediction.id) if needs_joins else own)

    def rows(self, connection: Connection, paging: Paging) -> Iterator[tuple[Cell, ...]]:
        """Yield rows by run, and in the dataset's order."""
        columns = *_BEFORE_SCORES.values(), *_AFTER_SCORES.values()
        query = self._select(Prediction.scores, Prediction.probabilities, *columns).order_by(
            Prediction.run_id, Prediction.volume_id, Prediction.scan_id, Fold.number
        )
        cut, classes = len(_BEFORE_SCORES), self._classes
        for scores, chances, *rest in connection.execute(paging.of(query)):
            by_class = *map(scores.get, classes), *map((chances or {}).get, classes)
            yield *rest[:cut], *by_class, *rest[cut:]

    def warnings(self, connection: Connection) -> list[str]:
        """Say so if one of the runs was not split by patient."""
        query = select(Run.protocol, Run.split_by, Dataset.patients_known).join(Dataset)
        doubtful = query.where(Run.id.in_(self._runs), Run.split_by != "patient").order_by(Run.id)
        found = (split_warning(*row) for row in connection.execute(doubtful))
        return list(dict.fromkeys(filter(None, found)))

    def _latest_run(self, connection: Connection) -> int:
        if latest := connection.scalar(select(func.max(Prediction.run_id))):
            return latest
        raise InputError("there are no predictions yet: `foveal evaluate` or `predict` makes some")

    def _select(self, *columns: Any) -> Select[*tuple[Any, ...]]:
        return (
            select(*columns)
            .join_from(Prediction, Fold)
            .join(Volume, Volume.id == Prediction.volume_id)
            .join(Patient)
            .outerjoin(Scan, Scan.id == Prediction.scan_id)
            .where(Prediction.run_id.in_(self._runs), *self._conditions)
        )


def _chosen_runs(
    connection: Connection, wanted: PredictionFilter, latest: Callable[[Connection], int]
) -> Sequence[int]:
    """Choose the run asked for, else all that fit the dataset, model or pseudonym, or the last."""
    query = select(Run.id).join(Dataset).order_by(Run.id)
    if wanted.run is not None:
        query = query.where(Run.id == find_run(connection, wanted.run).id)
    elif wanted.dataset is wanted.model is wanted.pseudonym is None:
        return [latest(connection)]
    if wanted.dataset is not None:
        names = Dataset.name, Dataset.source, cast(Dataset.id, Text)
        query = query.where(or_(*(name == wanted.dataset for name in names)))
        if not connection.scalar(query.limit(1)):
            raise InputError(f"no such run is on dataset '{wanted.dataset}': see `foveal runs`")
    if wanted.model is not None:
        query = query.where(Run.model_name == wanted.model)
        if not connection.scalar(query.limit(1)):
            raise InputError(f"no such run has the model '{wanted.model}': see `foveal runs`")
    return connection.scalars(query).all()


def _conditions(
    wanted: PredictionFilter, runs: Sequence[int], classes: list[str]
) -> Iterator[ColumnElement[bool]]:
    if wanted.pseudonym is not None:
        if (condition := named_by(wanted.pseudonym)) is None:
            raise InputError(f"a pseudonym is like P1, V2 or S3, not '{wanted.pseudonym}'")
        yield condition
    if wanted.patient is not None:
        yield Patient.dataset_id.in_(select(Run.dataset_id).where(Run.id.in_(runs)))
        yield Patient.name == wanted.patient
    for label, columns in (
        (wanted.truth, [Prediction.truth]),
        (wanted.predicted, [Prediction.predicted]),
        (wanted.either, [Prediction.truth, Prediction.predicted]),
    ):
        if label is not None:
            yield or_(*(column == class_called(label, classes) for column in columns))
    if wanted.wrong:
        yield Prediction.truth != Prediction.predicted
    if wanted.review:
        yield Prediction.review.is_not(None)
    if wanted.min_confidence is not None:
        yield Prediction.confidence >= wanted.min_confidence
    if wanted.max_confidence is not None:
        yield Prediction.confidence <= wanted.max_confidence
