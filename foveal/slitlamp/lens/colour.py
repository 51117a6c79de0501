"""The colour of the lens: painting over reflections, and histograms in concentric rings."""

from collections.abc import Sequence

import cv2
import numpy as np

from foveal.slitlamp.finder import shrink

RINGS = 4
_COLOUR_RINGS = (0.34, 0.6, 0.8)
_COLOUR_SIDE, _COLOUR_BINS = 32, 9
_GLARE_LEVEL = 235
_MAX_GLARE_SHARE = 0.055  # a larger white area is the cataract itself


def without_glare(lens: np.ndarray) -> np.ndarray:
    """Paint over the small, white spots of an RGB uint8 image."""
    white = (lens.min(axis=2) > _GLARE_LEVEL).view(np.uint8)
    _, spots, statistics, _ = cv2.connectedComponentsWithStats(white)
    small = statistics[:, cv2.CC_STAT_AREA] < _MAX_GLARE_SHARE * white.size
    glare = cv2.dilate(white * small[spots], cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (9, 9)))
    return cv2.inpaint(lens, glare, 3, cv2.INPAINT_TELEA)


def colour_histograms(lens: np.ndarray) -> np.ndarray:
    """Return, at unit length, the roots of four rings' histograms of four measures of colour.

    They are brightness beside the median, brightness itself, red against blue, and green.
    """
    pixels = np.sqrt(shrink(lens, _COLOUR_SIDE, _COLOUR_SIDE).reshape(-1, 3) / 255)
    (red, green, blue), gray = pixels.T, pixels.mean(axis=1)
    measures = (
        (gray - np.median(gray)) / 0.3,
        2 * gray - 1,
        (red - blue) / 0.25,
        (green - gray) / 0.08,
    )
    positions = (np.clip(measures, -1, 1) + 1) * (_COLOUR_BINS - 1) / 2
    votes = np.maximum(1 - abs(positions[..., None] - np.arange(_COLOUR_BINS)), 0)
    rings = ring_numbers(_COLOUR_SIDE, _COLOUR_RINGS)
    histograms = np.array([votes[:, rings == ring].mean(axis=1) for ring in range(RINGS)])
    return np.sqrt(histograms / histograms.sum()).ravel().astype(np.float32)


def ring_numbers(side: int, radii: Sequence[float]) -> np.ndarray:
    """Return the ring of each cell of a square grid, row by row. Radii are in half-widths."""
    across = np.linspace(-1, 1, side)
    return np.searchsorted(radii, np.hypot(across, across[:, None]).ravel())
