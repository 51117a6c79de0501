"""NumPy's .npz: named arrays, of which one is an image or a volume."""

import zipfile
from collections.abc import Iterator
from typing import BinaryIO

from foveal.errors import ScanError
from foveal.io.formats.npy import read_array, read_header
from foveal.io.formats.stacks import array_frames, only_array
from foveal.io.frames import Frame

_SUFFIX = ".npy"


def read(file: BinaryIO) -> Iterator[Frame]:
    with zipfile.ZipFile(file) as archive:
        shapes = {}
        for name in archive.namelist():
            with archive.open(name) as member:
                shapes[name.removesuffix(_SUFFIX)] = read_header(member)[0]
        # Read as one volume, its unrelated images would be given one class by a vote.
        if any(name.endswith("labels") and len(shape) < 3 for name, shape in shapes.items()):
            raise ScanError(
                "the .npz file holds labelled images of many eyes, as MedMNIST's do: save each as "
                "split/class/image.png, and give that folder"
            )
        with archive.open(only_array(shapes, ".npz") + _SUFFIX) as member:
            array = read_array(member)
    yield from array_frames(array)
