"""Exact binary median, closing and opening, at a cost that hardly grows with the window."""

import cv2
import numpy as np

from foveal.algorithms.jit import kernel, round_up

_WORD_BITS = 64


def binary_median(mask: np.ndarray, size: int) -> np.ndarray:
    """Median of a (rows, columns) bool mask over an odd `size` square; borders are repeated."""
    counts = cv2.boxFilter(
        mask.view(np.uint8),
        cv2.CV_16U,
        (size, size),
        normalize=False,
        borderType=cv2.BORDER_REPLICATE,
    )
    return counts > size * size // 2


def close_by_disk(mask: np.ndarray, radius: int) -> np.ndarray:
    """Fill the holes and notches of a bool mask that a disk of `radius` pixels cannot enter.

    The mask is taken to go on beyond the left and right borders, as a retina does, and to be empty
    above and below, so that a retina near the top is not joined to the border.
    """
    return _in_occupied_rows(mask, radius, closing=True)


def open_by_disk(mask: np.ndarray, radius: int) -> np.ndarray:
    """Remove what a disk of `radius` pixels cannot fit in. Borders are as in `close_by_disk`."""
    return _in_occupied_rows(mask, radius, closing=False)


def _in_occupied_rows(mask: np.ndarray, radius: int, closing: bool) -> np.ndarray:
    """Neither operation reaches above or below the mask, and a retina fills few of the rows."""
    result = np.zeros(mask.shape, bool)
    occupied = np.flatnonzero(mask.any(axis=1))
    if len(occupied):
        band = slice(occupied[0], occupied[-1] + 1)
        result[band] = _twice_dilated(mask[band], radius, closing)
    return result


def _twice_dilated(mask: np.ndarray, radius: int, closing: bool) -> np.ndarray:
    rows, columns = mask.shape
    margin = 2 * radius
    right = round_up(columns + 2 * margin, _WORD_BITS) - columns - margin
    widened = cv2.copyMakeBorder(mask.view(np.uint8), 0, 0, margin, right, cv2.BORDER_REPLICATE)
    words = np.zeros((rows + 2 * margin, widened.shape[1] // _WORD_BITS), np.uint64)
    words[margin : margin + rows] = np.packbits(widened.view(bool), 1, "little").view(np.uint64)
    # An erosion is a dilation of the complement.
    if closing:
        words = ~_dilated(~_dilated(words, radius), radius)
    else:
        words = _dilated(~_dilated(~words, radius), radius)
    inner = words[margin : margin + rows].view(np.uint8)
    return np.unpackbits(inner, axis=1, bitorder="little")[:, margin : margin + columns].view(bool)


def _dilated(words: np.ndarray, radius: int) -> np.ndarray:
    result = np.zeros_like(words)
    _dilate(words.ravel(), words.shape[1], radius, result.ravel(), np.zeros(words.size + 2, "u8"))
    return result


@kernel
def _dilate(
    source: np.ndarray, row_words: int, radius: int, result: np.ndarray, previous: np.ndarray
) -> None:
    """Add the disk's rows widest first, widening everything so far by a pixel between them.

    Bits that cross from one row's end into the next land in the margins, which the caller drops.
    """
    size = len(source)
    one, carry = np.uint64(1), np.uint64(_WORD_BITS - 1)
    offset = 0
    for half_width in range(radius, -1, -1):
        for i in range(size):
            previous[i + 1] = result[i]
        for i in range(size):
            word = previous[i + 1]
            sideways = word << one | word >> one | previous[i] >> carry | previous[i + 2] << carry
            result[i] = word | sideways
        while offset * offset + half_width * half_width <= radius * radius:
            shift = offset * row_words
            lower_result, lower_source = result[shift:], source[shift:]
            for i in range(size - shift):
                lower_result[i] |= source[i]
            for i in range(size - shift):
                result[i] |= lower_source[i]
            offset += 1
