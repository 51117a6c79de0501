"""What each patch of a flattened retina looks like, and where in the retina it lies."""

from typing import NamedTuple

import cv2
import numpy as np

from foveal.oct.retina.window import Window
from foveal.oct.sift import CELLS, DESCRIPTOR_LENGTH, ORIENTATIONS, dense_sift
from foveal.recipes.retina import PLACE_LENGTH, Patching

LOOK_LENGTH = DESCRIPTOR_LENGTH + CELLS * CELLS

_GRADIENTS = np.arange(DESCRIPTOR_LENGTH).reshape(CELLS, CELLS, ORIENTATIONS)
_GRAYS = np.arange(DESCRIPTOR_LENGTH, LOOK_LENGTH).reshape(CELLS, CELLS)
_REFLECTED = (ORIENTATIONS // 2 - np.arange(ORIENTATIONS)) % ORIENTATIONS
_MIRROR = np.concatenate([_GRADIENTS[:, ::-1, _REFLECTED], _GRAYS[:, ::-1]], axis=None)
# One diagonal's gradients less the other's: a mirror changes the sign.
_SLANT = np.zeros(LOOK_LENGTH, np.float32)
_SLANT[:DESCRIPTOR_LENGTH] = np.resize([0, 1, 0, -1], DESCRIPTOR_LENGTH)


class Patches(NamedTuple):
    looks: np.ndarray
    """(patches, 144): the square root of SIFT, then the gray level of each cell."""
    places: np.ndarray
    """(patches, 4): row, depth under the surface, thickness, and distance from the middle."""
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
    depths = rows - window.surface[columns]
    # The lowest row always counts, so that there are patches whatever was traced.
    kept = (depths > -size / 2) | (down == down[-1])
    down, across, rows, columns, depths = (v[kept] for v in (down, across, rows, columns, depths))

    cells = cv2.blur(window.image, (cell, cell))
    cells = cells[first[0] + cell // 2 :: cell, first[1] + cell // 2 :: cell]
    grays = np.lib.stride_tricks.sliding_window_view(cells, (CELLS, CELLS))[down, across]
    looks = np.empty((len(rows), LOOK_LENGTH), np.float32)
    # Rounding can leave an empty bin just under zero.
    looks[:, :DESCRIPTOR_LENGTH] = np.sqrt(np.abs(gradients[down, across]))
    looks[:, DESCRIPTOR_LENGTH:] = grays.reshape(len(rows), -1)
    looks[:, DESCRIPTOR_LENGTH:] *= np.float32(parameters.gray_weight / 255)
    if parameters.mirror:
        slanted = looks @ _SLANT < 0
        looks[slanted] = looks[slanted][:, _MIRROR]

    places = np.zeros((len(rows), PLACE_LENGTH), np.float32)
    if parameters.places:
        places[:, 0] = rows / 160
        places[:, 1] = np.sign(depths) * np.log1p(np.abs(depths) / 20)
        places[:, 2] = (window.epithelium - window.surface)[columns] / 100
        places[:, 3] = np.abs(columns / window.image.shape[1] - 0.5)
    return Patches(looks, places, rows, columns)
