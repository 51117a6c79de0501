"""Moving a linear classifier towards a site's labels, no further than they justify."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax

from foveal.datasets.labels import label_key
from foveal.evaluation.folds import inner_folds
from foveal.models.protocols import Training

_MAX_ITERATIONS = 300
_INNER_FOLDS, _MOST_TRIED = 5, 600  # scans
_STANDARD_ERRORS = 2


def class_mixtures(
    base_scores: np.ndarray,
    base_classes: Sequence[str],
    targets: np.ndarray,
    classes: Sequence[str],
) -> np.ndarray:
    """Return the (classes, base classes) shares from which each class's scores start.

    A class is its namesake. One with a new name is whatever its scans are taken for.
    """
    namesakes = [[label_key(ours) == label_key(name) for name in base_classes] for ours in classes]
    mixtures = np.array(namesakes, float)
    for k in np.unique(targets):
        if not mixtures[k].any():
            mixtures[k] = softmax(base_scores[targets == k], axis=1).mean(axis=0)
    return mixtures


def helpful_variance(
    features: np.ndarray, scores: np.ndarray, training: Training, variances: Sequence[float]
) -> float | None:
    """Return the variance that most lowers the log loss on inner folds, if one clearly does.

    Where the model already suits a site, a few labels would only add noise.
    """
    some = slice(None, None, len(scores) // _MOST_TRIED + 1)
    features, scores, targets = features[some], scores[some], training.targets[some]
    folds = inner_folds(targets, training.groups[some], _INNER_FOLDS, training.seed)
    if len(numbers := np.unique(folds)) < 2:
        return None
    shares, truth = _importance(targets) / len(targets), (np.arange(len(targets)), targets)
    clear_gains = {}
    for variance in variances:
        moved = scores.copy()
        for out in folds == numbers[:, None]:
            slopes, offsets = fit_correction(features[~out], scores[~out], targets[~out], variance)
            moved[out] += features[out] @ slopes.T + offsets
        gains = (log_softmax(moved, axis=1) - log_softmax(scores, axis=1))[truth]
        mean = shares @ gains
        if mean > _STANDARD_ERRORS * np.linalg.norm(shares * (gains - mean)):
            clear_gains[variance] = mean
    return max(clear_gains, key=clear_gains.__getitem__, default=None)


def _importance(targets: np.ndarray) -> np.ndarray:
    """Weights with a mean of 1, by which each class counts alike."""
    sizes = np.bincount(targets)
    return np.asarray(len(targets) / np.count_nonzero(sizes) / sizes[targets])


def fit_correction(
    features: np.ndarray, scores: np.ndarray, targets: np.ndarray, variance: float
) -> tuple[np.ndarray, np.ndarray]:
    """Return (classes, features) weights and intercepts to add to (scans, classes) `scores`.

    They minimise the log loss, in which each class that has scans counts alike, plus their squares
    over twice `variance`. That is the most probable correction under a Gaussian prior.
    """
    design = np.column_stack([features, np.ones(len(features))]).astype(np.float32)
    wanted, importance = np.eye(scores.shape[1])[targets], _importance(targets)[:, None]

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        terms = flat.reshape(scores.shape[1], -1).astype(np.float32)
        logs = log_softmax(scores + design @ terms.T, axis=1)
        slope = (importance * (np.exp(logs) - wanted)).T.astype(np.float32) @ design
        value = flat @ flat / (2 * variance) - (importance * wanted * logs).sum()
        return float(value), slope.ravel() + flat / variance

    start = np.zeros(scores.shape[1] * design.shape[1])
    options = {"maxiter": _MAX_ITERATIONS, "ftol": 1e-7}
    terms = minimize(loss, start, jac=True, method="L-BFGS-B", options=options).x
    terms = terms.reshape(scores.shape[1], -1)
    return terms[:, :-1], terms[:, -1]
