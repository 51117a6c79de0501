"""Spatial pyramid max pooling (Yang et al. 2009)."""

from collections.abc import Iterator, Sequence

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
    strengths = np.abs(codes.data, dtype=np.float32)
    pooled = np.zeros(sum(level * level for level in levels) * codes.shape[1], np.float32)
    for slots in _slots(codes, grid, levels):
        np.maximum.at(pooled, slots, strengths)
    return pooled / (np.linalg.norm(pooled) or np.float32(1))


def pyramid_winners(
    codes: csr_array, grid: tuple[int, int], levels: Sequence[int] = (4, 2, 1)
) -> np.ndarray:
    """Return the patch that gave each of `pyramid_max_pool`'s values; 0 where the value is 0."""
    patches = np.repeat(np.arange(codes.shape[0]), np.diff(codes.indptr))
    strongest_first = np.argsort(-np.abs(codes.data), kind="stable")
    winners = np.zeros(sum(level * level for level in levels) * codes.shape[1], np.int64)
    for slots in _slots(codes, grid, levels):
        filled, first = np.unique(slots[strongest_first], return_index=True)
        winners[filled] = patches[strongest_first[first]]
    return winners


def _slots(codes: csr_array, grid: tuple[int, int], levels: Sequence[int]) -> Iterator[np.ndarray]:
    """Yield, level by level, the place in the pooled vector of each stored code."""
    rows, columns = grid
    patches, atoms = codes.shape
    if patches != rows * columns:
        raise ValueError(f"{patches} codes do not fill a grid of {rows} by {columns}")
    first_block = 0
    for level in levels:
        down, across = ((2 * np.arange(side) + 1) * level // (2 * side) for side in grid)
        blocks = first_block + (down[:, None] * level + across).ravel()
        yield np.repeat(blocks * atoms, np.diff(codes.indptr)) + codes.indices
        first_block += level * level
