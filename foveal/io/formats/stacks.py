"""Finding the slices in an array that does not say what its axes mean."""

from collections.abc import Iterator
from math import prod

import numpy as np

from foveal.errors import ScanError
from foveal.io.frames import Frame
from foveal.io.geometry import UNKNOWN, Geometry
from foveal.io.intensity import eight_bits, plain
from foveal.io.limits import MAX_UNPACKED_BYTES, check_bytes, check_frames

_LAYERED = 2  # times as much contrast along one axis as along any other
_SAME_DETAIL = 0.6


def check_shape(shape: tuple[int, ...], bytes_a_value: int) -> None:
    """Raise `ScanError` for an array that is not worth loading."""
    check_bytes(prod(shape) * bytes_a_value, MAX_UNPACKED_BYTES, "the pixel data")
    if not prod(shape) or not 2 <= sum(length > 1 for length in shape) <= 4:
        raise ScanError(f"an array of shape {shape} is neither an image nor a stack of them")


def frames_of(stack: np.ndarray, geometry: Geometry = UNKNOWN) -> Iterator[Frame]:
    """Yield the frames of a (slices, rows, columns) array, which may have channels last."""
    check_frames(*stack.shape[:3])
    for number, pixels in enumerate(eight_bits([plain(values) for values in stack]), start=1):
        yield Frame(pixels, number=number if len(stack) > 1 else None, geometry=geometry)


def slice_axes(array: np.ndarray, usual: tuple[int, int, int]) -> tuple[int, int, int]:
    """Return the axes of a gray volume's slices, rows and columns, given the `usual` ones.

    Tools disagree on the order. But a retina is layered, so rows run along the axis on which the
    mean brightness changes most; and there are seldom more slices than columns.
    """
    thinned = array[tuple(slice(None, None, max(1, length // 128)) for length in array.shape)]
    sample = np.nan_to_num(thinned.astype(np.float32), posinf=0, neginf=0)
    contrast = [sample.mean(axis=tuple({0, 1, 2} - {axis})).std() for axis in range(3)]
    *_, second, first = np.argsort(contrast)
    slices, rows, columns = usual
    shape = array.shape
    if contrast[first] > _LAYERED * contrast[second]:
        # Slices may differ in brightness too, so the shortest axis is not believed.
        if first != rows and shape[first] > min(shape):
            rows = int(first)
    elif slices == 0 and 2 * shape[2] <= min(shape[:2]):  # slices last, as MATLAB has them
        rows = 0
    if rows != usual[1] or 2 * shape[columns] <= shape[slices]:
        slices, columns = sorted((a for a in usual if a != rows), key=lambda axis: shape[axis])
    return slices, rows, columns


def are_colours(values: np.ndarray) -> bool:
    """Tell the channels of a (rows, columns, 3 or 4) image from as many slices.

    Colours share their finest detail, whereas each slice has speckle of its own.
    """
    if values.shape[2] not in (3, 4):
        return False
    rows = values[:: max(1, len(values) // 256), :, :3].astype(np.float32)
    red, green, blue = np.moveaxis(np.diff(np.nan_to_num(rows), n=2, axis=1), -1, 0)
    return any(
        np.vdot(green, other) >= _SAME_DETAIL * np.linalg.norm(green) * np.linalg.norm(other)
        for other in (red, blue)
    )
