"""From the scores of B-scans to the class of their volume."""

from typing import NamedTuple

import numpy as np


class Vote(NamedTuple):
    winner: int
    review: str | None = None
    """A reason to doubt it."""
    probabilities: np.ndarray | None = None


def majority_vote(scores: np.ndarray, probabilities: np.ndarray | None = None) -> Vote:
    """Return the class that most rows of (scans, classes) `scores` rank first.

    The paper leaves ties open; here the tied class with the largest summed score wins. The
    volume's probabilities are the mean of its scans'.

    >>> majority_vote(np.array([[0.1, 0.0], [0.1, 0.0], [-5.0, 5.0]]))[:2]
    (0, None)
    >>> majority_vote(np.array([[0.1, 0.0], [-5.0, 5.0]]))[:2]
    (1, 'tied vote')
    """
    votes = np.bincount(scores.argmax(axis=1), minlength=scores.shape[1])
    leaders = np.flatnonzero(votes == votes.max())
    return Vote(
        int(leaders[scores.sum(axis=0)[leaders].argmax()]),
        "tied vote" if len(leaders) > 1 else None,
        None if probabilities is None else probabilities.mean(axis=0),
    )
