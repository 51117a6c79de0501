"""ROC and calibration curves, with a bounded number of points."""

import numpy as np

from foveal.evaluation.metrics import Outcomes, reliability

Points = list[tuple[float, float]]
_STEPS = 200


def roc_curve(outcomes: Outcomes, target: int) -> Points:
    """Return false and true positive rates of one class against the rest; none if one is absent."""
    positive = outcomes.truth == target
    if positive.all() or not positive.any():
        return []
    ranks = np.unique(-outcomes.ranking[:, target], return_inverse=True)[1]
    rates = [np.bincount(ranks, side).cumsum() / side.sum() for side in (~positive, positive)]
    points = np.vstack([[0, 0], np.column_stack(rates)])
    # A point is kept each time that either rate has gone a step further.
    kept = np.unique(np.floor(points * _STEPS).sum(axis=1), return_index=True)[1]
    return list(map(tuple, points[np.union1d(kept, [len(points) - 1])].tolist()))


def calibration_points(outcomes: Outcomes) -> list[tuple[int, float, float]]:
    return list(reliability(outcomes)) if outcomes.calibrated else []
