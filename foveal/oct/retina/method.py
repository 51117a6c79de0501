"""The steps of the default recipe, as a method."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np

from foveal.evaluation.vote import Vote, fit_run_threshold, run_vote, strongest_run
from foveal.io.arrays import Arrays, stack
from foveal.method import Assessment, Encode, Evidence, Judged, Method, Training
from foveal.oct.retina import review
from foveal.oct.retina.decoys import DECOYS, learn_decoys, read_gauges
from foveal.oct.retina.encoding import WindowEncoder, byte_scale
from foveal.oct.retina.views import training_views
from foveal.oct.retina.window import Flattened, Window, flatten
from foveal.oct.svm import fit_svms, svm_scores
from foveal.picture import Picture
from foveal.recipes.retina import RetinaRecipe

_SAMPLES_A_SCAN = 60  # so that the time to learn a dictionary depends only on its parameters
_MIN_SAMPLED_SCANS = 128
_SAMPLES_A_DECOY, _MIN_DECOYS, _MAX_DECOYS = 400, 24, 64
_UNFAMILIAR_TRUST = 0.05  # shrinks scores, and so confidence, but keeps the best class
_MIN_WHOLE_VOLUME = 8
_SURFACE_COLOUR, _EPITHELIUM_COLOUR, _FLOOR_COLOUR = (0, 200, 255), (255, 80, 80), (255, 170, 0)


class FisherVectors(Method):
    """A scan's `vectors` are its own, then for training those of its altered copies."""

    def __init__(self, recipe: RetinaRecipe) -> None:
        self._recipe = recipe

    def describe(self, picture: Picture) -> Arrays:
        return _description(flatten(picture, self._recipe.window))

    def fit_dictionary(
        self, descriptions: Sequence[Callable[[], Arrays]], seed: int | None
    ) -> np.ndarray:
        """Return the decoys' gauges and then the codebooks, as one flat array."""
        rng, samples = np.random.default_rng(seed), self._recipe.dictionary.samples
        scans = max(samples // _SAMPLES_A_SCAN, _MIN_SAMPLED_SCANS)
        windows = [_window(descriptions[i]()) for i in rng.permutation(len(descriptions))[:scans]]
        encode = WindowEncoder.learn(self._recipe, windows, rng)
        decoys = min(max(samples // _SAMPLES_A_DECOY, _MIN_DECOYS), _MAX_DECOYS)
        gauges = learn_decoys(windows[:decoys], encode, self._recipe.window, rng)
        return np.append(gauges, encode.to_array())

    def encoder(self, dictionary: np.ndarray | None) -> Encode:
        gauges, encode = self._unpack(dictionary)

        def features(description: Arrays, training: bool) -> Arrays:
            window = _window(description)
            whole = encode(window)
            copies = training_views(window, self._recipe) if training else []
            vectors = [whole.vector, *(encode(copy).vector for copy in copies)]
            return {
                "vectors": np.stack(vectors),
                "surprise": np.array(whole.surprise),
                "decoys": read_gauges(gauges, whole.vector),
                "quality": description["quality"],
            }

        return features

    def fit(self, training: Training) -> Arrays:
        vectors, targets, svm = training.features["vectors"], training.targets, self._recipe.svm
        scans, views, length = vectors.shape
        # Any part of a healthy scan is healthy, but a diseased scan's lesion may be in no side.
        used = np.tile(np.arange(views) < self._recipe.whole_views, (scans, 1))
        healthy = self._recipe.healthy.position(training.classes)
        used[targets == healthy] = True
        weights, intercepts = fit_svms(
            vectors.reshape(-1, length),
            targets.repeat(views),
            len(training.classes),
            svm.C,
            np.full(used.size, byte_scale(self._recipe)),
            np.flatnonzero(used),
        )
        counts = np.bincount(targets, minlength=len(training.classes))
        rarity = np.log(counts.max() / np.where(counts, counts, counts.max()))
        intercepts += svm.balance * rarity
        if healthy is not None:
            intercepts[healthy] -= self._recipe.healthy.handicap
        return {"weights": weights, "intercepts": intercepts} | review.fit_surprise(
            training.features
        )

    def refine(self, training: Training, held_out: Judged, fitted: Arrays) -> Arrays:
        healthy = self._recipe.healthy.position(training.classes)
        if healthy is None:
            return {}
        leads, diseased = [], []
        for volume in np.flatnonzero(np.bincount(training.volumes) >= _MIN_WHOLE_VOLUME):
            rows = np.flatnonzero(training.volumes == volume)
            run = strongest_run(held_out.scores[rows], healthy, self._run_length(len(rows)))
            leads.append(run.lead)
            diseased.append(training.targets[rows[0]] != healthy)
        threshold = fit_run_threshold(np.array(leads), np.array(diseased, bool))
        healthy_scores = held_out.scores[training.targets == healthy, healthy]
        doubt = review.fit_doubt(healthy_scores, self._recipe.review.doubted)
        return doubt | {"run_threshold": np.array(threshold)}

    def scores(self, features: Arrays, fitted: Arrays) -> np.ndarray:
        weights = fitted["weights"] * byte_scale(self._recipe)
        scores = svm_scores(features["vectors"][:, 0], weights, fitted["intercepts"])
        return scores * _trust(features, fitted)[:, None]

    def assess(
        self, features: Arrays, scores: np.ndarray, fitted: Arrays, classes: Sequence[str]
    ) -> list[Assessment]:
        healthy = self._recipe.healthy.position(classes)
        return review.assess(features, scores, fitted, healthy, self._recipe.review.min_quality)

    def vote(self, volume: Judged, fitted: Arrays, classes: Sequence[str]) -> Vote:
        healthy, scans = self._recipe.healthy.position(classes), len(volume.scores)
        if healthy is None or self._recipe.vote.rule == "majority":
            vote = super().vote(volume, fitted, classes)
        else:
            whole = scans >= _MIN_WHOLE_VOLUME
            threshold = float(fitted.get("run_threshold", 0)) if whole else 0
            length = self._run_length(scans)
            vote = run_vote(volume.scores, volume.probabilities, healthy, length, threshold)
        reasons = (review.volume_reason(volume.assessments, vote.winner == healthy), vote.review)
        return vote._replace(review="; ".join(filter(None, reasons)) or None)

    def evidence(self, picture: Picture, dictionary: np.ndarray | None, fitted: Arrays) -> Evidence:
        """`base` holds the intercepts, and what rounding the vector to bytes has changed."""
        flattened = flatten(picture, self._recipe.window)
        features = stack([self.encoder(dictionary)(_description(flattened), False)])
        _, encode = self._unpack(dictionary)
        weights = fitted["weights"] * _trust(features, fitted)[0]
        rows, columns, sides, values = encode.split(flattened.window, weights)
        sizes = np.outer(sides, flattened.pixel)
        base = self.scores(features, fitted)[0] - values.sum(axis=0)
        return Evidence(flattened.locate(rows - 0.5, columns - 0.5), sizes, values, base)

    def alignment_steps(self, picture: Picture) -> dict[str, np.ndarray]:
        flattened = flatten(picture, self._recipe.window)
        window = flattened.window
        columns = np.arange(len(window.surface))

        def drawn(*lines: tuple[np.ndarray, tuple[int, int, int]]) -> np.ndarray:
            image = cv2.cvtColor(picture.gray, cv2.COLOR_GRAY2RGB)
            for rows, colour in lines:
                points = np.rint(flattened.locate(rows, columns)[:, ::-1]).astype(np.int32)
                cv2.polylines(image, [points], False, colour, 2)
            return image

        layers = (window.surface, _SURFACE_COLOUR), (window.epithelium, _EPITHELIUM_COLOUR)
        floor = np.full(len(columns), self._recipe.window.above)
        return {
            "inner surface and pigment epithelium": drawn(*layers),
            "fitted floor": drawn((floor, _FLOOR_COLOUR)),
            "flattened, at a common scale": window.image,
        }

    def _unpack(self, dictionary: np.ndarray | None) -> tuple[np.ndarray, WindowEncoder]:
        assert dictionary is not None
        gauges, codebooks = np.split(dictionary, [len(DECOYS) * (self._recipe.vector_length + 1)])
        return gauges.reshape(len(DECOYS), -1), WindowEncoder.from_array(self._recipe, codebooks)

    def _run_length(self, scans: int) -> int:
        return max(round(self._recipe.vote.run_share * scans), self._recipe.vote.min_run)


def _description(flattened: Flattened) -> Arrays:
    return flattened.window._asdict() | {"quality": np.array(flattened.quality)}


def _window(description: Arrays) -> Window:
    return Window(*(description[name] for name in Window._fields))


def _trust(features: Arrays, fitted: Arrays) -> np.ndarray:
    return np.where(review.strangeness(features, fitted).max(axis=1) > 1, _UNFAMILIAR_TRUST, 1)
