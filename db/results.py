"""Writing a run's predictions and metrics."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from sqlalchemy import Connection, insert

from db.bulk import as_json, insert_rows
from db.states import Level
from db.tables import Metric, Prediction, Run
from foveal.evaluation.intervals import Estimate
from foveal.models.results import ScanResult, VolumeResult

_DECIMALS = 6


class VotedVolume(NamedTuple):
    id: int
    labels: Mapping[int | None, str | None]
    """By the scan's id, and under None the volume's own."""
    result: VolumeResult
    scans: dict[int, ScanResult]
    """By the scan's id."""
    urgency: float


def add_predictions(
    connection: Connection, run: Run, fold: int, volumes: Sequence[VotedVolume]
) -> None:
    """Store a row for each scan, and one for each volume."""
    rows = []
    for volume in volumes:
        common = {"run_id": run.id, "fold_id": fold, "volume_id": volume.id}
        for scan, result in (*volume.scans.items(), (None, volume.result)):
            own: dict[str, object] = {
                "scan_id": scan,
                "truth": run.label_map.get(volume.labels[scan] or ""),
            }
            own["urgency"] = None if scan else round(volume.urgency, _DECIMALS)
            rows.append(common | own | _columns(result, run.classes))
    if rows:
        insert_rows(connection, Prediction, list(rows[0]), (tuple(row.values()) for row in rows))


def add_metrics(
    connection: Connection, run: int, metrics: Mapping[str, Mapping[str, Estimate]]
) -> None:
    rows = [
        {"run_id": run, "level": level, "name": name, **estimate._asdict()}
        for level, estimates in metrics.items()
        for name, estimate in estimates.items()
    ]
    if rows:
        connection.execute(insert(Metric), rows)


def _columns(result: ScanResult, classes: Sequence[str]) -> dict[str, object]:
    def by_class(values: np.ndarray) -> dict[str, float]:
        return dict(zip(classes, values.astype(float).round(_DECIMALS).tolist(), strict=True))

    predicted = classes[result.predicted]
    probabilities = None if result.probabilities is None else by_class(result.probabilities)
    return {
        "level": str(Level.VOLUME if isinstance(result, VolumeResult) else Level.SCAN),
        "majority": classes[result.majority] if isinstance(result, VolumeResult) else None,
        "predicted": predicted,
        "scores": as_json(by_class(result.scores)),
        "probabilities": as_json(probabilities),
        "confidence": probabilities and probabilities[predicted],
        "quality": _rounded(result.quality),
        "unfamiliarity": _rounded(result.unfamiliarity),
        "review": result.review,
    }


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(float(value), _DECIMALS)
