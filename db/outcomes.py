"""A run's labelled predictions as arrays, for statistics."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sqlalchemy import Connection, Result, func, select

from db.states import Level
from db.tables import Fold, Patient, Prediction, Run, Scan, Volume
from foveal.evaluation.metrics import SUBJECT_BITS, Outcomes

_CHUNK = 5000


def run_outcomes(connection: Connection, run: Run) -> dict[Level, Outcomes]:
    """Return the outcomes of each level that has any."""
    levels = {level: _outcomes(connection, run, level) for level in Level}
    return {level: outcomes for level, outcomes in levels.items() if outcomes}


def scan_details(connection: Connection, run: Run) -> Result[*tuple[Any, ...]]:
    """Return each scan's id, its volume's, and its eye, visit, attributes and geometry."""
    about = Scan.id, Volume.id, Volume.eye, Volume.visit, Scan.attributes, Scan.geometry
    query = select(*about).join_from(Scan, Volume).join(Patient).order_by(Scan.id)
    return connection.execute(query.where(Patient.dataset_id == run.dataset_id))


def _outcomes(connection: Connection, run: Run, level: Level) -> Outcomes | None:
    query = (
        select(
            Prediction.truth,
            Prediction.predicted,
            Prediction.scores,
            Prediction.probabilities,
            func.coalesce(Patient.linked_to, Patient.name),
            Fold.number,
            Fold.repeat,
            func.coalesce(Prediction.scan_id, Prediction.volume_id),
        )
        .join_from(Prediction, Fold)
        .join(Volume, Volume.id == Prediction.volume_id)
        .join(Patient)
        .where(Prediction.run_id == run.id, Prediction.level == level)
        .where(Prediction.truth.is_not(None))
        .order_by(Prediction.volume_id, Prediction.scan_id, Fold.number)
    )
    return outcomes_of(run.classes, connection.execute(query))


def outcomes_of(names: Sequence[str], result: Result[*tuple[Any, ...]]) -> Outcomes | None:
    """Turn rows with the columns that `_outcomes` selects into arrays; None if there is no row."""
    classes = {name: number for number, name in enumerate(names)}
    unknown, patients, chunks = dict.fromkeys(classes, np.nan), dict[str, int](), []
    for part in result.partitions(_CHUNK):
        rows = [
            (
                classes[truth],
                classes[predicted],
                [scores[name] for name in classes],
                [(probabilities or unknown)[name] for name in classes],
                patients.setdefault(patient, len(patients)),
                fold,
                repeat << SUBJECT_BITS | subject,
            )
            for truth, predicted, scores, probabilities, patient, fold, repeat, subject in part
        ]
        chunks.append([np.array(column) for column in zip(*rows, strict=True)])
    if not chunks:
        return None
    return Outcomes(tuple(classes), *map(np.concatenate, zip(*chunks, strict=True)))
