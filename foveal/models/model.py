"""A trained model: a recipe, its fitted state, and its calibration."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import median

import numpy as np

from foveal.io.arrays import Arrays
from foveal.io.picture import Picture
from foveal.models.calibration import probabilities
from foveal.models.protocols import (
    Explains,
    FittedState,
    Method,
    SelectsFeatures,
    ShowsAlignment,
    Trainable,
    Votes,
)
from foveal.models.recipe import Recipe
from foveal.models.results import Evidence, ScanResult, VolumeResult, probabilities_of, scores_of
from foveal.models.voting import majority_vote


@dataclass(frozen=True)
class Model:
    """Everything needed to score a scan. It holds no path or patient."""

    recipe: Recipe
    state: FittedState
    temperature: float | None = None
    """Of the softmax that turns scores into probabilities. None if it was not calibrated."""

    @property
    def classes(self) -> tuple[str, ...]:
        return self.state.classes

    @cached_property
    def method(self) -> Method:
        return self.recipe.build(self.state)

    def predict(self, pictures: Iterable[Picture]) -> list[ScanResult]:
        """Return a result for each picture. Raises `ScanError` if one cannot be used."""
        return self._calibrated(self.method.predict(pictures))

    def predict_described(self, descriptions: Iterable[Arrays]) -> list[ScanResult]:
        """As `predict`, from what a trainable method's `describe` gave."""
        return self.predict_encoded(self._trainable.features(descriptions))

    def predict_encoded(self, features: Arrays) -> list[ScanResult]:
        """As `predict`, from a trainable method's stacked features."""
        return self._calibrated(self._trainable.classify(features))

    def vote(self, scans: Sequence[ScanResult], failed: int = 0) -> VolumeResult:
        """Decide on a volume from its scans, in their order. `failed` more have no result."""
        scores = scores_of(scans)
        majority = majority_vote(scores, probabilities_of(scans))
        vote = self.method.vote(scans) if isinstance(self.method, Votes) else majority
        missing = f"{failed} of {failed + len(scans)} scans failed" if failed else None
        return VolumeResult(
            scores.mean(axis=0),
            "; ".join(filter(None, (vote.review, missing))) or None,
            _median(scan.quality for scan in scans),
            _median(scan.unfamiliarity for scan in scans),
            vote.probabilities,
            voted=vote.winner,
            majority=majority.winner,
        )

    def evidence(self, picture: Picture) -> Evidence | None:
        """Split the picture's scores among its patches, if the method can."""
        return self.method.evidence(picture) if isinstance(self.method, Explains) else None

    def alignment_steps(self, picture: Picture) -> dict[str, np.ndarray]:
        """Return images of the method's alignment by title, if it can draw any."""
        method = self.method
        return method.alignment_steps(picture) if isinstance(method, ShowsAlignment) else {}

    def selected_features(self) -> list[str]:
        """Name the features that fitting chose, if the method makes such a choice."""
        method = self.method
        return method.selected_features() if isinstance(method, SelectsFeatures) else []

    @property
    def _trainable(self) -> Trainable:
        if not isinstance(self.method, Trainable):
            raise TypeError(f"the method {self.recipe.method} predicts only from pictures")
        return self.method

    def _calibrated(self, results: list[ScanResult]) -> list[ScanResult]:
        if self.temperature is None:
            return results
        chances = probabilities(scores_of(results), self.temperature)
        return [replace(r, probabilities=row) for r, row in zip(results, chances, strict=True)]


def _median(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return median(known) if known else None
