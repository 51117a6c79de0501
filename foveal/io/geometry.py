"""Where a picture's pixels lie: in the eye, and in the file that it came from."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, NamedTuple, Self

import numpy as np

from foveal.io.intensity import Levels


class Box(NamedTuple):
    """A part of an image, in pixels of the image as it is displayed."""

    top: int
    left: int
    height: int
    width: int

    def cut(self, image: np.ndarray) -> np.ndarray:
        return image[self.top : self.top + self.height, self.left : self.left + self.width]


class ScanPattern(StrEnum):
    LINE = "line"
    CIRCLE = "circle"
    RASTER = "raster"
    RADIAL = "radial"


@dataclass(frozen=True, slots=True)
class Geometry:
    """None stands for what the file does not say. Spacings are of the file's own pixels."""

    depth_um: float | None = None
    """From one row of a B-scan to the next."""
    lateral_um: float | None = None
    """From one column to the next."""
    slice_um: float | None = None
    """From one B-scan of a raster to the next."""
    start_mm: tuple[float, float] | None = None
    end_mm: tuple[float, float] | None = None
    """The B-scan's ends, as x and y on the fundus image. For a circle, `end_mm` is its centre."""
    pattern: ScanPattern | None = None
    converted: bool = False
    """Whether the spacings are from a general format, such as NIfTI, and so not a device's own."""
    file_shape: tuple[int, int] | None = None
    """The rows and columns of the file's image, as it is displayed."""
    crop: Box | None = None
    """The part of the file's image that the picture shows, if not all of it."""
    boxed: bool = False
    """Whether the user chose the crop."""
    scale: int = 1
    """How many of the file's pixels make one of the picture's, along a side."""
    levels: Levels | None = None
    """The values in its volume, if its file has over 8 bits."""
    stated_depth_um: float | None = None
    """For measuring, in place of `depth_um`: a manifest's, or the exact one of a rounded value."""
    superior_first: bool | None = None
    """Whether a raster's first slice is its most superior, if a manifest says."""

    @property
    def device_depth_um(self) -> float | None:
        """The depth spacing that a method may rescale by. Converters often make theirs up."""
        return None if self.converted else self.depth_um

    @property
    def width_mm(self) -> float | None:
        """The length of a B-scan."""
        columns = self.crop.width if self.crop else self.file_shape and self.file_shape[1]
        return columns * self.lateral_um / 1000 if columns and self.lateral_um else None

    @property
    def box(self) -> Box | None:
        """The crop, if the user chose it."""
        return self.crop if self.boxed else None

    def to_file(self, points: np.ndarray) -> np.ndarray:
        """Map (points, 2) rows and columns of the picture to those of the file.

        >>> Geometry(crop=Box(10, 20, 64, 64), scale=2).to_file(np.array([[0, 3]])).tolist()
        [[10.5, 26.5]]
        """
        corner = (self.crop.top, self.crop.left) if self.crop else (0, 0)
        return points * self.scale + (self.scale - 1) / 2 + corner

    def in_file(self, image: np.ndarray) -> np.ndarray:
        """Put an image of the picture's size where it lies in the file's, with 0 around it."""
        if not self.crop and self.scale == 1:
            return image
        image = image.repeat(self.scale, axis=0).repeat(self.scale, axis=1)
        whole = np.zeros(self.file_shape or image.shape, image.dtype)
        part = self.crop.cut(whole) if self.crop else whole
        rows, columns = np.minimum(part.shape, image.shape)
        part[:rows, :columns] = image[:rows, :columns]
        return whole

    def to_json(self) -> dict[str, object]:
        """Return the fields that differ from their defaults."""
        values = {
            field.name: value
            for field in fields(self)
            if (value := getattr(self, field.name)) != field.default
        }
        return values | ({"crop": self.crop._asdict()} if self.crop else {})

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        values: dict[str, Any] = {
            name: tuple(v) if isinstance(v, list) else v for name, v in stored.items()
        }
        if "crop" in values:
            values["crop"] = Box(**stored["crop"])
        if "levels" in values:
            values["levels"] = Levels(*stored["levels"])
        if "pattern" in values:
            values["pattern"] = ScanPattern(stored["pattern"])
        return cls(**values)


UNKNOWN = Geometry()
