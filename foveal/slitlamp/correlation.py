"""Haralick's maximal correlation coefficient, by Lanczos's method.

A full eigendecomposition would take longer than the other 37 features together.
"""

import numpy as np
from scipy.linalg.lapack import dsterf

from foveal.algorithms.jit import kernel

_STEPS = 64


def maximal_correlation(counts: np.ndarray, shares: np.ndarray) -> float:
    """Return the second singular value of P(i, j) / sqrt(p(i) p(j)), to about four decimals.

    `counts` is symmetric and proportional to P, and `shares` is p. Empty levels count for nothing.
    """
    used = np.flatnonzero(shares)
    span = slice(used[0], used[-1] + 1)
    roots = np.sqrt(shares[span])
    scales = np.divide(1, roots * np.sqrt(counts.sum()), np.zeros_like(roots), where=roots > 0)
    # The roots are the first singular vector, with a value of 1, so they are taken out.
    matrix = np.empty((len(roots),) * 2, np.float32)
    _deflated(counts[span, span], scales, roots, matrix)
    vectors = np.zeros((3, len(roots)), np.float32)
    vectors[1] = np.cos(np.arange(len(roots)) ** 2 * 2.399963)  # as good as random
    diagonal, beside = np.zeros((2, _STEPS))
    _tridiagonalise(matrix, vectors, diagonal, beside)
    return min(float(np.abs(dsterf(diagonal, beside[:-1])[0]).max()), 1.0)


@kernel
def _deflated(counts: np.ndarray, scales: np.ndarray, roots: np.ndarray, out: np.ndarray) -> None:
    for i in range(len(roots)):
        for j in range(len(roots)):
            out[i, j] = counts[i, j] * scales[i] * scales[j] - roots[i] * roots[j]


@kernel
def _dot(first: np.ndarray, second: np.ndarray) -> np.float32:
    total = np.float32(0)
    for i in range(len(first)):
        total += first[i] * second[i]
    return total


@kernel
def _tridiagonalise(
    matrix: np.ndarray, vectors: np.ndarray, diagonal: np.ndarray, beside: np.ndarray
) -> None:
    """Lost orthogonality only repeats eigenvalues, which does no harm to the largest."""
    before, current, following = vectors[0], vectors[1], vectors[2]
    length = np.sqrt(_dot(current, current))
    for step in range(len(diagonal)):
        for i in range(len(current)):
            current[i] /= length
        for i in range(len(current)):
            following[i] = _dot(matrix[i], current) - length * before[i]
        along = _dot(following, current)
        for i in range(len(current)):
            following[i] -= along * current[i]
        length = np.sqrt(_dot(following, following))
        diagonal[step], beside[step] = along, length
        if length < 1e-6:
            break
        before, current, following = current, following, before
