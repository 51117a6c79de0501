"""The part of a photograph that recipes describe."""

import cv2
import numpy as np

from foveal.io.geometry import Box
from foveal.io.picture import Picture
from foveal.slitlamp.finder import find_lens, shrink
from foveal.slitlamp.parameters import Finder

LENS_SIDE = 256
_BOX_COLOUR = (255, 170, 0)


def lens_box(picture: Picture, parameters: Finder) -> Box:
    if parameters.find and not picture.geometry.boxed:
        return find_lens(picture.rgb)
    return Box(0, 0, *picture.pixels.shape[:2])


def lens_of(picture: Picture, parameters: Finder) -> np.ndarray:
    """Return the lens as RGB at one size, so that a camera's resolution is no feature."""
    return shrink(lens_box(picture, parameters).cut(picture.rgb), LENS_SIDE, LENS_SIDE)


def drawn_crop(picture: Picture, parameters: Finder) -> dict[str, np.ndarray]:
    top, left, height, width = lens_box(picture, parameters)
    boxed, line = picture.rgb.copy(), max(picture.pixels.shape) // 200 + 1
    cv2.rectangle(boxed, (left, top), (left + width - 1, top + height - 1), _BOX_COLOUR, line)
    return {"box": boxed, "crop": lens_of(picture, parameters)}
