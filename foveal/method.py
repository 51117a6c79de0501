"""What a recipe does at each stage. Tasks and estimators both call this, so they agree."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from foveal.evaluation.vote import Vote, majority_vote
from foveal.io.arrays import Arrays
from foveal.picture import Picture

Encode = Callable[[Arrays, bool], Arrays]
"""From one description, and whether it is for training, to arrays of fixed shapes."""


class Training(NamedTuple):
    """The scans to learn from. Every array has a row for each."""

    features: Arrays
    targets: np.ndarray
    """Positions in `classes`. A class may have no scan."""
    groups: np.ndarray
    """Scans with the same number are one patient's, and must share an inner fold."""
    volumes: np.ndarray
    classes: tuple[str, ...]
    seed: int
    positive: str | None = None
    """The class that the user has named as positive."""

    def subset(self, rows: np.ndarray) -> "Training":
        features = {name: values[rows] for name, values in self.features.items()}
        kept = self.targets[rows], self.groups[rows], self.volumes[rows]
        return Training(features, *kept, self.classes, self.seed, self.positive)


class Assessment(NamedTuple):
    """How far a scan's class can be trusted."""

    quality: float | None = None
    """From 0, useless, to 1."""
    unfamiliarity: float | None = None
    """How unlike the training scans it is; above 1 is beyond the model's limit."""
    review: str | None = None


class Judged(NamedTuple):
    """What a model says of some scans."""

    scores: np.ndarray
    probabilities: np.ndarray | None
    """None for a model of format 1, which was not calibrated."""
    assessments: list[Assessment]

    def subset(self, rows: slice) -> "Judged":
        probabilities = None if self.probabilities is None else self.probabilities[rows]
        return Judged(self.scores[rows], probabilities, self.assessments[rows])


class Evidence(NamedTuple):
    """A scan's scores split among its patches: they equal `base + values.sum(axis=0)`."""

    centres: np.ndarray
    """(patches, 2) row and column in the original image."""
    sizes: np.ndarray
    """(patches, 2) height and width there."""
    values: np.ndarray
    """(patches, classes)."""
    base: np.ndarray


class Method(ABC):
    """Features come stacked, a row for each scan, and no row's result may depend on another."""

    holds_samples = False
    """Whether `fit`'s arrays contain training images or their features."""

    @abstractmethod
    def describe(self, picture: Picture) -> Arrays:
        """Return all that later stages need of one image, or raise `ScanError`."""

    def fit_dictionary(
        self, descriptions: Sequence[Callable[[], Arrays]], seed: int | None
    ) -> np.ndarray:
        """Learn from the training scans without their labels, if the recipe `has_dictionary`."""
        raise NotImplementedError

    def encoder(self, dictionary: np.ndarray | None) -> Encode:
        """`scores` and `assess` must accept features made for training too."""
        return lambda description, training: description

    @abstractmethod
    def fit(self, training: Training) -> Arrays:
        """Return the classifier. The names header, dictionary and temperature are taken."""

    def fit_inner(self, training: Training, fitted: Arrays) -> Arrays:
        """Return what `scores` needs, for part of the scans to which `fitted` was fitted."""
        return self.fit(training)

    def refine(self, training: Training, held_out: Judged, fitted: Arrays) -> Arrays:
        """Return more arrays, learned from inner folds. Too few patients leave it uncalled.

        `held_out` has no assessments.
        """
        return {}

    @abstractmethod
    def scores(self, features: Arrays, fitted: Arrays) -> np.ndarray:
        """Return (scans, classes) scores; the highest wins."""

    def assess(
        self, features: Arrays, scores: np.ndarray, fitted: Arrays, classes: Sequence[str]
    ) -> list[Assessment]:
        return [Assessment()] * len(scores)

    def vote(self, volume: Judged, fitted: Arrays, classes: Sequence[str]) -> Vote:
        """Decide on a volume from its scans, which are in their order."""
        return majority_vote(volume.scores, volume.probabilities)

    def details(self, fitted: Arrays) -> dict[str, list[str]]:
        """Name what fitting has chosen, such as features, for the user to read."""
        return {}

    def evidence(
        self, picture: Picture, dictionary: np.ndarray | None, fitted: Arrays
    ) -> Evidence | None:
        """Split the scores among patches, if the method allows that."""
        return None

    @abstractmethod
    def alignment_steps(self, picture: Picture) -> dict[str, np.ndarray]:
        """Return gray or RGB uint8 images of the way to the described part, by title."""
