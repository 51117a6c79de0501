"""95% intervals from a bootstrap over patients, whose scans are not independent."""

from collections import defaultdict
from collections.abc import Callable
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from foveal.evaluation.metrics import Outcomes, Weighted, metrics

COMPARED = ("accuracy", "balanced_accuracy", "macro_f1", "auc")
_Z = NormalDist().inv_cdf(0.975)
_RESAMPLES, _FEWEST_RESAMPLES = 1000, 200
_WEIGHTS_IN_ALL, _WEIGHTS_AT_ONCE = 10_000_000, 500_000


class Estimate(NamedTuple):
    value: float
    low: float | None = None
    high: float | None = None


def estimates(outcomes: Outcomes) -> dict[str, Estimate]:
    """Return each metric with its interval. The calibration error, being biased, has none.

    A bootstrap cannot imagine errors that it has not seen. Where an interval reaches 0 or 1 or has
    no width, it is widened to Wilson's with one trial for each patient.
    """
    resampled = _bootstrap(outcomes.patients, Weighted(outcomes))
    patients, trials = len(set(outcomes.patients.tolist())), _trials(outcomes)
    found = {}
    for name, value in metrics(outcomes).items():
        found[name] = Estimate(value)
        if name not in resampled or (name == "brier" and patients < 2):
            continue
        count = trials.get(name, patients)
        low, high = _percentiles(resampled[name], count)
        if name != "brier" and (min(low, 1 - high, high - low) < 1e-9):
            wide = wilson(value, count)
            low, high = min(low, wide[0]), max(high, wide[1])
        found[name] = Estimate(value, min(low, value), max(high, value))
    return found


def paired_differences(first: Outcomes, second: Outcomes) -> dict[str, Estimate]:
    """Return `second` minus `first`, on what both scored and with the same patients drawn."""
    _, ours, theirs = np.intersect1d(first.subjects, second.subjects, return_indices=True)
    if not len(ours):
        return {}
    sides = Weighted(first.subset(ours)), Weighted(second.subset(theirs))

    def difference(weights: np.ndarray) -> dict[str, np.ndarray]:
        before, after = (side(weights) for side in sides)
        return {name: after[name] - before[name] for name in COMPARED}

    patients = first.patients[ours]
    resampled, count = _bootstrap(patients, difference), len(set(patients.tolist()))
    return {
        name: Estimate(
            float(value[0]), *(_percentiles(resampled[name], count) if count > 1 else ())
        )
        for name, value in difference(np.ones((len(ours), 1), np.float32)).items()
        if not np.isnan(value[0])
    }


def wilson(proportion: float, trials: int) -> tuple[float, float]:
    """Return Wilson's 95% score interval.

    >>> [round(end, 3) for end in wilson(1.0, 15)]
    [0.796, 1.0]
    """
    pull = _Z**2 / trials
    reach = np.sqrt(pull * proportion * (1 - proportion) + pull**2 / 4)
    low, high = ((proportion + pull / 2 + sign * reach) / (1 + pull) for sign in (-1, 1))
    return max(float(low), 0.0), min(float(high), 1.0)


def _bootstrap(
    patients: np.ndarray, measure: Callable[[np.ndarray], dict[str, np.ndarray]]
) -> dict[str, np.ndarray]:
    # Numbered as they first occur, so that no interval depends on a database's ids.
    _, firsts, owners = np.unique(patients, return_index=True, return_inverse=True)
    owners, count = np.argsort(np.argsort(firsts))[owners], len(firsts)
    total = int(np.clip(_WEIGHTS_IN_ALL // len(patients), _FEWEST_RESAMPLES, _RESAMPLES))
    step = max(_WEIGHTS_AT_ONCE // len(patients), 8)
    rng, parts = np.random.default_rng(0), defaultdict(list)
    for start in range(0, total, step):
        size = min(step, total - start)
        drawn = rng.integers(count, size=(count, size)) * size + np.arange(size)
        times = np.bincount(drawn.ravel(), minlength=count * size).reshape(count, size)
        for name, values in measure(times.astype(np.float32)[owners]).items():
            parts[name].append(values)
    return {name: np.concatenate(values) for name, values in parts.items()}


def _percentiles(values: np.ndarray, count: int) -> tuple[float, float]:
    """Hesterberg's expanded percentiles: plain ones are too narrow with few patients."""
    from scipy.special import stdtrit  # Student's t; scipy.stats takes a second to import

    freedom = max(count - 1, 1)
    tail = NormalDist().cdf(-stdtrit(freedom, 0.975) * np.sqrt(count / freedom))
    low, high = np.quantile(values[~np.isnan(values)], [tail, 1 - tail])
    return float(low), float(high)


def _trials(outcomes: Outcomes) -> dict[str, int]:
    """Count the patients on whom a metric rests, where that is not all of them."""
    trials: dict[str, int] = {}
    for k in outcomes.present:
        name, member = outcomes.classes[k], outcomes.truth == k
        inside, outside = (len(set(outcomes.patients[side].tolist())) for side in (member, ~member))
        trials |= {f"sensitivity_{name}": inside, f"specificity_{name}": outside}
        trials[f"auc_{name}"] = min(inside, outside)
    return trials
