"""Topcon's .fda: named chunks, of which one holds the B-scans as JPEG 2000."""

import io
import struct
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, BinaryIO

import numpy as np
from PIL import Image

from foveal.errors import ScanError
from foveal.io.formats import read_exactly
from foveal.io.frames import Frame, Header, NotAnImage, exam_date, eye, frames_of, spacings, text
from foveal.io.geometry import Geometry, ScanPattern
from foveal.io.identity import NO_ONE, birth_date, identity
from foveal.io.limits import check_frames

_DAMAGED = "the Topcon .fda file is damaged"
_FILE_HEADER_BYTES = 15
_MAX_CHUNKS = 10_000
_SCANS = struct.Struct("<B 8x 3I 4x")  # the scan pattern, columns, rows, B-scans
_PERSON = struct.Struct("<32s 32s 32s 9x 3H")  # id, first name, surname, birth date
# Each has a newer and an older form. The first gives the eye, and the year, month and day.
_CAPTURE = {b"@CAPTURE_INFO_02": "<B 105x 3H", b"@CAPTURE_INFO": "<B 3H"}
# Mm along and across the B-scans, and micrometres a row.
_SIZES = {b"@PARAM_SCAN_04": "<12x 3d", b"@PARAM_SCAN_02": "<21x 3d"}
_PATTERNS = {0: ScanPattern.LINE, 2: ScanPattern.RASTER, 3: ScanPattern.RADIAL}

Chunks = dict[bytes, tuple[int, int]]
"""Where the content of each starts and ends, by its name."""


def read(file: BinaryIO) -> Iterator[Frame]:
    chunks = _chunks(file)
    if b"@IMG_JPEG" not in chunks:
        if any(name.startswith((b"@IMG_MOT_COMP", b"@IMG_SCAN")) for name in chunks):
            raise ScanError("its B-scans are in a Topcon form that is not read: export DICOM")
        raise NotAnImage("a Topcon file with no B-scan")
    header, (start, end) = _header(file, chunks), chunks[b"@IMG_JPEG"]
    pattern, columns, rows, count = _SCANS.unpack(read_exactly(file, start, _SCANS.size))
    check_frames(count, rows, columns)
    geometry = _geometry(file, chunks, _PATTERNS.get(pattern), columns, count)
    start += _SCANS.size
    slices = []
    for _ in range(count):
        size = _number(file, start, 4)
        content = read_exactly(file, start + 4, size)
        image = Image.open(io.BytesIO(content), formats=["JPEG2000", "JPEG"])
        if image.size != (columns, rows):
            raise ScanError(f"{_DAMAGED}: a B-scan has not the size that it says")
        slices.append(np.asarray(image))
        start += 4 + size
    if start != end:
        raise ScanError(f"{_DAMAGED}: it has not as many B-scans as it says")
    for number, frame in enumerate(frames_of(slices, header, geometry), start=1):
        yield replace(frame, number=number)


def _chunks(file: BinaryIO) -> Chunks:
    chunks: Chunks = {}
    end = _FILE_HEADER_BYTES
    for _ in range(_MAX_CHUNKS):
        if not (length := _number(file, end, 1)):
            return chunks
        name, start = file.read(length), end + 1 + length + 4
        if not name.startswith(b"@") and b"@IMG_JPEG" in chunks:
            return chunks  # some files have other bytes after their last chunk
        if not name.startswith(b"@"):
            break
        end = start + _number(file, start - 4, 4)
        chunks.setdefault(name, (start, end))
    raise ScanError(f"{_DAMAGED}: its chunks do not follow each other")


def _header(file: BinaryIO, chunks: Chunks) -> Header:
    person, side, day = NO_ONE, "", None
    # The next version of this chunk is scrambled.
    if chunk := chunks.get(b"@PATIENT_INFO_02"):
        patient, first, last, *birth = _PERSON.unpack(read_exactly(file, chunk[0], _PERSON.size))
        person = identity(text(patient), f"{text(last)}^{text(first)}", birth_date(*birth))
    if capture := _fields(file, chunks, _CAPTURE):
        code, *when = capture
        side, day = eye({0: "R", 1: "L"}.get(code, "")), exam_date(*when)
    return Header(person, side, exam_date=day)


def _geometry(
    file: BinaryIO,
    chunks: Chunks,
    pattern: ScanPattern | None,
    columns: int,
    count: int,
) -> Geometry:
    if not (sizes := _fields(file, chunks, _SIZES)):
        return Geometry(pattern=pattern)
    along, across, depth_um = sizes
    # What the two lengths mean in other patterns is not known.
    lateral, between = (
        along / columns * bool(pattern),
        across / count * (pattern == ScanPattern.RASTER),
    )
    return replace(spacings(depth_um / 1000, lateral, between), pattern=pattern)


def _fields(file: BinaryIO, chunks: Chunks, layouts: dict[bytes, str]) -> tuple[Any, ...]:
    """Return the fields of the first of these chunks that the file has in full."""
    for name, layout in layouts.items():
        start, end = chunks.get(name, (0, 0))
        if end - start >= (size := struct.calcsize(layout)):
            return struct.unpack(layout, read_exactly(file, start, size))
    return ()


def _number(file: BinaryIO, start: int, size: int) -> int:
    return int.from_bytes(read_exactly(file, start, size), "little")
