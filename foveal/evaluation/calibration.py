"""From scores to probabilities, by one temperature (Guo et al. 2017). The best class stays best."""

import numpy as np

_LOG_RANGE = 6.0
_HALVINGS = 40


def probabilities(scores: np.ndarray, temperature: float) -> np.ndarray:
    """Return the softmax of (scans, classes) `scores` divided by `temperature`.

    >>> probabilities(np.array([[0.0, np.log(3)]]), temperature=1).round(2).tolist()
    [[0.25, 0.75]]
    """
    odds = np.exp((scores - scores.max(axis=1, keepdims=True)) / temperature)
    return odds / odds.sum(axis=1, keepdims=True)


def fit_temperature(scores: np.ndarray, targets: np.ndarray) -> float:
    """Return the temperature with the least log loss on held-out `scores`.

    As in Platt's method the targets are softened by one imagined error, so that a few scans that
    are all right do not give certainty.
    """
    count, classes = scores.shape
    doubt = 1 / (count + 2)
    wanted = np.full(scores.shape, doubt / (classes - 1))
    wanted[np.arange(count), targets] = 1 - doubt
    # The loss is convex in 1 / temperature, so the sign of its slope leads to the minimum.
    low, high = np.log(np.ptp(scores, axis=1).mean() or 1) + np.array([-1, 1]) * _LOG_RANGE
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        too_sure = ((probabilities(scores, np.exp(middle)) - wanted) * scores).sum() > 0
        low, high = (middle, high) if too_sure else (low, middle)
    return float(np.exp(middle))
