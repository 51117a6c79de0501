"""Finding the slices in an array that does not say what its axes mean."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import prod

import numpy as np

from foveal.errors import ScanError
from foveal.io.frames import Frame, NotAnImage, frames_of, spacings
from foveal.io.geometry import UNKNOWN, Geometry
from foveal.io.limits import MAX_UNPACKED_BYTES, MIN_SIDE, check_bytes, check_frames

_LAYERED = 2  # times as much contrast along one axis as along any other
_NARROW = 2  # rows a column
_SAME_DETAIL = 0.6
_IMAGE_NAMES = ("images", "image", "img", "oct", "bscans", "volume", "data")

Axes = tuple[int, int, int]
"""Those of slices, rows and columns."""


def check_shape(shape: tuple[int, ...], bytes_a_value: int) -> None:
    """Raise `ScanError` for an array that is not worth loading."""
    check_bytes(prod(shape) * bytes_a_value, MAX_UNPACKED_BYTES, "the pixel data")
    if not prod(shape) or not 2 <= sum(length > 1 for length in shape) <= 4:
        raise ScanError(f"an array of shape {shape} is neither an image nor a stack of them")


def stack_frames(stack: np.ndarray, geometry: Geometry = UNKNOWN) -> list[Frame]:
    """Return the frames of a (slices, rows, columns) array, which may have channels last."""
    check_frames(*stack.shape[:3])
    return frames_of(stack, geometry=geometry)


def array_frames(array: np.ndarray, usual: Axes = (0, 1, 2)) -> list[Frame]:
    """Return the frames of an image or a volume, gray or in colour."""
    shape, array = array.shape, array.squeeze()
    if array.ndim == 4 and array.shape[3] not in (3, 4):
        raise ScanError(f"an array of shape {shape} holds several volumes: save one a file")
    if array.ndim == 2 or (array.ndim == 3 and are_colours(array)):
        array = array[np.newaxis]
    elif array.ndim == 3:
        array = array.transpose(slice_axes(array, usual))
    return stack_frames(array)


def spaced_frames(array: np.ndarray, steps_mm: Sequence[float], usual: Axes) -> list[Frame]:
    """Return the frames of a gray volume whose file gives a step for each axis, or else 0."""
    axes = slice_axes(array, usual)
    between, depth, lateral = (steps_mm[axis] for axis in axes)
    geometry = replace(spacings(depth, lateral, between), converted=True)
    return stack_frames(array.transpose(axes), geometry if any(steps_mm) else UNKNOWN)


def only_array(shapes: Mapping[str, tuple[int, ...]], whose: str) -> str:
    """Return the name of the array of B-scans among a file's several. The others may be lines."""
    large = [name for name, shape in shapes.items() if sum(side >= MIN_SIDE for side in shape) > 1]
    named = [name for name in large if name.casefold() in _IMAGE_NAMES]
    if len(found := named or large) == 1:
        return found[0]
    if not found:
        raise NotAnImage(f"a {whose} file with no image")
    raise ScanError(
        f"the {whose} file holds {len(found)} arrays of images: save each volume in a file of its "
        "own, or call the one to read `images`"
    )


def slice_axes(array: np.ndarray, usual: Axes) -> Axes:
    """Return the axes of a gray volume's slices, rows and columns, given the `usual` ones.

    Tools disagree on the order. But a retina is layered, so rows run along the axis on which the
    mean brightness changes most; and a B-scan is seldom much taller than it is wide.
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
    too_narrow = 2 * shape[columns] <= shape[slices] and _NARROW * shape[columns] < shape[rows]
    if rows != usual[1] or too_narrow:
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
