"""The features of Wang 2017 that come from a small gray copy of the lens."""

import cv2
import numpy as np
import pywt
from numpy.lib.stride_tricks import sliding_window_view

from foveal.slitlamp.finder import shrink

_NEIGHBOURS = ((0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0))  # in a ring
_PATTERNS = len(_NEIGHBOURS) + 2


def thumbnail(lens: np.ndarray, rows: int, columns: int) -> np.ndarray:
    """Return a (rows, columns, 3) RGB uint8 image as gray of the given size."""
    return shrink(cv2.cvtColor(lens, cv2.COLOR_RGB2GRAY), rows, columns)


def wavelet_coefficients(gray: np.ndarray, wavelet: str = "haar", levels: int = 2) -> np.ndarray:
    """Return every coefficient of a uint8 image scaled to 0..1, coarsest first, borders mirrored.

    >>> wavelet_coefficients(np.zeros((15, 30), np.uint8)).shape
    (488,)
    """
    approximation, details = gray / 255, list[np.ndarray]()
    # wavedec2 does the same, but warns that sym4 is long for so small an image.
    for _ in range(levels):
        approximation, bands = pywt.dwt2(approximation, wavelet)
        details[:0] = bands
    return np.concatenate([band.ravel() for band in (approximation, *details)])


def uniform_patterns(gray: np.ndarray) -> np.ndarray:
    """Return each pixel's rotation-invariant uniform pattern (Ojala et al. 2002), from 0 to 9.

    That is how many of its 8 neighbours are at least as bright, or 9 if those form several arcs.
    The border is repeated.
    """
    padded, (rows, columns) = np.pad(gray, 1, mode="edge"), gray.shape
    brighter = np.stack([padded[r : r + rows, c : c + columns] >= gray for r, c in _NEIGHBOURS])
    changes = (brighter != np.roll(brighter, 1, axis=0)).sum(axis=0)
    return np.where(changes <= 2, brighter.sum(axis=0), _PATTERNS - 1)


def pattern_histograms(gray: np.ndarray, window: int = 9, sliding: bool = False) -> np.ndarray:
    """Return the share of each of the ten patterns in each window, windows row by row.

    Windows tile the image, and those at its far edges are smaller; or they slide by one pixel.

    >>> [len(pattern_histograms(np.zeros((20, 30), np.uint8), sliding=s)) for s in (False, True)]
    [120, 2640]
    """
    marks = (uniform_patterns(gray)[..., None] == np.arange(_PATTERNS)).astype(int)
    for axis in (0, 1):
        if sliding:
            marks = sliding_window_view(marks, window, axis).sum(axis=-1)
        else:
            marks = np.add.reduceat(marks, np.arange(0, gray.shape[axis], window), axis)
    return (marks / marks.sum(axis=2, keepdims=True)).ravel()
