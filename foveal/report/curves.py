"""ROC and calibration curves, with a bounded number of points."""

import numpy as np
from sklearn import metrics

from foveal.evaluation.metrics import Outcomes, reliability

Points = list[tuple[float, float]]
_STEPS = 200


def roc_curve(outcomes: Outcomes, target: int) -> Points:
    """Return false and true positive rates of one class against the rest; none if one is absent."""
    positive = outcomes.truth == target
    if positive.all() or not positive.any():
        return []
    *rates, _ = metrics.roc_curve(positive, outcomes.ranking[:, target], drop_intermediate=False)
    points = np.column_stack(rates)
    # A point is kept each time that either rate has gone a step further.
    kept = np.unique(np.floor(points * _STEPS).sum(axis=1), return_index=True)[1]
    return list(map(tuple, points[np.union1d(kept, [len(points) - 1])].tolist()))


def calibration_points(outcomes: Outcomes) -> list[tuple[int, float, float]]:
    return list(reliability(outcomes)) if outcomes.calibrated else []
