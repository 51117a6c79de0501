"""When a scan's class should not be taken at its word."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from foveal.io.arrays import Arrays
from foveal.method import Assessment, Training
from foveal.oct.retina.decoys import DECOYS
from foveal.oct.svm import svm_scores

_UNCLEAR = "not clearly healthy"
_STRANGE = ("unlike the training scans", *DECOYS)
_SURPRISE_LIMIT = 2.0  # times the distance from the training scans' median to their 95th percentile
_MIN_SURPRISE_SPREAD = 5.0  # a few similar scans would otherwise set too tight a limit
_LIKENESS_WEIGHT = 0.7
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


def fit_doubt(training: Training, scores: np.ndarray, healthy: int, doubted: float) -> Arrays:
    """Learn what marks the `doubted` share of healthy scans that are the least clearly healthy.

    A disease that the model never saw often scores as healthy, but narrowly, and without looking
    like the mean healthy scan. `scores` are held-out ones.
    """
    rows = np.flatnonzero(training.targets == healthy)
    groups = training.groups[rows]
    if len(set(groups)) < 2:
        return {}
    vectors = training.features["vectors"][rows]
    total = vectors.sum(axis=0, dtype=np.float32)
    likeness = np.empty(len(rows))
    for group in set(groups):
        own = groups == group
        others = _prototypes(total - vectors[own].sum(axis=0, dtype=np.float32))
        likeness[own] = _likeness(vectors[own, 0], others)
    signs = np.column_stack([scores[rows, healthy], likeness])
    weights = np.array([1, _LIKENESS_WEIGHT]) / np.maximum(signs.std(axis=0), 1e-6)
    limit = np.quantile(signs @ weights, doubted)
    return {"healthy_means": _prototypes(total), "clearness": np.append(weights, limit)}


def assess(
    features: Arrays, scores: np.ndarray, fitted: Arrays, healthy: int | None, min_quality: float
) -> list[Assessment]:
    """Give each scan its quality, its unfamiliarity and the gravest reason to review it."""
    unclear = np.zeros(len(scores), bool)
    if healthy is not None and "clearness" in fitted:
        on_score, on_likeness, limit = fitted["clearness"]
        likeness = _likeness(features["vectors"][:, 0], fitted["healthy_means"])
        unclear = on_score * scores[:, healthy] + on_likeness * likeness < limit
        unclear &= scores.argmax(axis=1) == healthy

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


def _prototypes(totals: np.ndarray) -> np.ndarray:
    """From each view's summed vectors to unit means: of whole scans and, if kept, of sides."""
    means = np.stack([part.sum(axis=0) for part in (totals[:1], totals[1:]) if len(part)])
    return means / np.maximum(np.linalg.norm(means, axis=1, keepdims=True), 1)


def _likeness(vectors: np.ndarray, prototypes: np.ndarray) -> np.ndarray:
    return svm_scores(vectors, prototypes, np.zeros(len(prototypes))).max(axis=1)
