"""MATLAB's .mat: named arrays, of which one is an image or a volume, with its slices last."""

from collections.abc import Iterator
from typing import BinaryIO

import numpy as np

from foveal.io.formats.stacks import array_frames, check_shape, only_array
from foveal.io.frames import Frame

_HDF5 = b"MATLAB 7.3"
_NUMBERS = {"double", "single", *(f"{u}int{bits}" for u in ("", "u") for bits in (8, 16, 32, 64))}


def read(file: BinaryIO) -> Iterator[Frame]:
    load = _from_hdf5 if file.read(len(_HDF5)) == _HDF5 else _from_level_5
    file.seek(0)
    array = load(file)
    # Colours come before the slices.
    yield from array_frames(np.moveaxis(array, 3, 0) if array.ndim == 4 else array, (2, 0, 1))


def _from_level_5(file: BinaryIO) -> np.ndarray:
    from scipy.io import loadmat, whosmat

    listed = {name: (shape, kind) for name, shape, kind in whosmat(file) if kind in _NUMBERS}
    name = only_array({name: shape for name, (shape, _) in listed.items()}, "MATLAB")
    check_shape(listed[name][0], np.dtype(listed[name][1]).itemsize)
    file.seek(0)
    return np.asarray(loadmat(file, variable_names=[name])[name])


def _from_hdf5(file: BinaryIO) -> np.ndarray:
    import h5py

    with h5py.File(file, "r") as content:
        # Links and external storage would read other files.
        own = (name for name in content if type(content.get(name, getlink=True)) is h5py.HardLink)
        arrays = {
            name: array
            for name in own
            if isinstance(array := content[name], h5py.Dataset)
            and array.dtype.kind in "uif"
            and not (array.external or array.is_virtual)
        }
        array = arrays[only_array({name: each.shape for name, each in arrays.items()}, "MATLAB")]
        check_shape(array.shape, array.dtype.itemsize)
        return np.asarray(array).T
