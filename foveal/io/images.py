"""Decoding a B-scan."""

import io
import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from foveal.errors import ScanError

MAX_PIXELS = 16_000_000
MIN_SIDE = 32
_FORMATS = ("JPEG", "PNG", "TIFF", "BMP")


def read_scan(path: str | Path) -> np.ndarray:
    """Return an image file as (rows, columns) uint8 gray. See `decode_scan`."""
    try:
        return decode_scan(Path(path).read_bytes())
    except ScanError as error:
        raise ScanError(f"{path}: {error}") from error


def decode_scan(content: bytes) -> np.ndarray:
    """Return the bytes of an 8-bit JPEG, PNG, TIFF or BMP image as (rows, columns) uint8 gray.

    Raises `ScanError`, with the cause, for anything that could only be read in part.
    """
    if not content:
        raise ScanError("the file is empty")
    try:
        # Pillow warns of odd metadata and of large images; neither bears on the checks here.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=_FORMATS)
            _check(image)
            ImageOps.exif_transpose(image, in_place=True)
            return np.asarray(image if image.mode == "L" else image.convert("L"))
    except ScanError:
        raise
    except UnidentifiedImageError:
        raise ScanError("not a readable JPEG, PNG, TIFF or BMP image") from None
    except Exception as error:  # decoders raise all kinds on damaged files
        raise ScanError(f"unreadable image: {error}") from error


def _check(image: Image.Image) -> None:
    size = f"{image.width} by {image.height} pixels"
    if image.width * image.height > MAX_PIXELS:
        raise ScanError(f"{size} is over the limit of {MAX_PIXELS:,}")
    if min(image.size) < MIN_SIDE:
        raise ScanError(f"{size} is too small: a side needs {MIN_SIDE}")
    if image.mode.startswith(("I", "F")):
        raise ScanError("more than 8 bits a pixel: save it as an 8-bit image")
    if getattr(image, "is_animated", False):
        raise ScanError("the file holds several pages: save one file a B-scan")
