"""Altered copies of a window, which teach the classifier what does not matter."""

import zlib

import cv2
import numpy as np

from foveal.oct.retina.window import BLACK, Window
from foveal.recipes.retina import RetinaRecipe

_SIDE_SHARE = 0.38  # of the width; the fovea lies between the two sides
_MAX_LOG_STRETCH = 0.25
_SPECKLE_LEVELS = 4, 20  # its deviation in gray levels, where the tissue has a level of 100
_SPECKLE_GRAIN = 0.8, 1.3


def training_views(window: Window, recipe: RetinaRecipe) -> list[Window]:
    """Return the copies to train on beside `window`: a rough one, then the sides, if wanted.

    They are random, but only the window's content seeds them.
    """
    rng = np.random.default_rng(zlib.crc32(window.image.tobytes()))
    rights = rng.permutation(2).tolist() if recipe.copies.sides else []
    sides = [side_of(window, right) for right in rights]
    if not recipe.copies.rough:
        return sides
    return [roughened(window, rng), *(roughened(side, rng) for side in sides[:1]), *sides[1:]]


def side_of(window: Window, right: bool) -> Window:
    """Return a window without a fovea: one side of this one, reflected until it fills the width."""
    width = window.image.shape[1]
    kept = round(width * _SIDE_SHARE)
    columns = np.pad(np.arange(kept), (0, width - kept), mode="reflect")
    columns = width - 1 - columns if right else columns
    return Window(*(np.take(part, columns, axis=-1) for part in window))


def roughened(window: Window, rng: np.random.Generator) -> Window:
    """Return the window as if its scan had been of another length, and less averaged."""
    width = round(window.image.shape[1] * np.exp(rng.uniform(-1, 1) * _MAX_LOG_STRETCH))
    parts = (np.atleast_2d(part).astype(np.float32) for part in window)
    image, surface, epithelium = (cv2.resize(part, (width, len(part))) for part in parts)
    white = rng.standard_normal((len(image), width), dtype=np.float32)
    speckle = cv2.GaussianBlur(white, (0, 0), rng.uniform(*_SPECKLE_GRAIN))
    speckle *= rng.uniform(*_SPECKLE_LEVELS) / speckle.std()
    rough = image + speckle * (0.5 + image / 200)
    return Window(rough.clip(BLACK, 255).astype(np.uint8), surface[0], epithelium[0])
