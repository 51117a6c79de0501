"""From the scores of B-scans to the class of their volume."""

from typing import NamedTuple

import numpy as np


class Vote(NamedTuple):
    winner: int
    tied: bool


def majority_vote(scores: np.ndarray) -> Vote:
    """Return the class that most rows of (scans, classes) `scores` rank first.

    The paper leaves ties open; here the tied class with the largest summed score wins.

    >>> majority_vote(np.array([[0.1, 0.0], [0.1, 0.0], [-5.0, 5.0]]))
    Vote(winner=0, tied=False)
    >>> majority_vote(np.array([[0.1, 0.0], [-5.0, 5.0]]))
    Vote(winner=1, tied=True)
    """
    votes = np.bincount(scores.argmax(axis=1), minlength=scores.shape[1])
    leaders = np.flatnonzero(votes == votes.max())
    return Vote(int(leaders[scores.sum(axis=0)[leaders].argmax()]), len(leaders) > 1)
