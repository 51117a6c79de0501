"""When `oct` marks a scan for review."""

import numpy as np

from foveal.io.arrays import Arrays
from foveal.models.review import POOR_QUALITY, UNFAMILIAR
from foveal.oct.retina.outliers import OUTLIERS

_UNFAMILIAR = (UNFAMILIAR, *OUTLIERS)
_MARGIN = 2.0  # times the distance from the training scans' median to their 5th percentile
_MIN_SPREAD = 5.0  # a few similar scans would otherwise set too tight a limit


def fit_likelihood_limit(features: Arrays) -> Arrays:
    """Return the training scans' median log-likelihood, and how far below it the limit lies."""
    low, median = np.quantile(features["log_likelihood"], [0.05, 0.5])
    return {
        "log_likelihood_median": np.array(median),
        "log_likelihood_margin": np.array(_MARGIN * max(median - low, _MIN_SPREAD)),
    }


def unfamiliarities(features: Arrays, classifier: Arrays) -> np.ndarray:
    """Return (scans, reasons) values: 0 for a usual scan, 1 at the limit."""
    shortfall = classifier["log_likelihood_median"] - features["log_likelihood"]
    return np.column_stack([shortfall / classifier["log_likelihood_margin"], features["outliers"]])


def fit_healthy_threshold(healthy_scores: np.ndarray, doubted: float) -> Arrays:
    """Return the score that all but the `doubted` fraction of held-out healthy scans reach.

    A disease that the model never saw often comes out as healthy, but seldom clearly so.
    """
    if not len(healthy_scores):
        return {}
    return {"clearly_healthy": np.array(np.quantile(healthy_scores, doubted))}


def image_reason(unfamiliarity: np.ndarray, quality: float, min_quality: float) -> str | None:
    """Return the gravest reason to doubt an image, from its row of `unfamiliarities`."""
    if unfamiliarity.max() > 1:
        # A photograph also sets off the outlier detectors, so its own reason goes first.
        return _UNFAMILIAR[0 if unfamiliarity[0] > 1 else unfamiliarity.argmax()]
    return POOR_QUALITY if quality < min_quality else None
