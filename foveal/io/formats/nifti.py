"""NIfTI-1 and NIfTI-2, plain or gzipped."""

import gzip
import io
import logging
from collections.abc import Iterator
from math import prod
from typing import Any, BinaryIO

import nibabel
import numpy as np

from foveal.errors import ScanError
from foveal.io.formats import HEAD_BYTES, read_exactly
from foveal.io.formats.stacks import check_shape, spaced_frames
from foveal.io.frames import Frame
from foveal.io.limits import MAX_UNPACKED_BYTES, check_bytes

logging.getLogger("nibabel.global").disabled = True

_LONGEST_HEADER = HEAD_BYTES + 28
_MILLIMETRES = {1: 1000, 3: 0.001}  # by the code of the unit; any other is taken for millimetres


def read(file: BinaryIO) -> Iterator[Frame]:
    is_packed = file.read(2) == b"\x1f\x8b"
    file.seek(0)
    stream = gzip.GzipFile(fileobj=file, mode="rb") if is_packed else file
    head = stream.read(_LONGEST_HEADER)
    kinds: tuple[Any, ...] = (nibabel.Nifti1Header, nibabel.Nifti2Header)
    kind = next((kind for kind in kinds if kind.may_contain_header(head)), None)
    if kind is None:
        raise ScanError("it is gzipped, but holds no NIfTI volume")
    header = kind(head[: kind.sizeof_hdr])
    shape, dtype = header.get_data_shape(), header.get_data_dtype()
    check_shape(shape, dtype.itemsize)
    end = header.get_data_offset() + prod(shape) * dtype.itemsize
    check_bytes(end, MAX_UNPACKED_BYTES)
    if is_packed:
        stream.seek(0)
        file = io.BytesIO()
        # In pieces, as the header may lie; and to the end, where gzip checks its sum.
        while file.tell() <= end and file.write(stream.read(2**20)):
            pass
    read_exactly(file, end, 0)
    if file.read(1):
        raise ScanError("the NIfTI file is damaged: it holds more than its header says")
    array = np.asarray(header.data_from_fileobj(file)).squeeze()
    if array.dtype.names:
        raise ScanError("a NIfTI volume in colour is not read: save it in gray")
    if array.ndim > 3:
        raise ScanError(f"an array of shape {shape} holds several volumes: save one a file")
    yield from spaced_frames(np.atleast_3d(array), _steps_mm(header), usual=(2, 1, 0))


def _steps_mm(header: Any) -> list[float]:
    unit = _MILLIMETRES.get(int(header["xyzt_units"]) & 7, 1)
    lengths = zip(header.get_data_shape(), header.get_zooms(), strict=True)
    steps = [*(float(step) * unit for length, step in lengths if length > 1), 0]
    # A size of 1 is what most programs write when they know none.
    return [0] * 3 if set(steps) <= {unit, 0} else steps
