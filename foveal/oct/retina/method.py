"""The steps of `oct`: Fisher vectors of the flattened retina, linear SVMs, and the volume rule."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from foveal.algorithms.svm import fit_svms, svm_scores
from foveal.io.arrays import Arrays
from foveal.io.picture import Picture
from foveal.models.protocols import FittedState, Trainable, Training
from foveal.models.results import Evidence, ScanResult
from foveal.models.review import NOT_CLEARLY_HEALTHY, UNFAMILIAR_SHRINKAGE, condition
from foveal.models.voting import Vote
from foveal.oct.condition import plain_fault
from foveal.oct.retina import review
from foveal.oct.retina.augmentation import augmentations
from foveal.oct.retina.encoding import WindowEncoder, byte_scale
from foveal.oct.retina.outliers import fit_outlier_detectors, outlier_scores
from foveal.oct.retina.parameters import RetinaParameters
from foveal.oct.volumes import fit_volume_threshold, vote_on
from foveal.oct.window import Flattened, Window, drawn_flattening, flatten

_SAMPLES_A_SCAN = 60  # so that the time to learn a dictionary depends only on its parameters
_MIN_SAMPLED_SCANS = 128
_SAMPLES_AN_OUTLIER, _MIN_OUTLIERS, _MAX_OUTLIERS = 400, 24, 64


@dataclass(frozen=True)
class FisherVectors(Trainable):
    """A scan's `vectors` are its own, then for training those of its augmentations."""

    parameters: RetinaParameters
    state: FittedState

    def describe(self, picture: Picture) -> Arrays:
        flattened = flatten(picture, self.parameters.window)
        if self.parameters.version == 1:
            return _description(flattened)
        fault = plain_fault(picture, flattened)
        return _description(flattened) | condition(fault, flattened.quality)

    def fit_dictionary(self, descriptions: Sequence[Callable[[], Arrays]], seed: int) -> Arrays:
        """Return the codebooks, and the outlier detectors that work on their vectors."""
        rng, samples = np.random.default_rng(seed), self.parameters.dictionary.samples
        scans = max(samples // _SAMPLES_A_SCAN, _MIN_SAMPLED_SCANS)
        windows = [_window(descriptions[i]()) for i in rng.permutation(len(descriptions))[:scans]]
        encode = WindowEncoder.learn(self.parameters, windows, rng)
        count = min(max(samples // _SAMPLES_AN_OUTLIER, _MIN_OUTLIERS), _MAX_OUTLIERS)
        detectors = fit_outlier_detectors(windows[:count], encode, self.parameters.window, rng)
        return encode.to_arrays() | detectors

    def encode(self, description: Arrays, training: bool) -> Arrays:
        window = _window(description)
        whole = self._encoder(window)
        augmented = augmentations(window, self.parameters.copies) if training else []
        return {
            "vectors": np.stack([whole.vector, *(self._encoder(w).vector for w in augmented)]),
            "log_likelihood": np.array(whole.log_likelihood),
            "outliers": outlier_scores(self.state.dictionary, whole.vector),
            "quality": description["quality"],
        }

    def fit(self, training: Training) -> Arrays:
        vectors, targets, svm = training.features["vectors"], training.targets, self.parameters.svm
        scans, views, length = vectors.shape
        # Any part of a healthy scan is healthy, but a diseased scan's crop may miss its lesion.
        used = np.tile(np.arange(views) < self.parameters.whole_views, (scans, 1))
        used[targets == self._healthy] = True
        weights, intercepts = fit_svms(
            vectors.reshape(-1, length),
            targets.repeat(views),
            len(training.classes),
            svm.C,
            np.full(used.size, byte_scale(self.parameters)),
            np.flatnonzero(used),
        )
        counts = np.bincount(targets, minlength=len(training.classes))
        rarity = np.log(counts.max() / np.where(counts, counts, counts.max()))
        intercepts += svm.balance * rarity
        if self._healthy is not None:
            intercepts[self._healthy] -= self.parameters.healthy.handicap
        limit = review.fit_likelihood_limit(training.features)
        return {"weights": weights, "intercepts": intercepts} | limit

    def fit_thresholds(self, training: Training, held_out_scores: np.ndarray) -> Arrays:
        if (healthy := self._healthy) is None:
            return {}
        healthy_scores = held_out_scores[training.targets == healthy, healthy]
        of_scans = review.fit_healthy_threshold(healthy_scores, self.parameters.review.doubted)
        return of_scans | fit_volume_threshold(
            training, held_out_scores, healthy, self.parameters.vote
        )

    def classify(self, features: Arrays) -> list[ScanResult]:
        classifier = self.state.classifier
        weights = classifier["weights"] * byte_scale(self.parameters)
        scores = svm_scores(features["vectors"][:, 0], weights, classifier["intercepts"])
        unfamiliarities = review.unfamiliarities(features, classifier)
        return list(map(self._result, scores, features["quality"].tolist(), unfamiliarities))

    def vote(self, scans: Sequence[ScanResult]) -> Vote:
        return vote_on(scans, self._healthy, self.parameters.vote, self.state.thresholds)

    def evidence(self, picture: Picture) -> Evidence:
        """`base` holds the intercepts, and what rounding the vector to bytes has changed."""
        flattened = flatten(picture, self.parameters.window)
        [result] = self.classify(self.features([_description(flattened)]))
        weights = self.state.classifier["weights"] * _shrinkage(result.unfamiliarity or 0)
        rows, columns, sides, values = self._encoder.split(flattened.window, weights)
        centres = flattened.locate(rows - 0.5, columns - 0.5)
        base = result.scores - values.sum(axis=0)
        return Evidence(centres, np.outer(sides, flattened.pixel), values, base)

    def alignment_steps(self, picture: Picture) -> dict[str, np.ndarray]:
        return drawn_flattening(picture, self.parameters.window)

    @cached_property
    def _encoder(self) -> WindowEncoder:
        return WindowEncoder.from_arrays(self.parameters, self.state.dictionary)

    @cached_property
    def _healthy(self) -> int | None:
        return self.parameters.healthy.position(self.state.classes)

    def _result(self, scores: np.ndarray, quality: float, by_reason: np.ndarray) -> ScanResult:
        unfamiliarity = max(float(by_reason.max()), 0.0)
        reason = review.image_reason(by_reason, quality, self.parameters.review.min_quality)
        result = ScanResult(scores * _shrinkage(unfamiliarity), reason, quality, unfamiliarity)
        called_healthy = result.predicted == self._healthy
        threshold = self.state.thresholds.get("clearly_healthy", -np.inf)
        if not reason and called_healthy and result.scores[result.predicted] < threshold:
            return replace(result, review=NOT_CLEARLY_HEALTHY)
        return result


def _description(flattened: Flattened) -> Arrays:
    return flattened.window._asdict() | {"quality": np.array(flattened.quality)}


def _window(description: Arrays) -> Window:
    return Window(*(description[name] for name in Window._fields))


def _shrinkage(unfamiliarity: float) -> np.float64:
    return np.float64(UNFAMILIAR_SHRINKAGE if unfamiliarity > 1 else 1)
