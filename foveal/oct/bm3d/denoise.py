"""BM3D's two stages, tile by tile."""

from itertools import product

import cv2
import numpy as np

from foveal.algorithms.jit import aligned_zeros, round_up
from foveal.algorithms.simd import LANES
from foveal.oct.bm3d.filtering import STACK_FLOATS, filter_groups
from foveal.oct.bm3d.matching import BLOCK, REACH, STEP, match_blocks
from foveal.oct.bm3d.transforms import WINDOW, add_columns, column_spectra

_THRESHOLD = 2.7  # in sigmas
_OVERLAP_COST = {False: 30, True: 3}  # in variances, for the first stage and for Wiener's
_TILE = 128  # its spectra fit in a core's own cache
_MIN_SIDE = 24
_FAR = 1e6  # in sigmas: the frame around the image, which no block should match


def bm3d(image: np.ndarray, sigma: float | None = None) -> np.ndarray:
    """Denoise a (rows, columns) image of any real type and range; returns float32 in that range.

    `sigma` is the deviation of the noise in the image's units; by default `estimate_sigma`'s.

    Hard thresholding at 2.7 sigma gives a pilot for Wiener filtering. Both stages use 8x8 blocks, a
    DCT within blocks, a Haar transform across them and a Kaiser window. Unlike in the paper, at any
    noise level references are 4 pixels apart, the search spans 32x32 positions, every group has 16
    blocks, the first stage uses no wavelet, and blocks that overlap the reference are disfavoured.
    """
    if image.ndim != 2 or image.size == 0:
        raise ValueError(f"expected a 2-D image, not one of shape {image.shape}")
    if not np.isfinite(image).all():
        raise ValueError("the image must be finite")
    sigma = estimate_sigma(image) if sigma is None else sigma
    if not 0 <= sigma < np.inf:
        raise ValueError(f"sigma must be zero or positive, not {sigma}")
    image = image.astype(np.float32)
    low, high = image.min(), image.max()
    if sigma <= (high - low) * 1e-5 or low == high:
        return image

    rows, columns = image.shape
    more = [(0, max(round_up(side, STEP), _MIN_SIDE) - side) for side in image.shape]
    noisy = np.pad((image - low) / np.float32(sigma), more, "symmetric")
    basic = _stage(noisy, noisy, wiener=False)
    return _stage(noisy, basic, wiener=True)[:rows, :columns] * np.float32(sigma) + low


def estimate_sigma(image: np.ndarray) -> float:
    """Estimate the deviation of white noise in a (rows, columns) image, in the image's units.

    The median response to Immerkaer's (1996) mask, which cancels smooth structure. Even areas, such
    as padding, are left out. Speckle that spans several pixels is underestimated.
    """
    image, second_difference = image.astype(np.float32), np.array([1, -2, 1], np.float32)
    response = cv2.sepFilter2D(image, -1, second_difference, second_difference)
    square = np.ones((3, 3), np.uint8)
    uneven = cv2.morphologyEx(image, cv2.MORPH_GRADIENT, square) > 0
    # The mask's norm is 6, and a standard normal's median magnitude 0.6745.
    return float(np.median(abs(response[uneven]))) / (6 * 0.6745) if uneven.any() else 0.0


def _stage(noisy: np.ndarray, guide: np.ndarray, wiener: bool) -> np.ndarray:
    """Filter `noisy`, whose noise has deviation 1, in groups that are alike in `guide`."""
    rows, columns = noisy.shape
    frame = (REACH, REACH, REACH, REACH + LANES)
    guide = cv2.copyMakeBorder(guide, *frame, cv2.BORDER_CONSTANT, value=(_FAR,))
    noisy = cv2.copyMakeBorder(noisy, *frame, cv2.BORDER_CONSTANT)
    sums, weights = np.zeros((2, *noisy.shape), np.float32)
    halo = 2 * REACH + BLOCK - STEP
    spectra = aligned_zeros((3, (_TILE + halo) * round_up(_TILE + halo, LANES) * BLOCK))
    noisy_spectra, pilot_spectra, summed_spectra = spectra
    stacks = aligned_zeros((2, STACK_FLOATS))
    strength = np.float32(1 if wiener else _THRESHOLD)
    for top, left in product(range(0, rows - STEP, _TILE), range(0, columns - STEP, _TILE)):
        height, width = min(_TILE, rows - STEP - top), min(_TILE, columns - STEP - left)
        tile = np.s_[top : top + height + halo, left : left + round_up(width + halo, LANES)]
        tile_guide = guide[tile].copy()
        matches = match_blocks(tile_guide, height // STEP, width // STEP, _OVERLAP_COST[wiener])
        column_spectra(noisy[tile].copy(), noisy_spectra)
        if wiener:
            column_spectra(tile_guide, pilot_spectra)
        tile_sums, tile_weights = np.zeros((2, *tile_guide.shape), np.float32)
        filter_groups(
            matches,
            noisy_spectra,
            pilot_spectra,
            wiener,
            strength,
            stacks,
            summed_spectra,
            tile_weights.ravel(),
        )
        add_columns(summed_spectra, tile_sums)
        sums[tile] += tile_sums
        weights[tile] += tile_weights
    # Weights were recorded at each block's corner; the window spreads them over its pixels.
    spread = cv2.sepFilter2D(weights, -1, WINDOW, WINDOW, anchor=(BLOCK - 1, BLOCK - 1))
    inside = np.s_[REACH : REACH + rows, REACH : REACH + columns]
    return sums[inside] / spread[inside]
