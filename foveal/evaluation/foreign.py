"""Reading another tool's predictions from a table."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from foveal.datasets.columns import column_key
from foveal.datasets.labels import label_key, without_point
from foveal.datasets.sheets import read_table
from foveal.errors import InputError
from foveal.evaluation.classes import class_called

_SCAN_COLUMNS = "scan", "path", "pseudonym"
_SUM_TOLERANCE = 0.02


class ForeignPrediction(NamedTuple):
    line: int
    scan: str
    fold: str | None
    values: np.ndarray
    """Of each class: its probability, or 1 for the predicted class."""


def read_predictions(file: Path, classes: Sequence[str]) -> tuple[list[ForeignPrediction], bool]:
    """Return the lines, and whether they have probabilities."""
    (_, header), *body = read_table(
        file, lambda cells: sum(column_key(c) in _SCAN_COLUMNS for c in cells)
    )
    places = {label_key(name): at for at, name in enumerate(header)}
    scan = next((places[name] for name in _SCAN_COLUMNS if name in places), None)
    chances = [places.get(label_key(f"probability_{name}")) for name in classes]
    if scan is None or (None in chances and "predicted" not in places):
        raise InputError(
            f"{file} needs a column 'scan', and either 'predicted' or all of "
            + ", ".join(f"'probability_{name}'" for name in classes)
        )
    found = []
    for number, row in body:
        cells = dict(enumerate(row))
        try:
            if None in chances:
                called = class_called(cells.get(places["predicted"], ""), classes)
                values = np.array([name == called for name in classes], float)
            else:
                values = _probabilities([cells.get(at or 0, "") for at in chances])
        except InputError as error:
            raise InputError(f"{file}, line {number}: {error}") from None
        fold = without_point(cells.get(places.get("fold", -1), "")) or None
        found.append(
            ForeignPrediction(number, cells.get(scan, "").replace("\\", "/"), fold, values)
        )
    return found, None not in chances


def _probabilities(cells: Sequence[str]) -> np.ndarray:
    try:
        values = np.array([float(cell.replace(",", ".")) for cell in cells])
    except ValueError:
        values = np.array([math.nan])
    if not (values.min() >= 0 and abs(values.sum() - 1) <= _SUM_TOLERANCE):
        raise InputError(f"{', '.join(cells)} are no probabilities that add up to 1")
    return np.asarray(values / values.sum())
