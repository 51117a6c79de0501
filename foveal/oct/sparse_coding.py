"""Sun 2017 as a method."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np

from foveal.io.arrays import Arrays
from foveal.method import Encode, Evidence, Method, Training
from foveal.oct import steps
from foveal.oct.pooling import pyramid_winners
from foveal.picture import Picture
from foveal.recipes.sparse_coding import Alignment, SparseCodingRecipe

_CURVE_COLOUR = (255, 170, 0)


class SparseCoding(Method):
    def __init__(self, recipe: SparseCodingRecipe) -> None:
        self._recipe = recipe

    def describe(self, picture: Picture) -> Arrays:
        return {"sift": steps.describe(picture.gray, self._recipe)}

    def fit_dictionary(
        self, descriptions: Sequence[Callable[[], Arrays]], seed: int | None
    ) -> np.ndarray:
        return steps.fit_dictionary(descriptions, self._recipe.dictionary, seed)

    def encoder(self, dictionary: np.ndarray | None) -> Encode:
        assert dictionary is not None
        encode = steps.Encoder(dictionary, self._recipe)
        return lambda description, training: {"pooled": encode(description["sift"])}

    def fit(self, training: Training) -> Arrays:
        pooled, classes = training.features["pooled"], len(training.classes)
        return steps.fit_classifier(pooled, training.targets, classes, self._recipe.svm.C)

    def scores(self, features: Arrays, fitted: Arrays) -> np.ndarray:
        return steps.classifier_scores(features["pooled"], fitted)

    def evidence(self, picture: Picture, dictionary: np.ndarray | None, fitted: Arrays) -> Evidence:
        """Each pooled value, times its weight, goes to the patch whose code it is."""
        assert dictionary is not None
        recipe, sift = self._recipe, self._recipe.sift
        levelled = steps.trace_alignment(picture.gray, recipe.align).levelled
        description = steps.describe_aligned(levelled.image, sift)
        encode, grid = steps.Encoder(dictionary, recipe), description.shape[:2]
        shares = fitted["weights"] * steps.unit_features(encode(description)[None])
        winners = pyramid_winners(encode.codes(description), grid, recipe.pooling.levels)
        values = np.column_stack([np.bincount(winners, s, grid[0] * grid[1]) for s in shares])
        # The grid is centred in the image.
        offsets = np.indices(grid).reshape(2, -1).T - (np.array(grid) - 1) / 2
        centres = levelled.locate(offsets * sift.step + (np.array(levelled.image.shape) - 1) / 2)
        return Evidence(
            centres, np.full(centres.shape, sift.patch_size), values, fitted["intercepts"]
        )

    def alignment_steps(self, picture: Picture) -> dict[str, np.ndarray]:
        return drawn_alignment(picture.gray, self._recipe.align)


def drawn_alignment(scan: np.ndarray, parameters: Alignment) -> dict[str, np.ndarray]:
    trace = steps.trace_alignment(scan, parameters)
    columns = np.arange(scan.shape[1])
    course = np.column_stack([columns, np.polyval(trace.curve.coefficients, columns)])
    fit = cv2.cvtColor(scan, cv2.COLOR_GRAY2RGB)
    cv2.polylines(fit, [np.rint(course).astype(np.int32)], False, _CURVE_COLOUR, 2)
    return {
        "denoised": trace.denoised,
        "mask": trace.mask * np.uint8(255),
        f"fit: a {trace.curve.shape} through the {trace.curve.points} points": fit,
        "crop": trace.levelled.image,
    }
