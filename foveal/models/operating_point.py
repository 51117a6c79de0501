"""Lowering the healthy score until a wanted share of diseased volumes is called diseased."""

import math
from collections.abc import Callable

import numpy as np

from foveal.errors import InputError

_BISECTIONS = 16


def require_enough_volumes(diseased: int, sensitivity: float) -> None:
    """It takes 19 diseased volumes to promise 0.95, and 99 to promise 0.99."""
    if diseased < (fewest := math.ceil(round(sensitivity / (1 - sensitivity), 9))):
        raise InputError(
            f"a sensitivity of {sensitivity:g} needs {fewest} diseased volumes to fit on, and "
            f"there are {diseased}"
        )


def fit_operating_point(
    volumes: list[np.ndarray], healthy: int, vote: Callable[[np.ndarray], int], sensitivity: float
) -> float:
    """Return what to subtract from the healthy score, given diseased volumes' held-out scores.

    It is the split-conformal choice: of n volumes' own least shifts, the one of rank
    `sensitivity` times (n + 1), which a new volume then stays under at least that often.
    """
    require_enough_volumes(len(volumes), sensitivity)
    shifts = sorted(_least_shift(scores, healthy, vote) for scores in volumes)
    return shifts[math.ceil(round(sensitivity * (len(shifts) + 1), 9)) - 1]


def _least_shift(scores: np.ndarray, healthy: int, vote: Callable[[np.ndarray], int]) -> float:
    is_healthy = np.arange(scores.shape[1]) == healthy
    leads = scores[:, healthy] - scores[:, ~is_healthy].max(axis=1)
    if len(scores) == 1:
        return float(leads[0])
    # A method's own threshold for volumes may put the answer beyond every scan's lead.
    low, high = np.array([-1, 1]) * (4 * np.abs(leads).max() + 1)
    for _ in range(_BISECTIONS):
        middle = (low + high) / 2
        missed = vote(scores - middle * is_healthy) == healthy
        low, high = (middle, high) if missed else (low, middle)
    return float(high)
