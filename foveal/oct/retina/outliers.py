"""Detecting images that are no upright retina, from synthetic outliers made during training."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import cv2
import numpy as np

from foveal.algorithms.svm import svm_scores
from foveal.errors import ScanError
from foveal.io.arrays import Arrays
from foveal.io.picture import Picture
from foveal.oct.retina.encoding import WindowEncoder
from foveal.oct.sections import Flattening
from foveal.oct.window import Window, flatten


def _upside_down(window: Window, rng: np.random.Generator) -> np.ndarray:
    return np.ascontiguousarray(window.image[::-1])


def _blotches(window: Window, rng: np.random.Generator) -> np.ndarray:
    """Noise too coarse to be refused for its contrast."""
    rows, columns = window.image.shape
    grain = rng.uniform(3, 16)
    coarse = rng.integers(0, 256, (round(2 * rows / grain), round(columns / grain)), np.uint8)
    return cv2.resize(coarse, (columns, 2 * rows), interpolation=cv2.INTER_CUBIC)


OUTLIERS: dict[str, Callable[[Window, np.random.Generator], np.ndarray]] = {
    "looks like noise": _blotches,
    "looks upside down": _upside_down,
}
"""How to make each kind, by the reason for review that it gives."""


def fit_outlier_detectors(
    windows: Sequence[Window],
    encode: WindowEncoder,
    parameters: Flattening,
    rng: np.random.Generator,
) -> Arrays:
    """Fit a linear detector for each kind of outlier.

    It gives 0 at the mean vector of `windows`, and 1 half way to the mean of their outliers.
    """
    real = np.mean([encode(window).vector for window in windows], axis=0)
    weights = np.zeros((len(OUTLIERS), len(real)), np.float32)
    intercepts = np.zeros(len(OUTLIERS), np.float32)
    for kind, make in enumerate(OUTLIERS.values()):
        vectors = []
        for window in windows:
            with suppress(ScanError):
                outlier = flatten(Picture(make(window, rng)), parameters).window
                vectors.append(encode(outlier).vector)
        if vectors:
            towards = np.mean(vectors, axis=0) - real
            direction = 2 * towards / max(towards @ towards, 1)
            weights[kind], intercepts[kind] = direction, -direction @ real
    return {"outlier_weights": weights, "outlier_intercepts": intercepts}


def outlier_scores(dictionary: Arrays, vector: np.ndarray) -> np.ndarray:
    """Return each detector's score for one Fisher vector."""
    weights, intercepts = dictionary["outlier_weights"], dictionary["outlier_intercepts"]
    return svm_scores(vector[None], weights, intercepts)[0]
