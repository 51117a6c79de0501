"""What a model says of one scan, and of one volume."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np

from foveal.io.arrays import Arrays


@dataclass(frozen=True, eq=False)
class ScanResult:
    scores: np.ndarray
    """(classes,); the highest wins."""
    review: str | None = None
    """A reason to doubt the class."""
    quality: float | None = None
    """Of the image, from 0 for a useless one to 1."""
    unfamiliarity: float | None = None
    """How unlike the training scans it is; above 1 is beyond the model's limit."""
    probabilities: np.ndarray | None = None
    """(classes,), if the model is calibrated."""

    @property
    def predicted(self) -> int:
        """The position of the predicted class."""
        return int(self.scores.argmax())

    def to_arrays(self) -> Arrays:
        return {name: np.asarray(value) for name, value in vars(self).items() if value is not None}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        values: dict[str, Any] = {name: a if a.ndim else a.item() for name, a in arrays.items()}
        return cls(**values)


@dataclass(frozen=True, eq=False, kw_only=True)
class VolumeResult(ScanResult):
    """Its scores are the mean of its scans', and its quality and unfamiliarity their median."""

    voted: int
    """The class that the method's rule chose. It need not have the highest mean score."""
    majority: int
    """The class of most of its scans."""

    @property
    def predicted(self) -> int:
        return self.voted


class Evidence(NamedTuple):
    """A scan's scores split among its patches: they equal `base + values.sum(axis=0)`."""

    centres: np.ndarray
    """(patches, 2) row and column in the picture."""
    sizes: np.ndarray
    """(patches, 2) height and width there."""
    values: np.ndarray
    """(patches, classes)."""
    base: np.ndarray


def scores_of(results: Sequence[ScanResult]) -> np.ndarray:
    """Return the (scans, classes) scores."""
    return np.array([result.scores for result in results], float)


def probabilities_of(results: Sequence[ScanResult]) -> np.ndarray | None:
    """Return the (scans, classes) probabilities, or None if the model is not calibrated."""
    rows = [result.probabilities for result in results]
    return None if any(row is None for row in rows) else np.array(rows)
