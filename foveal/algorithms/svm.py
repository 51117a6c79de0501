"""One-against-all linear SVMs by dual coordinate descent (Hsieh et al. 2008).

Time is linear in the number of samples, and features are read as they are stored, bytes included:
a general solver would first copy them into a matrix eight to sixteen times the size.
"""

import warnings
from typing import NamedTuple

import cv2
import numpy as np

from foveal.algorithms.jit import aligned_zeros, kernel

_TOLERANCE = 1e-3
_MAX_EPOCHS = 1000


class LinearSvms(NamedTuple):
    weights: np.ndarray
    """(classes, features)."""
    intercepts: np.ndarray
    """(classes,)."""


def fit_svms(
    features: np.ndarray,
    targets: np.ndarray,
    class_count: int,
    C: float = 10.0,
    scales: np.ndarray | None = None,
    rows: np.ndarray | None = None,
) -> LinearSvms:
    """Fit one SVM a class. Warns if the solver does not converge.

    `features` is (samples, features), bytes or float32; if `scales` is given, each row counts as
    multiplied by its scale. `targets` holds class numbers from 0. If `rows` is given, only those
    samples count, and they are not copied. Each SVM minimises
    (|w|^2 + b^2) / 2 + C * sum(max(0, 1 - y (w . (x - mean) + b))^2): liblinear's squared hinge, on
    centred features, where it converges many times sooner.
    """
    if features.dtype not in (np.uint8, np.int8):
        features = features.astype(np.float32, copy=False)
    features = np.ascontiguousarray(features)
    samples, length = features.shape
    scales = np.ones(samples, np.float32) if scales is None else scales.astype(np.float32)
    rows = np.arange(samples) if rows is None else rows
    mean = aligned_zeros((length,))
    offsets, curvatures = np.zeros((2, samples))
    _measure(rows, features, scales, mean, offsets, curvatures)

    signs = np.where(np.asarray(targets)[:, None] == np.arange(class_count), 1.0, -1.0)
    duals = np.zeros((samples, class_count))
    slack = np.zeros((samples, class_count))
    weights = aligned_zeros((class_count, length))
    intercepts = np.zeros(class_count)
    problem = (features, scales, offsets, curvatures, signs, 0.5 / C, float(mean @ mean))
    solution = (duals, slack, weights, intercepts, np.zeros(class_count))
    rng = np.random.default_rng(0)
    skip_beyond = np.inf
    for _ in range(_MAX_EPOCHS):
        worst = _epoch(rng.permutation(rows), skip_beyond, *problem, *solution)
        if worst < _TOLERANCE and skip_beyond == np.inf:
            break
        # Samples well outside the margin are passed over, until a last epoch checks them all.
        skip_beyond = np.inf if worst < _TOLERANCE else worst
    else:
        from sklearn.exceptions import ConvergenceWarning

        message = f"the SVMs did not converge in {_MAX_EPOCHS:,} epochs: try a C below {C:g}"
        warnings.warn(message, ConvergenceWarning, stacklevel=2)
    weights -= (intercepts[:, None] * mean).astype(np.float32)
    return LinearSvms(weights, (intercepts - weights @ mean).astype(np.float32))


def svm_scores(features: np.ndarray, weights: np.ndarray, intercepts: np.ndarray) -> np.ndarray:
    """Return (samples, classes) signed scores. Those of a sample do not depend on the rest."""
    # One matrix product would round differently with the number of samples.
    rows = [weights @ row for row in np.asarray(features, np.float32)]
    return np.reshape(rows, (len(features), len(weights))) + intercepts


def unit_scales(features: np.ndarray) -> np.ndarray:
    """Return the float32 factor that brings each row of (samples, features) to unit length."""
    return 1 / np.array([cv2.norm(row) or 1 for row in features], np.float32)


def unit_features(features: np.ndarray) -> np.ndarray:
    """Return (samples, features) bytes as float32 rows of unit length."""
    return features * unit_scales(features)[:, None]


@kernel
def _dot(row: np.ndarray, weights: np.ndarray) -> np.float32:
    product = np.float32(0)
    for i in range(len(row)):
        product += np.float32(row[i]) * weights[i]
    return product


@kernel
def _add_scaled(row: np.ndarray, factor: np.float32, weights: np.ndarray) -> None:
    for i in range(len(row)):
        weights[i] += factor * np.float32(row[i])


@kernel
def _measure(
    rows: np.ndarray,
    features: np.ndarray,
    scales: np.ndarray,
    mean: np.ndarray,
    offsets: np.ndarray,
    curvatures: np.ndarray,
) -> None:
    """Find the mean row, each row's product with it, and each centred row's squared length."""
    for sample in rows:
        _add_scaled(features[sample], np.float32(scales[sample] / len(rows)), mean)
    for sample in rows:
        row, energy = features[sample], np.float32(0)
        for i in range(len(row)):
            centred = scales[sample] * np.float32(row[i]) - mean[i]
            energy += centred * centred
        offsets[sample] = scales[sample] * _dot(row, mean)
        curvatures[sample] = energy


@kernel
def _epoch(
    order: np.ndarray,
    skip_beyond: float,
    features: np.ndarray,
    scales: np.ndarray,
    offsets: np.ndarray,
    curvatures: np.ndarray,
    signs: np.ndarray,
    ridge: float,
    mean_energy: float,
    duals: np.ndarray,
    slack: np.ndarray,
    weights: np.ndarray,
    intercepts: np.ndarray,
    weights_on_mean: np.ndarray,
) -> float:
    """Optimise each dual variable once, and return the largest projected gradient met.

    Centring is implicit: the true weights are `weights - intercept * mean`.
    """
    worst = 0.0
    for sample in order:
        row = features[sample]
        for k in range(len(weights)):
            dual, sign = duals[sample, k], signs[sample, k]
            if dual == 0 and slack[sample, k] > skip_beyond:
                continue
            score = scales[sample] * _dot(row, weights[k]) - weights_on_mean[k]
            score += intercepts[k] * (1 + mean_energy - offsets[sample])
            gradient = sign * score - 1 + ridge * dual
            slack[sample, k] = gradient
            if dual == 0 and gradient >= 0:
                continue
            worst = max(worst, abs(gradient))
            duals[sample, k] = max(dual - gradient / (curvatures[sample] + 1 + ridge), 0.0)
            change = sign * (duals[sample, k] - dual)
            _add_scaled(row, np.float32(change * scales[sample]), weights[k])
            intercepts[k] += change
            weights_on_mean[k] += change * offsets[sample]
    return worst
