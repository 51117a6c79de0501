"""Augmentations of a window, which teach the classifier what does not matter."""

import zlib

import cv2
import numpy as np

from foveal.oct.retina.parameters import Augmentation
from foveal.oct.window import BLACK, Window

_CROP_FRACTION = 0.38  # of the width; the fovea lies between the two crops
_MAX_LOG_STRETCH = 0.25
_SPECKLE_LEVELS = 4, 20  # its deviation in gray levels, where the tissue has a level of 100
_SPECKLE_GRAIN = 0.8, 1.3


def augmentations(window: Window, parameters: Augmentation) -> list[Window]:
    """Return what to train on beside `window`: a degraded copy, then two crops with no fovea.

    They are random, but only the window's content seeds them.
    """
    rng = np.random.default_rng(zlib.crc32(window.image.tobytes()))
    rights = rng.permutation(2).tolist() if parameters.sides else []
    crops = [peripheral_crop(window, right) for right in rights]
    if not parameters.rough:
        return crops
    return [degraded(window, rng), *(degraded(crop, rng) for crop in crops[:1]), *crops[1:]]


def peripheral_crop(window: Window, right: bool) -> Window:
    """Return a window without a fovea: one side of this one, reflected until it fills the width."""
    width = window.image.shape[1]
    kept = round(width * _CROP_FRACTION)
    columns = np.pad(np.arange(kept), (0, width - kept), mode="reflect")
    columns = width - 1 - columns if right else columns
    return Window(*(np.take(part, columns, axis=-1) for part in window))


def degraded(window: Window, rng: np.random.Generator) -> Window:
    """Return the window as if its scan had been of another length, and less averaged."""
    width = round(window.image.shape[1] * np.exp(rng.uniform(-1, 1) * _MAX_LOG_STRETCH))
    parts = (np.atleast_2d(part).astype(np.float32) for part in window)
    image, ilm, rpe = (cv2.resize(part, (width, len(part))) for part in parts)
    white = rng.standard_normal((len(image), width), dtype=np.float32)
    speckle = cv2.GaussianBlur(white, (0, 0), rng.uniform(*_SPECKLE_GRAIN))
    speckle *= rng.uniform(*_SPECKLE_LEVELS) / speckle.std()
    speckled = image + speckle * (0.5 + image / 200)
    return Window(speckled.clip(BLACK, 255).astype(np.uint8), ilm[0], rpe[0])
