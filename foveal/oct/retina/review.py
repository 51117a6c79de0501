"""When a scan's class should not be taken at its word."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from foveal.io.arrays import Arrays
from foveal.method import Assessment
from foveal.oct.retina.decoys import DECOYS

_UNCLEAR = "not clearly healthy"
_STRANGE = ("unlike the training scans", *DECOYS)
_SURPRISE_LIMIT = 2.0  # times the distance from the training scans' median to their 95th percentile
_MIN_SURPRISE_SPREAD = 5.0  # a few similar scans would otherwise set too tight a limit
_VOLUME_SHARE = 1 / 3


def fit_surprise(features: Arrays) -> Arrays:
    """Return the usual surprise of the training scans, and how far above it the limit lies."""
    usual, high = np.quantile(features["surprise"], [0.5, 0.95])
    return {
        "surprise": np.array([usual, _SURPRISE_LIMIT * max(high - usual, _MIN_SURPRISE_SPREAD)])
    }


def strangeness(features: Arrays, fitted: Arrays) -> np.ndarray:
    """Return (scans, reasons) readings: 0 for a usual scan, 1 at the limit."""
    usual, allowed = fitted["surprise"]
    return np.column_stack([(features["surprise"] - usual) / allowed, features["decoys"]])


def fit_doubt(healthy_scores: np.ndarray, doubted: float) -> Arrays:
    """Return the score that all but the `doubted` share of held-out healthy scans reach.

    A disease that the model never saw often comes out as healthy, but seldom clearly so.
    """
    if not len(healthy_scores):
        return {}
    return {"clearly_healthy": np.array(np.quantile(healthy_scores, doubted))}


def assess(
    features: Arrays, scores: np.ndarray, fitted: Arrays, healthy: int | None, min_quality: float
) -> list[Assessment]:
    """Give each scan its quality, its unfamiliarity and the gravest reason to review it."""
    unclear = np.zeros(len(scores), bool)
    if healthy is not None and "clearly_healthy" in fitted:
        narrowly = scores[:, healthy] < fitted["clearly_healthy"]
        unclear = narrowly & (scores.argmax(axis=1) == healthy)

    assessments = []
    for quality, readings, doubted in zip(
        features["quality"].tolist(), strangeness(features, fitted), unclear, strict=True
    ):
        reason = _UNCLEAR if doubted else None
        if readings.max() > 1:
            # A photograph also moves the decoys' gauges, so its own reason goes first.
            reason = _STRANGE[0 if readings[0] > 1 else readings.argmax()]
        elif quality < min_quality:
            reason = "poor image quality"
        assessments.append(Assessment(quality, max(float(readings.max()), 0.0), reason))
    return assessments


def volume_reason(assessments: Sequence[Assessment], called_healthy: bool) -> str | None:
    """Return the commonest reason to review a volume's scans, if a third of them have one."""
    reasons = Counter(a.review for a in assessments if a.review)
    if not called_healthy:
        del reasons[_UNCLEAR]
    if reasons.total() < _VOLUME_SHARE * len(assessments):
        return None
    reason, count = reasons.most_common(1)[0]
    return reason if len(assessments) == 1 else f"{count} of {len(assessments)} scans: {reason}"
