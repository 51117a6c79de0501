"""A JPEG kept compressed, without the header segments in which a patient's name may stand."""

import io
import re
from dataclasses import dataclass

import numpy as np
from PIL import Image

from foveal.io.intensity import plain

_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_END, _SCAN, _JFIF, _ADOBE, _COMMENT = 0xD9, 0xDA, 0xE0, 0xEE, 0xFE
# Frame headers, Huffman and quantisation tables, the restart interval, and scans.
_NEEDED = {0xC0, 0xC1, 0xC2, 0xC4, 0xDB, 0xDD, _SCAN}
_BLANK_JFIF = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
_BLANK_ADOBE = b"\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00"
# By EXIF orientation: whether to swap the axes, then the steps along rows and along columns.
_TURNS = {
    2: (False, 1, -1),
    3: (False, -1, -1),
    4: (False, -1, 1),
    5: (True, 1, 1),
    6: (True, 1, -1),
    7: (True, -1, -1),
    8: (True, -1, 1),
}


@dataclass(frozen=True, slots=True)
class Jpeg:
    content: bytes
    orientation: int
    shape: tuple[int, int]
    """Rows and columns as displayed."""
    preview: np.ndarray
    """The image as displayed, up to eight times smaller."""
    is_gray: bool
    """Whether it has one channel."""


def upright(pixels: np.ndarray, orientation: int) -> np.ndarray:
    """Return a view of an image as it is displayed, given its EXIF orientation."""
    swap, down, across = _TURNS.get(orientation, (False, 1, 1))
    return (pixels.swapaxes(0, 1) if swap else pixels)[::down, ::across]


def displayed_shape(image: Image.Image, orientation: int) -> tuple[int, int]:
    swap, _, _ = _TURNS.get(orientation, (False, 1, 1))
    return image.size if swap else (image.height, image.width)


def decode_jpeg(content: bytes, orientation: int = 1, reduction: int = 1) -> np.ndarray:
    """Return gray or RGB pixels as displayed, made smaller by a `reduction` of 1, 2, 4 or 8."""
    image = Image.open(io.BytesIO(content), formats=["JPEG"])
    image.draft(None, (image.width // reduction, image.height // reduction))
    return upright(plain(np.asarray(image)), orientation)


def stripped(content: bytes) -> bytes | None:
    """Return a JPEG that decodes to the same pixels, and holds no more. None if it is unusual."""
    kept, position = [content[:2]], 2
    while marker := _MARKER.match(content, position):
        kind = marker[0][1]
        if kind == _END:
            return b"".join([*kept, marker[0]])
        end = position + 2 + int.from_bytes(content[position + 2 : position + 4])
        if kind == _SCAN:
            following = _MARKER.search(content, end)
            end = following.start() if following else len(content)
        segment = content[position:end]
        if kind in _NEEDED:
            kept.append(segment)
        # These two say how the channels are coded.
        elif kind == _JFIF and segment[4:9] == b"JFIF\0":
            kept.append(_BLANK_JFIF)
        elif kind == _ADOBE and segment[4:9] == b"Adobe" and len(segment) >= 16:
            kept.append(_BLANK_ADOBE + segment[15:16])
        elif not _JFIF <= kind <= _COMMENT:
            return None
        position = end
    return None
