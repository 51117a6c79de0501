"""Spatial pyramid max pooling (Yang et al. 2009)."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array


def pyramid_max_pool(
    codes: csr_array, grid: tuple[int, int], levels: Sequence[int] = (4, 2, 1)
) -> np.ndarray:
    """Pool the (patches, atoms) codes of a (rows, columns) `grid` of patches, given row by row.

    Each level cuts the grid into that many blocks a side; a patch belongs to the block that holds
    its centre. Returns the largest absolute code of each atom in each block, as one float32 vector
    of unit length (or all zeros), ordered by level, block row, block column and atom.

    >>> pyramid_max_pool(csr_array([[0.6, 0.0], [-0.3, -0.8]]), (1, 2), levels=[1])
    array([0.6, 0.8], dtype=float32)
    """
    rows, columns = grid
    patches, atoms = codes.shape
    if patches != rows * columns:
        raise ValueError(f"{patches} codes do not fill a grid of {rows} by {columns}")
    strengths = np.abs(codes.data, dtype=np.float32)
    pooled = np.zeros(sum(level * level for level in levels) * atoms, np.float32)
    first_block = 0
    for level in levels:
        down, across = ((2 * np.arange(side) + 1) * level // (2 * side) for side in grid)
        blocks = first_block + (down[:, None] * level + across).ravel()
        slots = np.repeat(blocks * atoms, np.diff(codes.indptr)) + codes.indices
        np.maximum.at(pooled, slots, strengths)
        first_block += level * level
    return pooled / (np.linalg.norm(pooled) or np.float32(1))
