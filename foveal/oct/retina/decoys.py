"""Telling a retina from images that are none, by making such images during training."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import cv2
import numpy as np

from foveal.errors import ScanError
from foveal.oct.retina.encoding import WindowEncoder
from foveal.oct.retina.window import Window, flatten
from foveal.oct.svm import svm_scores
from foveal.picture import Picture
from foveal.recipes.retina import Flattening


def _upside_down(window: Window, rng: np.random.Generator) -> np.ndarray:
    return np.ascontiguousarray(window.image[::-1])


def _blotches(window: Window, rng: np.random.Generator) -> np.ndarray:
    """Noise too coarse to be refused for its contrast."""
    rows, columns = window.image.shape
    grain = rng.uniform(3, 16)
    coarse = rng.integers(0, 256, (round(2 * rows / grain), round(columns / grain)), np.uint8)
    return cv2.resize(coarse, (columns, 2 * rows), interpolation=cv2.INTER_CUBIC)


DECOYS: dict[str, Callable[[Window, np.random.Generator], np.ndarray]] = {
    "looks like noise": _blotches,
    "looks upside down": _upside_down,
}


def learn_decoys(
    windows: Sequence[Window],
    encode: WindowEncoder,
    parameters: Flattening,
    rng: np.random.Generator,
) -> np.ndarray:
    """Return for each kind of decoy the weights, and last the intercept, of a linear gauge.

    It reads 0 at the mean vector of `windows` and 1 half way to the mean of their decoys.
    """
    real = np.mean([encode(window).vector for window in windows], axis=0)
    gauges = np.zeros((len(DECOYS), len(real) + 1), np.float32)
    for gauge, make in zip(gauges, DECOYS.values(), strict=True):
        vectors = []
        for window in windows:
            with suppress(ScanError):
                vectors.append(
                    encode(flatten(Picture(make(window, rng)), parameters).window).vector
                )
        if vectors:
            towards = np.mean(vectors, axis=0) - real
            weights = 2 * towards / max(towards @ towards, 1)
            gauge[:] = np.append(weights, -weights @ real)
    return gauges


def read_gauges(gauges: np.ndarray, vector: np.ndarray) -> np.ndarray:
    return svm_scores(vector[None], gauges[:, :-1], gauges[:, -1])[0]
