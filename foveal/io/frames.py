"""What a format's reader finds in a file, and how it makes sense of a header's values."""

import math
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING

import numpy as np

from foveal.io.geometry import UNKNOWN, Geometry
from foveal.io.identity import NO_ONE, Identity
from foveal.io.intensity import levels_of, plain

if TYPE_CHECKING:
    from foveal.io.jpeg import Jpeg

_EYES = {
    **dict.fromkeys(("R", "OD", "RE", "RIGHT", "RIGHTEYE"), "OD"),
    **dict.fromkeys(("L", "OS", "LE", "LEFT", "LEFTEYE"), "OS"),
}
# Beyond these, a header holds a filler.
_MIN_UM, _MAX_DEPTH_UM, _MAX_LATERAL_UM, _MAX_SLICE_UM = 0.1, 100, 200, 900
_EXAM_YEARS = range(1990, 2200)


class Shows(Enum):
    """What a DICOM file says that it is."""

    TOMOGRAM = auto()
    PHOTOGRAPH = auto()
    SCREEN = auto()
    """A secondary capture, which is most often a report page."""


class NotAnImage(Exception):
    """The file is sound, but is nothing to classify. The message says what it is."""


@dataclass(frozen=True, slots=True)
class Header:
    """What a file says of a frame. An empty value stands for what it does not say."""

    identity: Identity = field(default=NO_ONE, repr=False)
    eye: str = ""
    series: str = ""
    """Tells apart the volumes in one file, or joins those that span files."""
    order: tuple[float, ...] = ()
    """Sorts the files of a series that has one frame a file. Empty for any other."""
    study: str = ""
    shows: Shows | None = None
    exam_date: date | None = None


NO_HEADER = Header()


@dataclass(frozen=True, slots=True)
class Frame:
    image: "np.ndarray | Jpeg"
    """Gray or RGB, and upright. Unless it is uint8, `geometry.levels` gives its scale of gray."""
    header: Header = NO_HEADER
    number: int | None = None
    """Its place in a file that is a volume, from 1; None in a file that is one image."""
    geometry: Geometry = UNKNOWN
    is_negative: bool = False
    """Whether the least value is white."""


def frames_of(
    slices: Iterable[np.ndarray], header: Header = NO_HEADER, geometry: Geometry = UNKNOWN
) -> list[Frame]:
    """Return a file's slices as frames, all on one scale of gray."""
    images = list(map(plain, slices))
    geometry = replace(geometry, levels=levels_of(images))
    return [
        Frame(image, header, number if len(images) > 1 else None, geometry)
        for number, image in enumerate(images, start=1)
    ]


def eye(laterality: str) -> str:
    """Return OD, OS, or an empty string.

    >>> eye("Right eye"), eye("o.s."), eye("both")
    ('OD', 'OS', '')
    """
    return _EYES.get("".join(filter(str.isalnum, laterality.upper())), "")


def spacings(depth_mm: float, lateral_mm: float = 0, slice_mm: float = 0) -> Geometry:
    """Return a header's spacings in micrometres, without those that cannot be meant.

    >>> found = spacings(0.0039, 1.0)
    >>> found.depth_um, found.lateral_um, found.slice_um
    (3.9, None, None)
    """

    def micrometres(millimetres: float, most: float) -> float | None:
        return round(millimetres * 1000, 3) if _MIN_UM <= millimetres * 1000 <= most else None

    return Geometry(
        micrometres(depth_mm, _MAX_DEPTH_UM),
        micrometres(lateral_mm, _MAX_LATERAL_UM),
        micrometres(slice_mm, _MAX_SLICE_UM),
    )


def with_ends(geometry: Geometry, *ends_mm: float) -> Geometry:
    """Add a B-scan's start and end, as x, y, x, y, unless the header left them blank."""
    if not any(ends_mm) or not all(map(math.isfinite, ends_mm)):
        return geometry
    start_x, start_y, end_x, end_y = (round(value, 4) for value in ends_mm)
    return replace(geometry, start_mm=(start_x, start_y), end_mm=(end_x, end_y))


def exam_date(year: int | str, month: int | str, day: int | str) -> date | None:
    """Return the date, unless it is invalid or from before there was OCT."""
    with suppress(ValueError, OverflowError):
        if int(year) in _EXAM_YEARS:
            return date(int(year), int(month), int(day))
    return None


def text(field: bytes) -> str:
    """Return a zero-terminated field of a binary header."""
    return field.partition(b"\0")[0].decode("latin-1")
