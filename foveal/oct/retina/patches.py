"""The descriptor of each patch of a flattened retina, and its position in the retina."""

from typing import NamedTuple

import cv2
import numpy as np

from foveal.algorithms.sift import CELLS, ORIENTATIONS, dense_sift
from foveal.algorithms.sift import DESCRIPTOR_LENGTH as SIFT_LENGTH
from foveal.oct.retina.parameters import POSITION_LENGTH, Patching
from foveal.oct.window import Window

DESCRIPTOR_LENGTH = SIFT_LENGTH + CELLS * CELLS

_GRADIENTS = np.arange(SIFT_LENGTH).reshape(CELLS, CELLS, ORIENTATIONS)
_GRAYS = np.arange(SIFT_LENGTH, DESCRIPTOR_LENGTH).reshape(CELLS, CELLS)
_REFLECTED = (ORIENTATIONS // 2 - np.arange(ORIENTATIONS)) % ORIENTATIONS
_MIRROR = np.concatenate([_GRADIENTS[:, ::-1, _REFLECTED], _GRAYS[:, ::-1]], axis=None)
# One diagonal's gradients less the other's: a mirror changes the sign.
_SLANT = np.zeros(DESCRIPTOR_LENGTH, np.float32)
_SLANT[:SIFT_LENGTH] = np.resize([0, 1, 0, -1], SIFT_LENGTH)


class Patches(NamedTuple):
    descriptors: np.ndarray
    """(patches, 144): the square root of SIFT, then the gray level of each cell."""
    positions: np.ndarray
    """(patches, 4): row, depth under the ILM, thickness, and distance from the middle."""
    rows: np.ndarray
    columns: np.ndarray
    """Of the centres, in the window."""


def describe_patches(window: Window, size: int, parameters: Patching) -> Patches:
    """Describe the `size` by `size` patches that reach the retina, a quarter of a side apart."""
    cell = size // CELLS
    gradients = dense_sift(window.image, size, cell, 0.5, flat_threshold=size**2 / 512)
    first = (np.array(window.image.shape) - size) % cell // 2
    down, across = np.indices(gradients.shape[:2]).reshape(2, -1)
    rows, columns = first[0] + down * cell + size // 2, first[1] + across * cell + size // 2
    depths = rows - window.ilm[columns]
    # The lowest row always counts, so that there are patches whatever was traced.
    kept = (depths > -size / 2) | (down == down[-1])
    down, across, rows, columns, depths = (v[kept] for v in (down, across, rows, columns, depths))

    cells = cv2.blur(window.image, (cell, cell))
    cells = cells[first[0] + cell // 2 :: cell, first[1] + cell // 2 :: cell]
    grays = np.lib.stride_tricks.sliding_window_view(cells, (CELLS, CELLS))[down, across]
    descriptors = np.empty((len(rows), DESCRIPTOR_LENGTH), np.float32)
    # Rounding can leave an empty bin just under zero.
    descriptors[:, :SIFT_LENGTH] = np.sqrt(np.abs(gradients[down, across]))
    descriptors[:, SIFT_LENGTH:] = grays.reshape(len(rows), -1)
    descriptors[:, SIFT_LENGTH:] *= np.float32(parameters.gray_weight / 255)
    if parameters.mirror:
        slanted = descriptors @ _SLANT < 0
        descriptors[slanted] = descriptors[slanted][:, _MIRROR]

    positions = np.zeros((len(rows), POSITION_LENGTH), np.float32)
    if parameters.places:
        positions[:, 0] = rows / 160
        positions[:, 1] = np.sign(depths) * np.log1p(np.abs(depths) / 20)
        positions[:, 2] = (window.rpe - window.ilm)[columns] / 100
        positions[:, 3] = np.abs(columns / window.image.shape[1] - 0.5)
    return Patches(descriptors, positions, rows, columns)
