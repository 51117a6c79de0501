"""From scores to probabilities, by one temperature (Guo et al. 2017). The best class stays best."""

import numpy as np

_LOG_RANGE = 6.0


def probabilities(scores: np.ndarray, temperature: float) -> np.ndarray:
    """Return the softmax of (scans, classes) `scores` divided by `temperature`.

    >>> probabilities(np.array([[0.0, np.log(3)]]), temperature=1).round(2).tolist()
    [[0.25, 0.75]]
    """
    from scipy.special import softmax

    return np.asarray(softmax(scores / temperature, axis=1))


def fit_temperature(scores: np.ndarray, targets: np.ndarray) -> float:
    """Return the temperature with the least log loss on held-out `scores`.

    As in Platt's method the targets are softened by one imagined error, so that a few scans that
    are all right do not give certainty.
    """
    from scipy.optimize import brentq

    count, classes = scores.shape
    doubt = 1 / (count + 2)
    wanted = np.full(scores.shape, doubt / (classes - 1))
    wanted[np.arange(count), targets] = 1 - doubt

    def overconfidence(log_temperature: float) -> float:
        """The loss's slope in 1 / temperature. The loss is convex, so its root is the minimum."""
        return float(((probabilities(scores, np.exp(log_temperature)) - wanted) * scores).sum())

    low, high = np.log(np.ptp(scores, axis=1).mean() or 1) + np.array([-1, 1]) * _LOG_RANGE
    if overconfidence(high) > 0:  # the scores are no better than chance
        return float(np.exp(high))
    if overconfidence(low) <= 0:
        return float(np.exp(low))
    return float(np.exp(brentq(overconfidence, low, high)))
