"""A trained model: a recipe, its fitted state, and its calibration."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import median
from typing import Self

import numpy as np

from foveal.errors import InputError
from foveal.io.arrays import Arrays
from foveal.io.picture import Picture
from foveal.models import review
from foveal.models.calibration import probabilities
from foveal.models.familiarity import Familiarity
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
    """Everything needed to score a scan. It holds no path or patient.

    Four of the state's thresholds are for this class, not for the method: the familiarity,
    `close_call`, the least `healthy_probability`, and the `operating_point`, which is
    subtracted from the healthy score. A model with none gets only the marks of its method.
    """

    recipe: Recipe
    state: FittedState
    temperature: float | None = None
    """Of the softmax that turns scores into probabilities. None if it was not calibrated."""
    answers: tuple[str, ...] | None = None
    """The classes that `limited_to` has left. They are not stored with the model."""

    @property
    def classes(self) -> tuple[str, ...]:
        return self.answers or self.state.classes

    def limited_to(self, classes: Iterable[str]) -> Self:
        """Return a model that answers only with these of its classes, in its own order.

        A scan that it would have given another class is marked for review.
        """
        wanted = set(classes)
        if len(wanted) < 2 or not wanted <= set(self.state.classes):
            raise InputError(f"give two or more of the classes {', '.join(self.state.classes)}")
        return replace(self, answers=tuple(name for name in self.state.classes if name in wanted))

    @cached_property
    def method(self) -> Method:
        return self.recipe.build(self.state)

    def predict(self, images: Iterable[Picture | np.ndarray]) -> list[ScanResult]:
        """Return a result for each picture or uint8 array, or raise `ScanError`."""
        pictures = map(Picture.of, images)
        if isinstance(self.method, Trainable):
            return self.predict_described(map(self.method.describe, pictures))
        return [self._decided(result) for result in self.method.predict(pictures)]

    def predict_proba(self, images: Iterable[Picture | np.ndarray]) -> np.ndarray:
        """Return (images, classes) probabilities, in the order of `classes`."""
        if (chances := probabilities_of(self.predict(images))) is None:
            raise InputError("this model had too few training patients to give probabilities")
        return chances

    def features(self, images: Iterable[Picture | np.ndarray]) -> np.ndarray:
        """Return the (images, features) values that the classifier is given."""
        method, rows = self._trainable, []
        for picture in map(Picture.of, images):
            parts = method.features([method.describe(picture)])
            rows.append(
                max((v for k, v in parts.items() if k not in review.CONDITION), key=np.size).ravel()
            )
        return np.array(rows, np.float32)

    def predict_described(self, descriptions: Iterable[Arrays]) -> list[ScanResult]:
        """As `predict`, from what a trainable method's `describe` gave."""
        return self.predict_encoded(self._trainable.features(descriptions))

    def predict_encoded(self, features: Arrays) -> list[ScanResult]:
        """As `predict`, from a trainable method's stacked features."""
        results = self._trainable.classify(features)
        if "flaw" not in features:
            return list(map(self._decided, results))
        if familiarity := Familiarity.from_arrays(self.state.thresholds):
            values = familiarity.unfamiliarities(features["appearance"]).tolist()
            results = [replace(r, unfamiliarity=u) for r, u in zip(results, values, strict=True)]
        flaws, qualities = features["flaw"].astype(str).tolist(), features["quality"].tolist()
        return list(map(self._in_its_condition, results, flaws, qualities))

    def vote(self, scans: Sequence[ScanResult], failed: int = 0) -> VolumeResult:
        """Decide on a volume from its scans, in their order. `failed` more have no result."""
        scores, healthy = scores_of(scans), self.healthy
        majority = majority_vote(scores, probabilities_of(scans))
        vote = self._voter.vote(scans) if isinstance(self._voter, Votes) else majority
        reasons = [review.marked_scans(scans, vote.winner == healthy), vote.review]
        if "close_call" in self.state.thresholds:
            reasons.append(review.doubtful_vote(scans, vote, self.classes, healthy))
        if failed:
            reasons.append(f"{failed} of {failed + len(scans)} scans failed")
        return VolumeResult(
            scores.mean(axis=0),
            "; ".join(filter(None, reasons)) or None,
            _median(scan.quality for scan in scans),
            _median(scan.unfamiliarity for scan in scans),
            vote.probabilities,
            voted=vote.winner,
            majority=majority.winner,
        )

    def evidence(self, picture: Picture) -> Evidence | None:
        """Split the picture's scores among its patches, if the method can."""
        if not isinstance(self.method, Explains):
            return None
        found = self.method.evidence(picture)
        base = found.base + self._shifts
        return found._replace(values=found.values[:, self._kept], base=base[self._kept])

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

    @cached_property
    def _voter(self) -> Method:
        return self.recipe.build(replace(self.state, classes=self.classes))

    @cached_property
    def healthy(self) -> int | None:
        """The position of the healthy class, if one is."""
        return self.recipe.healthy_class(self.classes)

    @cached_property
    def _kept(self) -> list[int]:
        return [self.state.classes.index(name) for name in self.classes]

    @cached_property
    def _shifts(self) -> np.ndarray:
        shifts = np.zeros(len(self.state.classes))
        if "operating_point" in self.state.thresholds:
            healthy = self.recipe.healthy_class(self.state.classes)
            shifts[healthy] = -self.state.thresholds["operating_point"]
        return shifts

    def _in_its_condition(self, result: ScanResult, flaw: str, quality: float) -> ScanResult:
        """Add what is known of the image itself. The gravest reason for review goes first."""
        unfamiliar = (result.unfamiliarity or 0) > 1
        reason = flaw or result.review or (review.UNFAMILIAR if unfamiliar else None)
        if not reason and result.quality is None and quality < review.MIN_QUALITY:
            reason = review.POOR_QUALITY
        return self._decided(
            replace(result, review=reason, quality=quality), bool(flaw) or unfamiliar
        )

    def _decided(self, result: ScanResult, strange: bool = False) -> ScanResult:
        """Apply the operating point, the limit on classes and the calibration."""
        shifted, chances = result.scores + self._shifts, None
        if self.temperature is not None:
            temperature = self.temperature / (review.UNFAMILIAR_SHRINKAGE if strange else 1)
            [chances] = probabilities(result.scores[None, self._kept], temperature)
        result = replace(result, scores=shifted[self._kept], probabilities=chances)
        reason, best = result.review, self.state.classes[shifted.argmax()]
        if not reason and best not in self.classes:
            reason = f"looks like {best}, which was left out of the classes"
        if not reason and (ratio := self.state.thresholds.get("close_call")) is not None:
            reason = review.close_call(result, self.classes, float(ratio))
        if not reason and chances is not None and result.predicted == self.healthy:
            least = self.state.thresholds.get("healthy_probability", 0)
            reason = review.NOT_CLEARLY_HEALTHY if chances[result.predicted] < least else None
        return replace(result, review=reason)


def _median(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return median(known) if known else None
