"""NumPy's .npy: one image, or a stack of slices."""

from collections.abc import Iterator
from math import prod
from typing import IO, BinaryIO

import numpy as np

from foveal.errors import ScanError
from foveal.io.formats.stacks import array_frames, check_shape
from foveal.io.frames import Frame


def read(file: BinaryIO) -> Iterator[Frame]:
    yield from array_frames(read_array(file))


def read_header(file: IO[bytes]) -> tuple[tuple[int, ...], bool, np.dtype]:
    """Return the shape, whether the order is Fortran's, and the type of the values."""
    npy = np.lib.format
    first_version = npy.read_magic(file) == (1, 0)
    return (npy.read_array_header_1_0 if first_version else npy.read_array_header_2_0)(file)


def read_array(file: IO[bytes]) -> np.ndarray:
    shape, by_columns, dtype = read_header(file)
    if dtype.kind not in "buif":
        raise ScanError("its values are not real numbers")
    check_shape(shape, dtype.itemsize)
    content = file.read(size := prod(shape) * dtype.itemsize)
    if len(content) < size:
        raise ScanError("the file is truncated: its header points past its end")
    if file.read(1):
        raise ScanError("the NumPy file is damaged: it holds more than its header says")
    return np.frombuffer(content, dtype).reshape(shape, order="F" if by_columns else "C")
