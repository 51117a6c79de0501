"""Pixels of any depth as 8 bits, such that an 8-bit image saved in a deeper type comes back."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from foveal.errors import ScanError

_DEPTHS = (8, 10, 12, 14, 16)
_DIMMEST_PEAK = 64


class Levels(NamedTuple):
    """The values that some deep images hold, which decide their common scale of gray.

    Files seldom say truly how many bits they use, so the brightest value decides.
    """

    low: float
    high: float
    fractional: bool

    @property
    def scale(self) -> tuple[float, float]:
        """The values of black and of white."""
        low, high, fractional = self
        if low < 0 or high >= 2**16 or (fractional and 1 < high < _DIMMEST_PEAK):
            return low, high
        if fractional and high <= 1:
            return 0, 1
        return 0, next(2**depth - 1 for depth in _DEPTHS if high < 2**depth)


def levels_of(frames: Iterable[np.ndarray]) -> Levels | None:
    """Return None if all frames have 8 bits already."""
    deep = [frame for frame in frames if frame.dtype != np.uint8]
    if any(frame.dtype.kind not in "buif" for frame in deep):
        raise ScanError("its values are not real numbers")
    return joined(Levels(*_range(frame), frame.dtype.kind in "bf") for frame in deep)


def joined(levels: Iterable[Levels]) -> Levels | None:
    if not (each := list(levels)):
        return None
    lows, highs, fractional = zip(*each, strict=True)
    return Levels(min(lows), max(highs), any(fractional))


def eight_bits(frame: np.ndarray, levels: Levels | None = None) -> np.ndarray:
    """Return a frame as uint8, on the scale of `levels` or else on its own.

    >>> eight_bits(np.array([0, 16 * 200], np.uint16)), eight_bits(np.array([0.2, 1.0]))
    (array([  0, 200], dtype=uint8), array([ 51, 255], dtype=uint8))
    """
    if frame.dtype == np.uint8 or not (levels := levels or levels_of([frame])):
        return frame
    black, white = levels.scale
    if black == 0 and (white + 1) in (2**depth for depth in _DEPTHS[levels.fractional :]):
        spare = int(white).bit_length() - 8
        return (_finite(frame, 0).astype(np.uint16) >> spare).astype(np.uint8)
    return _stretched(frame, black, white)


def plain(pixels: np.ndarray) -> np.ndarray:
    """Return (rows, columns) if the image is gray, else (rows, columns, 3). Alpha is dropped."""
    if pixels.ndim == 2:
        return pixels
    if pixels.shape[2] < 3 or (_is_gray(pixels[::16, ::16]) and _is_gray(pixels)):
        return pixels[..., 0]
    return pixels[..., :3]


def _is_gray(pixels: np.ndarray) -> bool:
    return all(np.array_equal(pixels[..., 0], pixels[..., channel]) for channel in (1, 2))


def _range(frame: np.ndarray) -> tuple[float, float]:
    values = frame[np.isfinite(frame)] if frame.dtype.kind == "f" else frame
    return (float(values.min()), float(values.max())) if values.size else (0, 0)


def _finite(frame: np.ndarray, missing: float) -> np.ndarray:
    return np.where(np.isfinite(frame), frame, missing) if frame.dtype.kind == "f" else frame


def _stretched(frame: np.ndarray, black: float, white: float) -> np.ndarray:
    shares = (_finite(frame, black).astype(np.float64) - black) / ((white - black) or 1)
    return np.rint(shares.clip(0, 1) * 255).astype(np.uint8)
