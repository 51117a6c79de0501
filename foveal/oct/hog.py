"""Histograms of oriented gradients (Dalal and Triggs 2005) of the retina, at several scales."""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from foveal.io.arrays import Arrays
from foveal.method import Method, Training
from foveal.oct import steps
from foveal.oct.sparse_coding import drawn_alignment
from foveal.picture import Picture
from foveal.recipes.hog import HogRecipe

_CLIP, _FLOOR = 0.2, 1e-10


def hog(image: np.ndarray, cell: int = 4, orientations: int = 9) -> np.ndarray:
    """Return the blocks of 2x2 cells, one cell apart, of a 2-D image scaled to 0..1.

    A block is scaled to unit length, clipped at 0.2 and scaled again.
    """
    down, across = np.zeros((2, *image.shape))
    down[1:-1], across[:, 1:-1] = image[2:] - image[:-2], image[:, 2:] - image[:, :-2]
    bins = np.degrees(np.arctan2(down, across)) % 180 * orientations // 180 % orientations
    rows, columns = (side // cell for side in image.shape)
    used = np.s_[: rows * cell, : columns * cell]
    cell_rows, cell_columns = np.indices((rows * cell, columns * cell)) // cell
    slots = (cell_rows * columns + cell_columns) * orientations + bins[used].astype(int)
    sums = np.bincount(
        slots.ravel(), np.hypot(down, across)[used].ravel(), rows * columns * orientations
    )
    cells = sums.reshape(rows, columns, orientations) / cell**2
    blocks = sliding_window_view(cells, (2, 2, orientations)).reshape(-1, 4 * orientations)
    return _unit(np.minimum(_unit(blocks), _CLIP)).ravel()


def _unit(blocks: np.ndarray) -> np.ndarray:
    return blocks / np.sqrt((blocks * blocks).sum(axis=1, keepdims=True) + _FLOOR)


class MultiscaleHog(Method):
    def __init__(self, recipe: HogRecipe) -> None:
        self._recipe = recipe

    def describe(self, picture: Picture) -> Arrays:
        parameters, parts = self._recipe.hog, []
        retina = steps.align(picture.gray, self._recipe.align) / 255
        image = cv2.resize(
            retina, (parameters.columns, parameters.rows), None, 0, 0, cv2.INTER_AREA
        )
        for _ in range(parameters.scales):
            parts.append(hog(image, parameters.cell, parameters.orientations))
            image = cv2.pyrDown(image)
        return {"hog": np.rint(255 * np.concatenate(parts)).astype(np.uint8)}

    def fit(self, training: Training) -> Arrays:
        features, classes = training.features["hog"], len(training.classes)
        return steps.fit_classifier(features, training.targets, classes, self._recipe.svm.C)

    def scores(self, features: Arrays, fitted: Arrays) -> np.ndarray:
        return steps.classifier_scores(features["hog"], fitted)

    def alignment_steps(self, picture: Picture) -> dict[str, np.ndarray]:
        return drawn_alignment(picture.gray, self._recipe.align)
