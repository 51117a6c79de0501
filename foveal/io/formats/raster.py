"""JPEG, PNG, BMP and the other formats of one image a file."""

import io
from collections.abc import Iterator
from typing import BinaryIO

import numpy as np
from PIL import ExifTags, Image

from foveal.errors import ScanError
from foveal.io import jpeg
from foveal.io.formats import read_whole
from foveal.io.frames import Frame, frames_of
from foveal.io.intensity import plain
from foveal.io.limits import check_frames

_FORMATS = ("JPEG", "PNG", "BMP", "JPEG2000", "WEBP", "GIF")
_AS_THEY_ARE = ("L", "LA", "RGB", "RGBA", "I", "F")
_PREVIEW_SIDE = 24
_PNG_DEPTH_AT = 24


def read(file: BinaryIO) -> Iterator[Frame]:
    image = _decode(read_whole(file))
    yield from [Frame(image)] if isinstance(image, jpeg.Jpeg) else frames_of([image])


def _decode(content: bytes) -> np.ndarray | jpeg.Jpeg:
    image = Image.open(io.BytesIO(content), formats=_FORMATS)
    check_frames(1, image.height, image.width)
    if image.format == "PNG":
        Image.open(io.BytesIO(content)).verify()  # decoding does not check the sums
    # A camera's JPEG holds previews after the picture, which Pillow counts as frames.
    is_jpeg = image.format in ("JPEG", "MPO")
    if not is_jpeg and getattr(image, "is_animated", False):
        raise ScanError("it is an animation: save it as a multi-page TIFF, or one file a frame")
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    orientation = int(orientation) if orientation in range(1, 9) else 1
    if is_jpeg and image.mode != "CMYK" and (bare := jpeg.stripped(content)):
        shape = jpeg.displayed_shape(image, orientation)
        image.draft(None, (_PREVIEW_SIDE, _PREVIEW_SIDE))
        preview = jpeg.upright(plain(np.asarray(image)), orientation)
        return jpeg.Jpeg(bare, orientation, shape, preview, image.mode == "L")
    values = values_of(image)
    if image.format == "PNG" and content[_PNG_DEPTH_AT] == 16 and values.ndim == 3:
        values = _deep_colour(content)
    return jpeg.upright(values, orientation)


def values_of(image: Image.Image) -> np.ndarray:
    """Return intensities at their own depth, whatever palette or colour model holds them."""
    as_it_is = image.mode.partition(";")[0] in _AS_THEY_ARE
    return np.asarray(image if as_it_is else image.convert("RGBA"))


def _deep_colour(content: bytes) -> np.ndarray:
    """Pillow keeps only the high byte of each channel, which leaves 12 bits nearly black."""
    import cv2

    flags = cv2.IMREAD_ANYDEPTH | cv2.IMREAD_COLOR_RGB | cv2.IMREAD_IGNORE_ORIENTATION
    values = cv2.imdecode(np.frombuffer(content, np.uint8), flags)
    if values is None:
        raise ScanError("the PNG file is damaged")
    return values
