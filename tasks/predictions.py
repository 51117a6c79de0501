"""What a model says of a volume, as rows of the predictions table."""

from collections.abc import Sequence
from statistics import median
from typing import Any

import numpy as np

from db.states import Level
from foveal.evaluation.vote import majority_vote
from foveal.method import Assessment, Judged
from foveal.model import Model

_DECIMALS = 6


def volume_rows(
    model: Model, scans: Sequence[int], judged: Judged, total: int
) -> list[dict[str, Any]]:
    """Return a row for each of `scans`, which are those of `total` that are done, and the vote."""

    def by_class(values: np.ndarray) -> dict[str, float]:
        return dict(zip(model.classes, values.round(_DECIMALS).tolist(), strict=True))

    def row(
        winner: int, scores: np.ndarray, probabilities: np.ndarray | None, assessment: Assessment
    ) -> dict[str, Any]:
        chances = None if probabilities is None else by_class(probabilities)
        return {
            "predicted": model.classes[winner],
            "scores": by_class(scores),
            "probabilities": chances,
            "confidence": chances and chances[model.classes[winner]],
            "quality": _rounded(assessment.quality),
            "unfamiliarity": _rounded(assessment.unfamiliarity),
            "review": assessment.review,
        }

    chances = [None] * len(scans) if judged.probabilities is None else judged.probabilities
    rows = [
        {"level": Level.SCAN, "scan_id": scan, "majority": None}
        | row(int(scores.argmax()), scores, chance, assessment)
        for scan, scores, chance, assessment in zip(
            scans, judged.scores, chances, judged.assessments, strict=True
        )
    ]
    vote = model.vote(judged)
    failed = f"{total - len(scans)} of {total} scans failed" if len(scans) < total else None
    overall = Assessment(
        _median([a.quality for a in judged.assessments]),
        _median([a.unfamiliarity for a in judged.assessments]),
        "; ".join(filter(None, (vote.review, failed))) or None,
    )
    majority = model.classes[majority_vote(judged.scores).winner]
    voted = row(vote.winner, judged.scores.mean(axis=0), vote.probabilities, overall)
    return [*rows, {"level": Level.VOLUME, "scan_id": None, "majority": majority} | voted]


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(float(value), _DECIMALS)


def _median(values: list[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return median(known) if known else None
