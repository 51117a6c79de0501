"""What can be wrong with the image of a lens, for any method."""

import cv2
import numpy as np

from foveal.io.arrays import Arrays
from foveal.models.review import condition
from foveal.slitlamp.finder import shrink

REFLEX = "a reflection hides the lens"
_SIDE = 64
_RINGS = (0.45, 0.8, 1.05)  # in half-widths
_SCALES = (0.6, 1.2, 2.4, 5)
_BLACK_OFFSET = 8
_AMPLE_SIDE = 64  # pixels of the photograph
_AMPLE_BRIGHTNESS = 24
_GLARE_LEVEL, _MOST_GLARE = 230, 0.12


def lens_condition(lens: np.ndarray, side: int) -> Arrays:
    """Return the `review.condition` of an RGB uint8 lens that was `side` pixels across.

    Its quality is the share of its middle that is free of glare, less if it is small or dark.
    """
    small = shrink(lens, _SIDE, _SIDE)
    across = np.linspace(-1, 1, _SIDE)
    rings = np.searchsorted(_RINGS, np.hypot(across, across[:, None]))
    glare = float((small.min(axis=2) > _GLARE_LEVEL)[rings < 2].mean())
    brightness = float(np.quantile(small.max(axis=2), 0.9))
    quality = (1 - glare) * min(side / _AMPLE_SIDE, 1) * min(brightness / _AMPLE_BRIGHTNESS, 1)
    appearance = np.concatenate([_colours(small, rings), _detail(lens)])
    return condition(REFLEX if glare > _MOST_GLARE else None, quality, appearance)


def _colours(small: np.ndarray, rings: np.ndarray) -> np.ndarray:
    """Quartiles in each ring of brightness, red against blue, and green, all as logarithms."""
    red, green, blue = np.log(small.astype(np.float32) + _BLACK_OFFSET).transpose(2, 0, 1)
    gray = (red + green + blue) / 3
    measures = np.dstack([gray / 3, red - blue, 2 * (green - gray)])
    return np.ravel([np.quantile(measures[rings == r], [0.25, 0.75], axis=0) for r in range(4)])


def _detail(lens: np.ndarray) -> np.ndarray:
    """How much there is at each scale, which differs with a camera's sharpness and noise."""
    gray = np.sqrt(shrink(lens, 2 * _SIDE, 2 * _SIDE).mean(axis=2, dtype=np.float32) / 255)
    blurred = [gray, *(cv2.GaussianBlur(gray, (0, 0), scale) for scale in _SCALES)]
    bands = np.abs(np.diff(blurred, axis=0))[:, ::2, ::2].reshape(len(_SCALES), -1)
    return np.asarray(np.log(np.quantile(bands, [0.25, 0.6, 0.9], axis=1).ravel() + 1e-4) / 3)
