"""The part of a photograph that recipes describe."""

from typing import NamedTuple

import cv2
import numpy as np

from foveal.io.arrays import Arrays
from foveal.io.geometry import Box
from foveal.io.picture import Picture
from foveal.slitlamp.condition import lens_condition
from foveal.slitlamp.finder import find_lens, shrink
from foveal.slitlamp.parameters import Finder

LENS_SIDE = 256
_BOX_COLOUR = (255, 170, 0)


class Lens(NamedTuple):
    box: Box
    image: np.ndarray
    """RGB at one size, so that a camera's resolution is no feature."""
    condition: Arrays


def lens_box(picture: Picture, parameters: Finder, ignore_reflexes: bool = True) -> Box:
    if parameters.find and not picture.geometry.boxed:
        return find_lens(picture.rgb, ignore_reflexes)
    return Box(0, 0, *picture.pixels.shape[:2])


def lens_of(picture: Picture, parameters: Finder, version: int = 2) -> Lens:
    """Version 1 of the methods searches with the reflexes in view, and judges no condition."""
    box = lens_box(picture, parameters, version > 1)
    image = shrink(box.cut(picture.rgb), LENS_SIDE, LENS_SIDE)
    return Lens(box, image, lens_condition(image, min(box[2:])) if version > 1 else {})


def drawn_crop(picture: Picture, lens: Lens) -> dict[str, np.ndarray]:
    top, left, height, width = lens.box
    boxed, line = picture.rgb.copy(), max(picture.pixels.shape) // 200 + 1
    cv2.rectangle(boxed, (left, top), (left + width - 1, top + height - 1), _BOX_COLOUR, line)
    return {"box": boxed, "crop": lens.image}
