"""Heidelberg's raw export, .vol: one series of any scan pattern."""

import struct
from collections.abc import Iterator
from typing import BinaryIO

import numpy as np

from foveal.errors import ScanError
from foveal.io.formats import read_exactly
from foveal.io.frames import Frame, Header, depth_spacing, eye, identity, text
from foveal.io.limits import check_frames

_FILE_HEADER_BYTES = 2048
# Columns, B-scans, rows; mm a row; the localizer's sides; the eye; the size of each B-scan's
# header; the patient's id and birth date.
_FIELDS = struct.Struct("<12x 3i 16x d 2i 28x 4s 12x i 36x 21s 3x d")


def read(file: BinaryIO) -> Iterator[Frame]:
    fields = _FIELDS.unpack(read_exactly(file, 0, _FIELDS.size))
    columns, count, rows, millimetres, wide, high, side, preamble, patient, birth = fields
    check_frames(count, rows, columns, 4)
    first, step = _FILE_HEADER_BYTES + wide * high, preamble + rows * columns * 4
    read_exactly(file, first + count * step, 0)
    header = Header(
        identity(text(patient), birth=str(birth)),
        eye(text(side)),
        depth_spacing=depth_spacing(millimetres),
    )
    for index in range(count):
        start = first + index * step
        if read_exactly(file, start + 12, 4) != preamble.to_bytes(4, "little", signed=True):
            raise ScanError("the Heidelberg .vol file is damaged: a B-scan is not where it says")
        values = np.frombuffer(read_exactly(file, start + preamble, rows * columns * 4), "<f4")
        yield Frame(as_displayed(values).reshape(rows, columns), header, index + 1)


def as_displayed(reflectance: np.ndarray) -> np.ndarray:
    """Map linear values from 0 to 1 to the gray of the viewer's exports. Any other marks a gap.

    The constants are those that eyepy uses to match Heidelberg's XML export.
    """
    measured = np.where((reflectance >= 0) & (reflectance <= 1), reflectance, 0)
    shares = (np.log(measured + 2.44e-4) + 8.3) / 8.285
    return np.rint(shares.clip(0, 1) * 255).astype(np.uint8)
