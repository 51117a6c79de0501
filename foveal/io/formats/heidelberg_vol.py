"""Heidelberg's raw export, .vol: one series of any scan pattern. Its gray scale, times and scan
patterns are also those of .e2e.
"""

import struct
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from typing import BinaryIO

import numpy as np

from foveal.errors import ScanError
from foveal.io.formats import read_exactly
from foveal.io.frames import Frame, Header, exam_date, eye, spacings, text, with_ends
from foveal.io.geometry import ScanPattern
from foveal.io.identity import birth_date_of_ordinal, identity
from foveal.io.limits import check_frames

_FILE_HEADER_BYTES = 2048
# Columns, B-scans and rows, and mm between each; the localizer's sides; the eye; the exam's time;
# the pattern; the size of each B-scan's header; the patient's id and birth date.
_FIELDS = struct.Struct("<12x 3i 3d 2i 28x 4s Q 2i 36x 21s 3x d")
_B_SCAN = struct.Struct("<12x i 4d")  # the size of its header; its start and end
_TICKS_A_DAY = 24 * 3600 * 10**7
_DAY_ZERO = date(1899, 12, 30).toordinal()
PATTERNS = {
    1: ScanPattern.LINE,
    2: ScanPattern.CIRCLE,
    3: ScanPattern.RASTER,
    4: ScanPattern.RASTER,
    5: ScanPattern.RADIAL,
}


def read(file: BinaryIO) -> Iterator[Frame]:
    fields = _FIELDS.unpack(read_exactly(file, 0, _FIELDS.size))
    columns, count, rows, lateral, between, depth, wide, high, *rest = fields
    side, ticks, code, preamble, patient, birth = rest
    check_frames(count, rows, columns, 4)
    first, step = _FILE_HEADER_BYTES + wide * high, preamble + rows * columns * 4
    read_exactly(file, first + count * step, 0)
    person = identity(text(patient), birth=birth_date_of_ordinal(birth + _DAY_ZERO))
    header, pattern = Header(person, eye(text(side)), exam_date=date_of(ticks)), PATTERNS.get(code)
    between *= pattern == ScanPattern.RASTER
    geometry = replace(spacings(depth, lateral, between), pattern=pattern)
    for index in range(count):
        start = first + index * step
        own_preamble, *ends = _B_SCAN.unpack(read_exactly(file, start, _B_SCAN.size))
        if own_preamble != preamble:
            raise ScanError("the Heidelberg .vol file is damaged: a B-scan is not where it says")
        values = np.frombuffer(read_exactly(file, start + preamble, rows * columns * 4), "<f4")
        pixels = as_displayed(values).reshape(rows, columns)
        yield Frame(pixels, header, index + 1, with_ends(geometry, *ends))


def date_of(ticks: int) -> date | None:
    """Return the day of a Windows FILETIME, which counts 100 ns from the year 1601."""
    first = date(1601, 1, 1)
    day = first + timedelta(min(ticks // _TICKS_A_DAY, (date.max - first).days))
    return exam_date(day.year, day.month, day.day)


def as_displayed(reflectance: np.ndarray) -> np.ndarray:
    """Map linear values from 0 to 1 to the gray of the viewer's exports. Any other marks a gap.

    The constants are those that eyepy uses to match Heidelberg's XML export.
    """
    measured = np.where((reflectance >= 0) & (reflectance <= 1), reflectance, 0)
    shares = (np.log(measured + 2.44e-4) + 8.3) / 8.285
    return np.rint(shares.clip(0, 1) * 255).astype(np.uint8)
