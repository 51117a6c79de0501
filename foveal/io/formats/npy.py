"""NumPy's .npy: one image, or a stack of slices."""

from collections.abc import Iterator
from math import prod
from typing import BinaryIO

import numpy as np

from foveal.errors import ScanError
from foveal.io.formats import read_exactly
from foveal.io.formats.stacks import are_colours, check_shape, frames_of, slice_axes
from foveal.io.frames import Frame


def read(file: BinaryIO) -> Iterator[Frame]:
    npy = np.lib.format
    first_version = npy.read_magic(file) == (1, 0)
    read_header = npy.read_array_header_1_0 if first_version else npy.read_array_header_2_0
    shape, by_columns, dtype = read_header(file)
    if dtype.kind not in "buif":
        raise ScanError("its values are not real numbers")
    check_shape(shape, dtype.itemsize)
    content = read_exactly(file, file.tell(), prod(shape) * dtype.itemsize)
    if file.read(1):
        raise ScanError("the NumPy file is damaged: it holds more than its header says")
    array = np.frombuffer(content, dtype).reshape(shape, order="F" if by_columns else "C").squeeze()
    if array.ndim == 4 and array.shape[3] not in (3, 4):
        raise ScanError(f"an array of shape {shape} holds several volumes: save one a file")
    if array.ndim == 2 or (array.ndim == 3 and are_colours(array)):
        array = array[np.newaxis]
    elif array.ndim == 3:
        array = array.transpose(slice_axes(array, usual=(0, 1, 2)))
    yield from frames_of(array)
