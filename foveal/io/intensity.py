"""Pixels of any depth as 8 bits, such that an 8-bit image saved in a deeper type comes back."""

from collections.abc import Sequence

import numpy as np

from foveal.errors import ScanError

_DEPTHS = (8, 10, 12, 14, 16)
_DIMMEST_PEAK = 64


def eight_bits(frames: Sequence[np.ndarray]) -> list[np.ndarray]:
    """Return the frames of one file as uint8, all on one scale.

    Files seldom say truly how many bits they use, so the brightest value decides.

    >>> eight_bits([np.array([0, 16 * 200], np.uint16)]), eight_bits([np.array([0.2, 1.0])])
    ([array([  0, 200], dtype=uint8)], [array([ 51, 255], dtype=uint8)])
    """
    if all(frame.dtype == np.uint8 for frame in frames):
        return list(frames)
    if any(frame.dtype.kind not in "buif" for frame in frames):
        raise ScanError("its values are not real numbers")
    ranges = [_range(frame) for frame in frames]
    low, high = min(low for low, _ in ranges), max(high for _, high in ranges)
    fractional = any(frame.dtype.kind in "bf" for frame in frames)
    if low < 0 or high >= 2**16 or (fractional and 1 < high < _DIMMEST_PEAK):
        return [_stretched(frame, low, high) for frame in frames]
    if fractional and high < 2**8:
        return [_stretched(frame, 0, 1 if high <= 1 else 255) for frame in frames]
    spare = next(depth for depth in _DEPTHS if high < 2**depth) - 8
    return [(_finite(frame, 0).astype(np.uint16) >> spare).astype(np.uint8) for frame in frames]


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
    return np.rint(shares * 255).astype(np.uint8)
