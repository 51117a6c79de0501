"""Topcon's .fda: named chunks, of which one holds the B-scans as JPEG 2000."""

import io
import struct
from collections.abc import Iterator
from typing import BinaryIO

import numpy as np
from PIL import Image

from foveal.errors import ScanError
from foveal.io.formats import read_exactly
from foveal.io.frames import Frame, Header, NotAnImage, depth_spacing, eye, identity, text
from foveal.io.intensity import eight_bits, plain
from foveal.io.limits import check_frames

_DAMAGED = "the Topcon .fda file is damaged"
_FILE_HEADER_BYTES = 15
_MAX_CHUNKS = 10_000
_SCANS = struct.Struct("<9x 3I 4x")  # columns, rows, B-scans
_PERSON = struct.Struct("<32s 32s 32s 9x 6s")  # id, first name, surname, birth date
_SPACING = struct.Struct("<28x d")  # micrometres a row


def read(file: BinaryIO) -> Iterator[Frame]:
    chunks = _chunks(file)
    if b"@IMG_JPEG" not in chunks:
        if any(name.startswith((b"@IMG_MOT_COMP", b"@IMG_SCAN")) for name in chunks):
            raise ScanError("its B-scans are in a Topcon form that is not read: export DICOM")
        raise NotAnImage("a Topcon file with no B-scan")
    header, (start, end) = _header(file, chunks), chunks[b"@IMG_JPEG"]
    columns, rows, count = _SCANS.unpack(read_exactly(file, start, _SCANS.size))
    check_frames(count, rows, columns)
    start += _SCANS.size
    slices = []
    for _ in range(count):
        size = _number(file, start, 4)
        content = read_exactly(file, start + 4, size)
        image = Image.open(io.BytesIO(content), formats=["JPEG2000", "JPEG"])
        if image.size != (columns, rows):
            raise ScanError(f"{_DAMAGED}: a B-scan has not the size that it says")
        slices.append(plain(np.asarray(image)))
        start += 4 + size
    if start != end:
        raise ScanError(f"{_DAMAGED}: it has not as many B-scans as it says")
    for number, pixels in enumerate(eight_bits(slices), start=1):
        yield Frame(pixels, header, number)


def _chunks(file: BinaryIO) -> dict[bytes, tuple[int, int]]:
    """Return where each chunk's content starts and ends."""
    chunks: dict[bytes, tuple[int, int]] = {}
    end = _FILE_HEADER_BYTES
    for _ in range(_MAX_CHUNKS):
        if not (length := _number(file, end, 1)):
            return chunks
        name, start = read_exactly(file, end + 1, length), end + 1 + length + 4
        if not name.startswith(b"@"):
            break
        end = start + _number(file, start - 4, 4)
        chunks.setdefault(name, (start, end))
    raise ScanError(f"{_DAMAGED}: its chunks do not follow each other")


def _header(file: BinaryIO, chunks: dict[bytes, tuple[int, int]]) -> Header:
    person, side, spacing = "", "", None
    # The next version of this chunk is scrambled.
    if chunk := chunks.get(b"@PATIENT_INFO_02"):
        patient, first, last, birth = _PERSON.unpack(read_exactly(file, chunk[0], _PERSON.size))
        person = identity(text(patient), f"{text(last)}^{text(first)}", birth.hex())
    if chunk := chunks.get(b"@CAPTURE_INFO_02"):
        side = eye({0: "R", 1: "L"}.get(_number(file, chunk[0], 1), ""))
    if chunk := chunks.get(b"@PARAM_SCAN_04"):
        (micrometres,) = _SPACING.unpack(read_exactly(file, chunk[0], _SPACING.size))
        spacing = depth_spacing(micrometres / 1000)
    return Header(person, side, depth_spacing=spacing)


def _number(file: BinaryIO, start: int, size: int) -> int:
    return int.from_bytes(read_exactly(file, start, size), "little")
