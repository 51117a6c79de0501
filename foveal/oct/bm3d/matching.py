"""Block matching: for each reference block, the blocks nearby that are most like it.

Reference blocks lie half a block apart, so a block's distance is the sum over four cells that it
shares with its neighbours. A vector holds one cell's distances for 16 horizontal shifts.
"""

from typing import Any

import numpy as np

from foveal.algorithms.jit import aligned_zeros, inlined, kernel
from foveal.algorithms.simd import LANES, load, maximum, minimum, shuffler, splat, store

BLOCK = 8
STEP = BLOCK // 2
GROUP = LANES
REACH = 16
"""A match lies -REACH to REACH - 1 pixels from its reference, down and across."""
_SPAN = 2 * REACH
_SHIFTS = _SPAN * _SPAN

# A shift's number rides in the low bits of its distance, so sorting carries it along.
_TAGS = np.arange(_SHIFTS, dtype=np.int32).view(np.float32)
_KEEP = np.array([-_SHIFTS], np.int32).view(np.float32)[0]
_SHARED = np.maximum(1 - abs(np.arange(-REACH, REACH, dtype=np.float32)) / BLOCK, 0)
_OVERLAP = np.outer(_SHARED, _SHARED).ravel()


def match_blocks(guide: np.ndarray, rows: int, columns: int, overlap_cost: float) -> np.ndarray:
    """Return (references, GROUP) flat positions in `guide` of each reference block's matches.

    `guide` is float32, with a frame of REACH pixels around a grid of `rows` by `columns` reference
    blocks. Matches are in order of summed squared difference, the reference first. A block that
    overlaps the reference shares its noise, so `overlap_cost` times that share is added.
    """
    handicap = 1 + np.float32(overlap_cost) * _OVERLAP
    handicap[REACH * _SPAN + REACH] = -1  # the reference leads, even among blocks that equal it
    best = np.empty((rows, columns, GROUP), np.float32)
    _search(guide, _TAGS, handicap, aligned_zeros((columns + 3, _SHIFTS)), best)
    down, across = np.divmod(best.view(np.int32) & (_SHIFTS - 1), _SPAN)
    down += STEP * np.arange(rows, dtype=np.int32)[:, None, None]
    across += STEP * np.arange(columns, dtype=np.int32)[:, None]
    return (down * guide.shape[1] + across).reshape(-1, GROUP)


def _exchanger(partner: int) -> Any:
    """Make one layer of a sorting network: of lanes i and i ^ partner, the lower gets the less."""
    swap = shuffler(lane ^ partner for lane in range(LANES))
    pick = shuffler(lane + LANES * (lane > lane ^ partner) for lane in range(LANES))

    @inlined
    def exchange(values: Any) -> Any:
        others = swap(values, values)
        return pick(minimum(values, others), maximum(values, others))

    return exchange


_X1, _X2, _X3, _X4, _X7, _X8, _X15 = map(_exchanger, (1, 2, 3, 4, 7, 8, 15))
_reverse = shuffler(reversed(range(LANES)))
_rotate = shuffler((lane + 5) % LANES for lane in range(LANES))


@inlined
def _sort(values: Any) -> Any:
    """Batcher's bitonic sort."""
    return _X1(_X2(_X4(_X15(_X1(_X2(_X7(_X1(_X3(_X1(values))))))))))


@inlined
def _least_of_both(first: Any, second: Any) -> Any:
    """Return, in order, the lower half of two sorted vectors' values."""
    return _X1(_X2(_X4(_X8(minimum(first, _reverse(second, second))))))


@kernel
def _search(
    guide: np.ndarray, tags: np.ndarray, handicap: np.ndarray, cells: np.ndarray, best: np.ndarray
) -> None:
    """`cells` holds the row of cells above, then the fresh cell, then the pair to its left."""
    rows, columns = best.shape[:2]
    fresh, left = (columns + 1) * _SHIFTS, (columns + 2) * _SHIFTS
    for row in range(rows + 1):
        for column in range(columns + 1):
            _cell_distances(guide, STEP * row, STEP * column, cells, fresh)
            first = second = third = splat(np.float32(np.inf))
            for shift in range(0, _SHIFTS, LANES):
                cell = load(cells, fresh + shift)
                stacked = cell + load(cells, column * _SHIFTS + shift)
                distance = stacked + load(cells, left + shift) + load(handicap, shift)
                store(cells, column * _SHIFTS + shift, cell)
                store(cells, left + shift, stacked)
                # Each lane keeps its three best. Turning the lanes deals the shifts out evenly, so
                # that a lane seldom holds more than three of the true best.
                tagged = distance & _KEEP | load(tags, shift)
                first, second = _rotate(first, first), _rotate(second, second)
                third = _rotate(third, third)
                first, tagged = minimum(first, tagged), maximum(first, tagged)
                second, tagged = minimum(second, tagged), maximum(second, tagged)
                third = minimum(third, tagged)
            if row and column:
                least = _least_of_both(_least_of_both(_sort(first), _sort(second)), _sort(third))
                store(best, ((row - 1) * columns + column - 1) * GROUP, least)


@inlined
def _quad(guide: np.ndarray, offset: int) -> Any:
    return (
        load(guide, offset),
        load(guide, offset + 1),
        load(guide, offset + 2),
        load(guide, offset + 3),
    )


@inlined
def _spread(pixels: np.ndarray, column: int) -> Any:
    return (
        splat(pixels[column]),
        splat(pixels[column + 1]),
        splat(pixels[column + 2]),
        splat(pixels[column + 3]),
    )


@inlined
def _plus_squares(total: Any, own: Any, other: Any) -> Any:
    a, b, c, d = own[0] - other[0], own[1] - other[1], own[2] - other[2], own[3] - other[3]
    return total + a * a + b * b + c * c + d * d


@kernel
def _cell_distances(guide: np.ndarray, row: int, column: int, cells: np.ndarray, out: int) -> None:
    """Compare one cell with every shift of it. A row, once loaded, serves four vertical shifts."""
    own_0, own_1 = (
        _spread(guide[row + REACH], column + REACH),
        _spread(guide[row + REACH + 1], column + REACH),
    )
    own_2, own_3 = (
        _spread(guide[row + REACH + 2], column + REACH),
        _spread(guide[row + REACH + 3], column + REACH),
    )
    zero = splat(np.float32(0))
    for across in range(0, _SPAN, LANES):
        one_row = two_rows = three_rows = zero
        for down in range(_SPAN + STEP - 1):
            other = _quad(guide, (row + down) * guide.shape[1] + column + across)
            if down >= STEP - 1:
                whole = _plus_squares(three_rows, own_3, other)
                store(cells, out + (down - STEP + 1) * _SPAN + across, whole)
            three_rows = _plus_squares(two_rows, own_2, other)
            two_rows = _plus_squares(one_row, own_1, other)
            one_row = _plus_squares(zero, own_0, other)
