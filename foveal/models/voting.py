"""From the scores of B-scans to the class of their volume."""

from typing import NamedTuple

import numpy as np

_MIN_FITTING_VOLUMES = 5  # healthy ones, and as many diseased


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


class Run(NamedTuple):
    """Neighbouring scans, a disease, and by how much its score leads the healthy one there."""

    scans: slice
    disease: int
    lead: float


def strongest_run(scores: np.ndarray, healthy: int, length: int) -> Run:
    """Return the `length` neighbouring rows, or all if fewer, with the largest mean lead.

    >>> strongest_run(np.array([[1, 0], [0, 1], [0, 2], [1, 0]]), healthy=0, length=2)
    Run(scans=slice(1, 3, None), disease=1, lead=1.5)
    """
    length = min(length, len(scores))
    windows = np.lib.stride_tricks.sliding_window_view(scores - scores[:, [healthy]], length, 0)
    leads = windows.mean(axis=2)
    leads[:, healthy] = -np.inf
    start, disease = map(int, np.unravel_index(leads.argmax(), leads.shape))
    return Run(slice(start, start + length), disease, float(leads[start, disease]))


def run_vote(
    scores: np.ndarray,
    probabilities: np.ndarray | None,
    healthy: int,
    length: int,
    threshold: float = 0,
) -> Vote:
    """Call a volume diseased if a disease leads by more than `threshold` over a run of scans.

    A lesion shows on neighbouring scans, which may be few, while errors are scattered. Of the
    diseases, the one with the most lead summed over the scans where it leads wins. Probabilities
    are the mean over that disease's strongest run, or for a healthy volume over all scans.

    >>> scores = np.array([[1.0, 0.0]] * 6 + [[0.0, 1.0]] * 3)
    >>> run_vote(scores, None, healthy=0, length=3).winner, majority_vote(scores).winner
    (1, 0)
    """
    run = strongest_run(scores, healthy, length)
    winner, deciding, review = healthy, slice(None), None
    if run.lead > threshold:
        totals = np.maximum(scores - scores[:, [healthy]], 0).sum(axis=0)
        winner = int(totals.argmax()) if totals.any() else run.disease
        deciding = strongest_run(scores[:, [healthy, winner]], 0, length).scans
    elif (diseased := int((scores.argmax(axis=1) != healthy).sum())) >= min(2, len(scores) / 4):
        review = f"{diseased} of {len(scores)} scans look diseased"
    return Vote(winner, review, None if probabilities is None else probabilities[deciding].mean(0))


def fit_run_threshold(leads: np.ndarray, diseased: np.ndarray) -> float:
    """Return the threshold with the best balanced accuracy on volumes' held-out strongest leads.

    Of equally good ones the nearest to 0 wins, and it is 0 unless there are 5 healthy and 5
    diseased volumes. Any other lies half way between two leads.
    """
    if min(diseased.sum(), (~diseased).sum()) < _MIN_FITTING_VOLUMES:
        return 0.0
    ordered = np.unique(leads)
    candidates = np.append(0, (ordered[1:] + ordered[:-1]) / 2)
    candidates = candidates[np.argsort(np.abs(candidates), kind="stable")]
    called = leads > candidates[:, None]
    merit = called[:, diseased].mean(axis=1) - called[:, ~diseased].mean(axis=1)
    return float(candidates[merit.argmax()])
