"""Looking up stored predictions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Text, cast, func, literal, or_, select

from db import queries
from db.models import Dataset, Fold, Patient, Prediction, Run, Scan, Volume
from db.states import Level
from foveal.errors import InputError
from foveal.evaluation.classes import class_called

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
}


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


def column_type(name: str) -> type:
    if name.startswith(("score_", "probability_")):
        return float
    return (_BEFORE_SCORES | _AFTER_SCORES)[name].type.python_type


def named_by(pseudonym: str) -> ColumnElement[bool] | None:
    """Return the condition for a pseudonym of a patient, volume or scan; None if it is none."""
    match = _PSEUDONYM.fullmatch(pseudonym.strip())
    return _NAMED_BY[match[1].upper()] == int(match[2]) if match else None


def predictions(
    connection: Connection, wanted: PredictionFilter
) -> tuple[list[str], Iterator[Sequence[Any]]]:
    """Return the column names and the rows, by run and in the dataset's order."""
    runs = chosen_runs(connection, wanted)
    stored = connection.scalars(select(Run.classes).where(Run.id.in_(runs)).order_by(Run.id))
    classes = list(dict.fromkeys(name for names in stored for name in names))
    columns = *_BEFORE_SCORES.values(), *_AFTER_SCORES.values()
    query = (
        select(Prediction.scores, Prediction.probabilities, *columns)
        .join_from(Prediction, Fold)
        .join(Volume, Volume.id == Prediction.volume_id)
        .join(Patient)
        .outerjoin(Scan, Scan.id == Prediction.scan_id)
        .where(Prediction.run_id.in_(runs), *_conditions(wanted, runs, classes))
        .order_by(Prediction.run_id, Prediction.volume_id, Prediction.scan_id, Fold.number)
    )
    scored, chances = ([f"{kind}_{name}" for name in classes] for kind in ("score", "probability"))
    cut = len(_BEFORE_SCORES)
    rows = (
        (*rest[:cut], *map(scores.get, classes), *map((odds or {}).get, classes), *rest[cut:])
        for scores, odds, *rest in connection.execute(query)
    )
    return [*_BEFORE_SCORES, *scored, *chances, *_AFTER_SCORES], rows


def chosen_runs(connection: Connection, wanted: PredictionFilter) -> Sequence[int]:
    """Choose the run asked for, else all that fit the dataset, model or pseudonym, or the last."""
    query = select(Run.id).join(Dataset).order_by(Run.id)
    if wanted.run is not None:
        query = query.where(Run.id == queries.run_row(connection, wanted.run).id)
    elif wanted.dataset is wanted.model is wanted.pseudonym is None:
        return [queries.latest_run_with_predictions(connection)]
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
    level = wanted.level
    if wanted.pseudonym is not None:
        if (condition := named_by(wanted.pseudonym)) is None:
            raise InputError(f"a pseudonym is like P1, V2 or S3, not '{wanted.pseudonym}'")
        level = Level.SCAN if "S" in wanted.pseudonym.upper() else level
        yield condition
    yield Prediction.level == level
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
