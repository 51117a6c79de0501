"""MetaImage: lines of `Key = value`, then the voxels (.mha) or the name of their file (.mhd)."""

import re
import zlib
from collections.abc import Iterator
from math import prod
from typing import BinaryIO

import numpy as np

from foveal.errors import ScanError
from foveal.io.formats import read_whole
from foveal.io.formats.stacks import check_shape, spaced_frames, stack_frames
from foveal.io.frames import Frame

_HEADER = re.compile(rb".*?^ElementDataFile *= *(.*?)\s*?\n", re.DOTALL | re.MULTILINE)
_MAX_HEADER_BYTES = 2**16
_TYPES = {
    **{"CHAR": "i1", "SHORT": "i2", "INT": "i4", "LONG": "i4", "LONG_LONG": "i8"},
    **{"UCHAR": "u1", "USHORT": "u2", "UINT": "u4", "ULONG": "u4", "ULONG_LONG": "u8"},
    **{"FLOAT": "f4", "DOUBLE": "f8"},
}


def read(file: BinaryIO) -> Iterator[Frame]:
    """The voxels follow the header's last line, also if it names another file."""
    content = read_whole(file)
    header = _HEADER.match(content[:_MAX_HEADER_BYTES])
    if not header:
        raise ScanError("the MetaImage file is damaged or truncated")
    lines = (line.partition("=") for line in header[0].decode("latin-1").splitlines())
    fields = {key.strip(): value.strip().upper() for key, _, value in lines}
    if fields.get("BinaryData") == "FALSE":
        raise ScanError("a MetaImage of text is not read: save it in binary")
    shape = tuple(int(length) for length in fields["DimSize"].split())[::-1]
    if len(shape) > 3 or fields.get("ElementNumberOfChannels", "1") != "1":
        raise ScanError("the MetaImage has several channels or volumes: save one a file, in gray")
    array = _voxels(content[header.end() :], fields, shape)
    if array.ndim == 2 or len(array) == 1:
        yield from stack_frames(array.reshape(1, *shape[-2:]))
        return
    # A size of 1 is what most programs write when they know none.
    steps = [float(step) for step in fields.get("ElementSpacing", "1").split()][::-1]
    yield from spaced_frames(array, [0] * 3 if set(steps) == {1} else steps, (0, 1, 2))


def _voxels(body: bytes, fields: dict[str, str], shape: tuple[int, ...]) -> np.ndarray:
    is_big = "TRUE" in (fields.get("BinaryDataByteOrderMSB"), fields.get("ElementByteOrderMSB"))
    dtype = np.dtype("<>"[is_big] + _TYPES[fields["ElementType"].removeprefix("MET_")])
    check_shape(shape, dtype.itemsize)
    size, skipped = prod(shape) * dtype.itemsize, int(fields.get("HeaderSize", 0))
    body = body[-size:] if skipped < 0 else body[skipped:]
    if fields.get("CompressedData") == "TRUE":
        inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
        body = inflater.decompress(body, size + 1)
        body = body if inflater.eof else b""
    if len(body) != size:
        raise ScanError("the MetaImage is damaged or truncated: it has not the size that it says")
    return np.frombuffer(body, dtype).reshape(shape)
