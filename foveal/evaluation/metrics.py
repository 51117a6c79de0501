"""Metrics of stored predictions, under any weighting of their patients."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from foveal.evaluation.classes import class_called

CALIBRATION_BINS = 10
SUBJECT_BITS = 32
"""The low bits of a subject are its id, and the others its repeat."""


@dataclass(frozen=True)
class Outcomes:
    """Labelled predictions of one level. Every array has a row for each."""

    classes: tuple[str, ...]
    truth: np.ndarray
    """Positions in `classes`, as is `predicted`."""
    predicted: np.ndarray
    scores: np.ndarray
    probabilities: np.ndarray
    """NaN where the model gave none."""
    patients: np.ndarray
    """Those who share an image have one number."""
    folds: np.ndarray
    subjects: np.ndarray
    """Tells which scan or volume of which repeat it is, in any run on the dataset."""

    @property
    def repeats(self) -> np.ndarray:
        return self.subjects >> SUBJECT_BITS

    @property
    def calibrated(self) -> bool:
        return not np.isnan(self.probabilities).any()

    @property
    def ranking(self) -> np.ndarray:
        """What ROC curves are drawn from."""
        return self.probabilities if self.calibrated else self.scores

    @property
    def present(self) -> list[int]:
        return np.flatnonzero(np.bincount(self.truth)).tolist()

    def position(self, name: str) -> int:
        """Return the position of a class, in whatever case its name is given."""
        return self.classes.index(class_called(name, self.classes))

    def subset(self, rows: np.ndarray) -> Self:
        return type(self)(self.classes, *(getattr(self, f.name)[rows] for f in fields(self)[1:]))

    def confusion(self) -> np.ndarray:
        """Return the counts by truth and predicted class."""
        size = len(self.classes)
        return np.bincount(self.truth * size + self.predicted, minlength=size**2).reshape(size, -1)


def metrics(outcomes: Outcomes) -> dict[str, float]:
    """Return every metric that is defined. Averages are over the classes present in the truth."""
    values = Weighted(outcomes)(np.ones((len(outcomes.truth), 1), np.float32))
    found = {name: float(value[0]) for name, value in values.items() if not np.isnan(value[0])}
    return found | ({"ece": calibration_error(outcomes)} if outcomes.calibrated else {})


class Weighted:
    """Computes metrics for many weightings at once: (outcomes, weightings) to a value each."""

    def __init__(self, outcomes: Outcomes) -> None:
        self._outcomes = outcomes
        classes = np.array(outcomes.present)[:, None]
        actual, called = outcomes.truth == classes, outcomes.predicted == classes
        self._marks = np.concatenate([actual, called, actual & called], dtype=np.float32)
        self._ranks = [_Ranks(outcomes.ranking[:, k], outcomes.truth == k) for k in classes[:, 0]]
        wanted = outcomes.truth[:, None] == np.arange(len(outcomes.classes))
        self._squared_errors = ((outcomes.probabilities - wanted) ** 2).sum(axis=1)

    def __call__(self, weights: np.ndarray) -> dict[str, np.ndarray]:
        actual, called, right = np.split((self._marks @ weights).astype(float), 3)
        total = actual.sum(axis=0)
        with np.errstate(invalid="ignore", divide="ignore"):
            by_class = {
                "sensitivity": right / actual,
                "specificity": 1 - (called - right) / (total - actual),
                "auc": np.array([ranks.auc(weights) for ranks in self._ranks]),
            }
            f1 = np.where(actual > 0, 2 * right / (actual + called), np.nan)
            values = {
                "accuracy": right.sum(axis=0) / total,
                "balanced_accuracy": _mean(by_class["sensitivity"]),
                "macro_f1": _mean(f1),
                "auc": _mean(by_class["auc"]),
                "brier": self._squared_errors.astype(np.float32) @ weights / total,
            }
        for name, rows in by_class.items():
            for k, row in zip(self._outcomes.present, rows, strict=True):
                values[f"{name}_{self._outcomes.classes[k]}"] = row
        return values


class _Ranks:
    """One class against the rest: how many negatives lie below, and up to, each positive."""

    def __init__(self, scores: np.ndarray, positive: np.ndarray) -> None:
        self._positives, negatives = np.flatnonzero(positive), np.flatnonzero(~positive)
        self._negatives = negatives[np.argsort(scores[negatives])]
        self._edges = [
            np.searchsorted(scores[self._negatives], scores[positive], side)
            for side in ("left", "right")
        ]

    def auc(self, weights: np.ndarray) -> np.ndarray:
        below = np.zeros((len(self._negatives) + 1, weights.shape[1]), np.float32)
        np.cumsum(weights[self._negatives], axis=0, out=below[1:])
        positives, beaten = weights[self._positives], below[self._edges[0]] + below[self._edges[1]]
        pairs = 2 * positives.sum(axis=0, dtype=float) * below[-1]
        return np.einsum("ij,ij->j", positives, beaten, dtype=float) / pairs


def _mean(rows: np.ndarray) -> np.ndarray:
    return np.nansum(rows, axis=0) / (~np.isnan(rows)).sum(axis=0)


def reliability(outcomes: Outcomes) -> Iterator[tuple[int, float, float]]:
    """Yield the count, mean confidence and accuracy of each tenth of confidence that has any."""
    confidence = outcomes.probabilities[np.arange(len(outcomes.truth)), outcomes.predicted]
    edges = np.linspace(0, 1, CALIBRATION_BINS + 1)[1:-1]
    bins, right = np.searchsorted(edges, confidence), outcomes.truth == outcomes.predicted
    for members in (bins == number for number in np.unique(bins)):
        yield int(members.sum()), float(confidence[members].mean()), float(right[members].mean())


def calibration_error(outcomes: Outcomes) -> float:
    """Return the expected calibration error: how far confidence is from accuracy, on average."""
    gaps = (count * abs(claimed - met) for count, claimed, met in reliability(outcomes))
    return sum(gaps) / len(outcomes.truth)
