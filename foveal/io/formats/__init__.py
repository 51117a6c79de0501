"""One reader a file format, chosen by content as suffixes are often wrong, and their helpers."""

import importlib
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from foveal.errors import ScanError
from foveal.io.frames import Frame, NotAnImage
from foveal.io.limits import MAX_UNPACKED_BYTES, check_bytes

HEAD_BYTES = 512
# The name for users, how a file begins, and the module that reads it. DICOM comes first, as its
# preamble may pose as a TIFF, and again last, as it may have none.
_FORMATS = [
    (name, re.compile(start, re.DOTALL), module)
    for name, start, module in (
        ("DICOM", rb".{128}DICM", "dicom"),
        ("JPEG", rb"\xff\xd8\xff", "raster"),
        ("PNG", rb"\x89PNG", "raster"),
        ("TIFF", rb"II[*+]\0|MM\0[*+]", "tiff"),
        ("BMP", rb"BM.{4}\0{4}|BM.{12}[\x0c\x28\x6c\x7c]\0{3}", "raster"),
        ("JPEG 2000", rb"\0\0\0\x0cjP  |\xff\x4f\xff\x51", "raster"),
        ("WebP", rb"RIFF.{4}WEBP", "raster"),
        ("GIF", rb"GIF8[79]a", "raster"),
        ("NumPy", rb"\x93NUMPY", "npy"),
        (".npz", rb"PK\x03\x04.{26}[^/\0]{1,200}?\.npy", "npz"),
        ("MATLAB", rb"MATLAB [57]\.\d MAT-file", "matlab"),
        ("MetaImage", rb"(?:\w+ *=[^\n]*\n)*?(?:ObjectType *= *Image|NDims *=)", "metaimage"),
        ("HEIC", rb".{4}ftyp(?:hei[cxms]|mif1.{4}(?:.{4}){,4}hei[cx])", "heif"),
        ("NIfTI", rb".{344}n\+1\0|.{4}n\+2\0|\x1f\x8b\x08", "nifti"),
        ("Heidelberg .vol", rb"HSF-OCT", "heidelberg_vol"),
        ("Heidelberg .e2e", rb"CMDb|E2EMultipleVolumeFile", "heidelberg_e2e"),
        ("Topcon .fda", rb"FOCT", "topcon"),
        (
            "DICOM",
            rb"\x02\0[\0-\x10]\0(UL|OB|UI)|\x08\0[\0\x05\x08\x16]\0([A-Z]{2}|.\0{3})",
            "dicom",
        ),
    )
]


class UnknownFormat(ScanError):
    """A file's first bytes are of no format that is read."""


def format_of(head: bytes) -> tuple[str, str] | None:
    """Return the name of the format that a file's first bytes show, and its reader's module."""
    return next(((name, module) for name, start, module in _FORMATS if start.match(head)), None)


def read_frames(file: BinaryIO) -> Iterator[Frame]:
    """Yield a file's frames, each series in its true order.

    Raises `ScanError`, with the cause, for anything that could only be read in part, and
    `NotAnImage` for a sound file with nothing to classify.
    """
    head = file.read(HEAD_BYTES)
    if not head:
        raise ScanError("the file is empty")
    if not (known := format_of(head)):
        raise UnknownFormat(
            "not a readable image or volume: its content is of no format that Foveal reads"
        )
    name, module = known
    file.seek(0)
    frames = importlib.import_module(f"{__name__}.{module}").read(file)
    while True:
        with _explained(name):
            frame = next(frames, None)
        if frame is None:
            return
        yield frame


def read_whole(file: BinaryIO) -> bytes:
    size = file.seek(0, io.SEEK_END)
    check_bytes(size, MAX_UNPACKED_BYTES)
    return read_exactly(file, 0, size)


def read_exactly(file: BinaryIO, start: int, size: int) -> bytes:
    """Return `size` bytes from `start`. A header may claim any number, so look before reading."""
    if start < 0 or size < 0 or start + size > file.seek(0, io.SEEK_END):
        raise ScanError("the file is truncated: its header points past its end")
    file.seek(start)
    return file.read(size)


@contextmanager
def _explained(name: str) -> Iterator[None]:
    """Keep libraries' own words from users and logs, as they may quote a header."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (ScanError, NotAnImage):
        raise
    except Exception as error:  # decoders raise all kinds on damaged files
        if type(error).__name__ == "DecompressionBombError":
            raise ScanError("its size is far over the limit on pixels") from None
        raise ScanError(f"the {name} file is damaged or truncated") from None
