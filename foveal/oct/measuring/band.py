"""The band of a B-scan that holds the retina, at the scale that the segmenter expects.

It is not flattened, so a detachment that misleads the tracer does not bend what the network sees.
"""

from typing import NamedTuple

import cv2
import numpy as np

from foveal.io.picture import Picture
from foveal.oct.layers import Layers, quantile, trace_layers
from foveal.oct.window import relative_thickness, resized, working_copy

COLUMNS = 320
STRIDE = 16
"""The rows of a band are a multiple of this."""
USUAL_STEP = 1.35
"""Rows of about 4 µm in one row of a band, for a retina of the usual thickness."""
_RESCALING = 0.75
_ABOVE, _BELOW = 16, 28  # rows of the band
_TISSUE = 0.25  # of the way from the background to the brightest row
_MAX_ROWS = 512


class Band(NamedTuple):
    image: np.ndarray
    """(rows, COLUMNS) float32, from about 0 at the background to 1."""
    top: float
    """How far its upper edge is below the picture's, in rows of the picture."""
    step: float
    """Rows of the picture in one of its own."""


def cut_band(picture: Picture) -> Band:
    """Raises `ScanError` if the picture shows no retina."""
    scan = working_copy(picture, COLUMNS)
    layers = trace_layers(scan)
    step = max(USUAL_STEP * size_of(layers), len(scan) / _MAX_ROWS)
    small = resized(scan, max(round(len(scan) / step), 1), COLUMNS)
    shrunk = len(small) / len(scan)

    # A faint RPE may mislead the tracer, so any bright row is kept too.
    profile = small.mean(axis=1, dtype=np.float32) - layers.background
    bright = np.flatnonzero(profile >= min(_TISSUE * profile.max(), profile.max()))
    first = int(min(layers.ilm.min() * shrunk, bright[0])) - _ABOVE
    last = int(max(layers.rpe.max() * shrunk + _BELOW, bright[-1]))
    rows = -(-(last - first) // STRIDE) * STRIDE
    first -= (rows - (last - first)) // 2
    padded = cv2.copyMakeBorder(
        small[max(first, 0) : first + rows],
        max(-first, 0),
        max(first + rows - len(small), 0),
        0,
        0,
        cv2.BORDER_CONSTANT,
        value=(layers.background,),
    )
    step = len(picture.pixels) / len(small)
    return Band(normalised(padded), first * step, step)


def size_of(layers: Layers) -> float:
    """Return how much larger than usual a scan draws its retina. Oedema counts only in part."""
    return float(relative_thickness(layers) ** _RESCALING)


def normalised(image: np.ndarray) -> np.ndarray:
    some = image[::2, ::4]
    dark, bright = float(quantile(some, 0.15)), float(quantile(some, 0.99))
    return (image.astype(np.float32) - np.float32(dark)) / np.float32(max(bright - dark, 8))
