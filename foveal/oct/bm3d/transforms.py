"""The orthonormal transforms whose product is BM3D's 3-D transform."""

from typing import Any

import numpy as np

from foveal.algorithms.jit import inlined, kernel
from foveal.algorithms.simd import LANES, load, shuffler, splat, store
from foveal.oct.bm3d.matching import BLOCK, GROUP

_C1, _C2, _C3, _C4, _C5, _C6, _C7 = (np.cos(np.arange(1, 8) * np.pi / 16) / 2).astype(np.float32)
_ROOT_HALF = np.float32(np.sqrt(0.5))
WINDOW = np.kaiser(BLOCK, 2).astype(np.float32)
"""The weight of a block's pixels along either axis, which softens its borders."""
BLOCK_FLOATS = BLOCK * LANES
"""The room that a pair of blocks takes: one in the low lanes, one in the high."""


@inlined
def _odd_part(a: Any, b: Any, c: Any, d: Any) -> Any:
    """The DCT's odd half. Its matrix is symmetric, so it serves both directions."""
    return (
        a * _C1 + b * _C3 + c * _C5 + d * _C7,
        a * _C3 - b * _C7 - c * _C1 - d * _C5,
        a * _C5 - b * _C1 + c * _C7 + d * _C3,
        a * _C7 - b * _C5 + c * _C3 - d * _C1,
    )


@inlined
def dct(v: Any) -> Any:
    """The DCT-II of eight vectors, lane by lane."""
    s0, s1, s2, s3 = v[0] + v[7], v[1] + v[6], v[2] + v[5], v[3] + v[4]
    odd = _odd_part(v[0] - v[7], v[1] - v[6], v[2] - v[5], v[3] - v[4])
    outer, inner, p, q = (s0 + s3) * _C4, (s1 + s2) * _C4, s0 - s3, s1 - s2
    second, sixth = p * _C2 + q * _C6, p * _C6 - q * _C2
    return outer + inner, odd[0], second, odd[1], outer - inner, odd[2], sixth, odd[3]


@inlined
def inverse_dct(v: Any) -> Any:
    outer, inner = (v[0] + v[4]) * _C4, (v[0] - v[4]) * _C4
    p, q = v[2] * _C2 + v[6] * _C6, v[2] * _C6 - v[6] * _C2
    e0, e1, e2, e3 = outer + p, inner + q, inner - q, outer - p
    o0, o1, o2, o3 = _odd_part(v[1], v[3], v[5], v[7])
    return e0 + o0, e1 + o1, e2 + o2, e3 + o3, e3 - o3, e2 - o2, e1 - o1, e0 - o0


@inlined
def load_eight(array: np.ndarray, start: int, stride: int) -> Any:
    return (
        load(array, start),
        load(array, start + stride),
        load(array, start + 2 * stride),
        load(array, start + 3 * stride),
        load(array, start + 4 * stride),
        load(array, start + 5 * stride),
        load(array, start + 6 * stride),
        load(array, start + 7 * stride),
    )


@inlined
def store_eight(array: np.ndarray, start: int, vectors: Any) -> None:
    for index in range(BLOCK):
        store(array, start + index * LANES, vectors[index])


@inlined
def haar_level(stack: np.ndarray, gap: int) -> None:
    """One level of the Haar transform along a stack of blocks, in place. It is its own inverse."""
    for block in range(0, GROUP, 2 * gap):
        for low in range(block * BLOCK_FLOATS, (block + 1) * BLOCK_FLOATS, LANES):
            high = low + gap * BLOCK_FLOATS
            a, b = load(stack, low) * _ROOT_HALF, load(stack, high) * _ROOT_HALF
            store(stack, low, a + b)
            store(stack, high, a - b)


_low = shuffler(lane // 2 + LANES * (lane % 2) for lane in range(LANES))
_high = shuffler((lane + LANES) // 2 + LANES * (lane % 2) for lane in range(LANES))
_even = shuffler(range(0, 2 * LANES, 2))
_odd = shuffler(range(1, 2 * LANES, 2))


@inlined
def _interleave(v: Any) -> Any:
    """Done three times, this transposes 8 rows of 16 into 16 rows of 8."""
    a, b, c, d, e, f, g, h = v
    return (
        _low(a, e),
        _high(a, e),
        _low(b, f),
        _high(b, f),
        _low(c, g),
        _high(c, g),
        _low(d, h),
        _high(d, h),
    )


@inlined
def _deal(v: Any) -> Any:
    """Undo `_interleave`."""
    a, b, c, d, e, f, g, h = v
    return (
        _even(a, b),
        _even(c, d),
        _even(e, f),
        _even(g, h),
        _odd(a, b),
        _odd(c, d),
        _odd(e, f),
        _odd(g, h),
    )


@kernel
def column_spectra(image: np.ndarray, spectra: np.ndarray) -> None:
    """Set `spectra[row, column]` to the DCT of the 8 pixels from there down.

    Every block that holds those pixels shares this half of its 2-D transform, and a block's 64
    values lie side by side. The width must be a multiple of 16.
    """
    width = image.shape[1]
    for start in range(0, (len(image) - BLOCK + 1) * width, LANES):
        by_frequency = dct(load_eight(image, start, width))
        store_eight(spectra, start * BLOCK, _interleave(_interleave(_interleave(by_frequency))))


@kernel
def add_columns(spectra: np.ndarray, image: np.ndarray) -> None:
    """Add to `image` the windowed pixels that `spectra` stand for, and clear `spectra`."""
    width = image.shape[1]
    for start in range(0, (len(image) - BLOCK + 1) * width, LANES):
        pixels = inverse_dct(_deal(_deal(_deal(load_eight(spectra, start * BLOCK, LANES)))))
        for row in range(BLOCK):
            place = start + row * width
            store(image, place, load(image, place) + pixels[row] * WINDOW[row])
            store(spectra, start * BLOCK + row * LANES, splat(np.float32(0)))
