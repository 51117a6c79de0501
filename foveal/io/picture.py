"""One image, as a method is given it."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from PIL import Image

from foveal.io.geometry import UNKNOWN, Geometry


class ImageKind(StrEnum):
    B_SCAN = "B-scan"
    PHOTOGRAPH = "photograph"
    IMAGE = "image"
    """Either, for a method that is not Foveal's."""


@dataclass(frozen=True)
class Picture:
    pixels: np.ndarray
    """uint8: (rows, columns) gray or (rows, columns, 3) RGB."""
    geometry: Geometry = UNKNOWN

    def __post_init__(self) -> None:
        shape, dtype = self.pixels.shape, self.pixels.dtype
        if dtype != np.uint8 or len(shape) < 2 or shape[2:] not in ((), (3,)) or 0 in shape:
            raise ValueError(f"expected a gray or RGB uint8 image, not {dtype} of shape {shape}")

    @classmethod
    def of(cls, image: "Picture | np.ndarray") -> "Picture":
        return image if isinstance(image, Picture) else cls(image)

    @property
    def gray(self) -> np.ndarray:
        if self.pixels.ndim == 2:
            return self.pixels
        # OpenCV rounds differently, and models were trained on Pillow's gray.
        return np.asarray(Image.fromarray(self.pixels).convert("L"))

    @property
    def rgb(self) -> np.ndarray:
        if self.pixels.ndim == 3:
            return self.pixels
        return np.repeat(self.pixels[..., None], 3, axis=2)
