"""The steps of `oct`: Fisher vectors of the flattened retina, linear SVMs, and the volume rule."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from foveal.algorithms.svm import fit_svms, svm_scores
from foveal.io.arrays import Arrays
from foveal.io.picture import Picture
from foveal.models.protocols import FittedState, Trainable, Training
from foveal.models.results import Evidence, ScanResult, probabilities_of, scores_of
from foveal.models.voting import Vote, fit_run_threshold, majority_vote, run_vote, strongest_run
from foveal.oct.retina import review
from foveal.oct.retina.augmentation import augmentations
from foveal.oct.retina.encoding import WindowEncoder, byte_scale
from foveal.oct.retina.outliers import fit_outlier_detectors, outlier_scores
from foveal.oct.retina.parameters import RetinaParameters
from foveal.oct.retina.window import Flattened, Window, flatten

_SAMPLES_A_SCAN = 60  # so that the time to learn a dictionary depends only on its parameters
_MIN_SAMPLED_SCANS = 128
_SAMPLES_AN_OUTLIER, _MIN_OUTLIERS, _MAX_OUTLIERS = 400, 24, 64
_UNFAMILIAR_SHRINKAGE = 0.05  # of the scores: confidence goes, but the best class stays
_MIN_WHOLE_VOLUME = 8
_ILM_COLOUR, _RPE_COLOUR, _MEMBRANE_COLOUR = (0, 200, 255), (255, 80, 80), (255, 170, 0)


@dataclass(frozen=True)
class FisherVectors(Trainable):
    """A scan's `vectors` are its own, then for training those of its augmentations."""

    parameters: RetinaParameters
    state: FittedState

    def describe(self, picture: Picture) -> Arrays:
        return _description(flatten(picture, self.parameters.window))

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
        leads, diseased = [], []
        for volume in np.flatnonzero(np.bincount(training.volumes) >= _MIN_WHOLE_VOLUME):
            rows = np.flatnonzero(training.volumes == volume)
            run = strongest_run(held_out_scores[rows], healthy, self._run_length(len(rows)))
            leads.append(run.lead)
            diseased.append((training.targets[rows] != healthy).any())
        threshold = fit_run_threshold(np.array(leads), np.array(diseased, bool))
        healthy_scores = held_out_scores[training.targets == healthy, healthy]
        of_scans = review.fit_healthy_threshold(healthy_scores, self.parameters.review.doubted)
        return of_scans | {"run_threshold": np.array(threshold)}

    def classify(self, features: Arrays) -> list[ScanResult]:
        classifier = self.state.classifier
        weights = classifier["weights"] * byte_scale(self.parameters)
        scores = svm_scores(features["vectors"][:, 0], weights, classifier["intercepts"])
        unfamiliarities = review.unfamiliarities(features, classifier)
        return list(map(self._result, scores, features["quality"].tolist(), unfamiliarities))

    def vote(self, scans: Sequence[ScanResult]) -> Vote:
        healthy, scores, probabilities = self._healthy, scores_of(scans), probabilities_of(scans)
        if healthy is None or self.parameters.vote.rule == "majority":
            vote = majority_vote(scores, probabilities)
        else:
            whole = len(scans) >= _MIN_WHOLE_VOLUME
            threshold = float(self.state.thresholds.get("run_threshold", 0)) if whole else 0
            vote = run_vote(scores, probabilities, healthy, self._run_length(len(scans)), threshold)
        reasons = (review.volume_reason(scans, vote.winner == healthy), vote.review)
        return vote._replace(review="; ".join(filter(None, reasons)) or None)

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
        flattened = flatten(picture, self.parameters.window)
        window = flattened.window
        columns = np.arange(len(window.ilm))

        def drawn(*lines: tuple[np.ndarray, tuple[int, int, int]]) -> np.ndarray:
            image = cv2.cvtColor(picture.gray, cv2.COLOR_GRAY2RGB)
            for rows, colour in lines:
                points = np.rint(flattened.locate(rows, columns)[:, ::-1]).astype(np.int32)
                cv2.polylines(image, [points], False, colour, 2)
            return image

        membrane = np.full(len(columns), self.parameters.window.above)
        return {
            "ILM and RPE": drawn((window.ilm, _ILM_COLOUR), (window.rpe, _RPE_COLOUR)),
            "Bruch's membrane, as fitted": drawn((membrane, _MEMBRANE_COLOUR)),
            "flattened, at a common scale": window.image,
        }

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
            return replace(result, review=review.NOT_CLEARLY_HEALTHY)
        return result

    def _run_length(self, scans: int) -> int:
        return max(round(self.parameters.vote.run_share * scans), self.parameters.vote.min_run)


def _description(flattened: Flattened) -> Arrays:
    return flattened.window._asdict() | {"quality": np.array(flattened.quality)}


def _window(description: Arrays) -> Window:
    return Window(*(description[name] for name in Window._fields))


def _shrinkage(unfamiliarity: float) -> np.float64:
    return np.float64(_UNFAMILIAR_SHRINKAGE if unfamiliarity > 1 else 1)
