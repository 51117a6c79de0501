"""What a method must do, and what else it may do.

Only `Method` is required. Tasks, estimators and reports ask with `isinstance` for the others. A
method is built with its fitted state, so none of its calls takes that again.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol, Self, runtime_checkable

import numpy as np

from foveal.io.arrays import Arrays, stack
from foveal.io.picture import Picture
from foveal.models.results import Evidence, ScanResult
from foveal.models.review import CONDITION
from foveal.models.voting import Vote


@dataclass(frozen=True, eq=False)
class FittedState:
    """What a method has learnt, as named arrays. A part is empty until it has been fitted."""

    classes: tuple[str, ...] = ()
    dictionary: Arrays = field(default_factory=dict)
    """Learnt without labels, or taken over from the model that is adapted."""
    classifier: Arrays = field(default_factory=dict)
    thresholds: Arrays = field(default_factory=dict)
    """For votes and review. Those that need held-out scores are absent with too few patients."""


@dataclass(frozen=True, eq=False)
class Training:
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
    inner: bool = False
    """Whether the fit serves only an inner fold, so that a costly search may be shortened."""

    def subset(self, rows: np.ndarray) -> Self:
        return replace(
            self,
            features={name: values[rows] for name, values in self.features.items()},
            targets=self.targets[rows],
            groups=self.groups[rows],
            volumes=self.volumes[rows],
        )


class Method(Protocol):
    def predict(self, pictures: Iterable[Picture]) -> list[ScanResult]:
        """Return a result for each picture, which must not depend on the other pictures.

        Raises `ScanError` if one of them cannot be used.
        """


@runtime_checkable
class LearnsDictionary(Protocol):
    """A `Trainable` whose features are its descriptions coded over a learnt dictionary."""

    def fit_dictionary(self, descriptions: Sequence[Callable[[], Arrays]], seed: int) -> Arrays:
        """Return `FittedState.dictionary`. Each item loads one training scan's description."""

    def encode(self, description: Arrays, training: bool) -> Arrays:
        """Return one scan's features. Those for `training` may include augmentations."""


class Trainable(ABC):
    """A `Method` in steps, so that a cluster can cache descriptions and fit each fold on them."""

    @abstractmethod
    def describe(self, picture: Picture) -> Arrays:
        """Return all that later steps need of one picture, or raise `ScanError`.

        If that includes a `review.condition`, models give a quality and an unfamiliarity.
        """

    @abstractmethod
    def fit(self, training: Training) -> Arrays:
        """Return `FittedState.classifier`."""

    @abstractmethod
    def classify(self, features: Arrays) -> list[ScanResult]:
        """Return a result for each row of stacked features, whether made for training or not."""

    def features(self, descriptions: Iterable[Arrays], training: bool = False) -> Arrays:
        """Return stacked features. Without a dictionary, they are the descriptions themselves."""
        if isinstance(self, LearnsDictionary):
            kept = (
                {name: d[name] for name in CONDITION if name in d} | self.encode(d, training)
                for d in descriptions
            )
            return stack(list(kept))
        return stack(list(descriptions))

    def predict(self, pictures: Iterable[Picture]) -> list[ScanResult]:
        return self.classify(self.features(map(self.describe, pictures)))


@runtime_checkable
class FitsThresholds(Protocol):
    def fit_thresholds(self, training: Training, held_out_scores: np.ndarray) -> Arrays:
        """Return `FittedState.thresholds`, from the (scans, classes) scores of inner folds.

        Not called if there are too few patients for inner folds.
        """


@runtime_checkable
class Adapts(Protocol):
    """A fitted `Trainable` that further training can start from."""

    def starting_point(self, temperature: float) -> Arrays:
        """Return the `FittedState.dictionary` of a model that is adapted from this one."""


@runtime_checkable
class SelectsFeatures(Protocol):
    def selected_features(self) -> list[str]:
        """Return the names of the features that fitting chose, if it made a choice."""


@runtime_checkable
class Votes(Protocol):
    """A method with a rule of its own for volumes. Any other goes by the majority of the scans."""

    def vote(self, scans: Sequence[ScanResult]) -> Vote:
        """Decide on a volume from its scans, which are in their order."""


@runtime_checkable
class Explains(Protocol):
    def evidence(self, picture: Picture) -> Evidence:
        """Split the picture's scores among its patches."""


@runtime_checkable
class ShowsAlignment(Protocol):
    def alignment_steps(self, picture: Picture) -> dict[str, np.ndarray]:
        """Return gray or RGB uint8 images by title. The last is the part that is described."""
