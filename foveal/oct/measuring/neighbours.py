"""Settling a B-scan's unsure lines by the slices on either side of it.

The eye moves between slices, so it is their thickness that is compared, and not their rows.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from foveal.oct.measuring.segmentation import BRUCHS, ILM, MIN_CERTAINTY, RPE, Segmentation

_BEYOND_DOUBT = 0.9
_ALIKE, _UNLIKE = 0.06, 0.2  # shares of the thickness


def settled(slices: Sequence[Segmentation | None]) -> list[Segmentation | None]:
    """Return close, parallel slices in their order, each corrected by its two neighbours."""
    result = list(slices)
    for at in range(1, len(slices) - 1):
        before, own, after = slices[at - 1 : at + 2]
        if before and own and after and before.shape == own.shape == after.shape:
            result[at] = _between(own, before.thickness, after.thickness)
    return result


def _between(own: Segmentation, before: np.ndarray, after: np.ndarray) -> Segmentation:
    """Where the neighbours agree, they confirm an unsure line, or put it in its place."""
    least = own.certainty[[ILM, BRUCHS]].min(axis=0)
    expected = (before + after) / 2
    open_to_them = (least < _BEYOND_DOUBT) & (np.abs(before - after) < 2 * _ALIKE * expected)
    if not open_to_them.any():
        return own
    error = own.lines[BRUCHS] - own.lines[ILM] - expected
    lines, certainty = own.lines.copy(), own.certainty.copy()
    mended = open_to_them & (np.abs(error) < _ALIKE * expected)
    astray = open_to_them & ~mended & (~own.sure | (np.abs(error) > _UNLIKE * expected))
    for line, other, sign in ((BRUCHS, ILM, -1), (ILM, BRUCHS, 1)):
        moved = astray & (own.certainty[other] >= _BEYOND_DOUBT)
        lines[line, moved] += sign * error[moved]
        mended |= moved
    certainty[::BRUCHS, mended] = np.maximum(certainty[::BRUCHS, mended], MIN_CERTAINTY)
    certainty[::BRUCHS, astray & ~mended] = 0
    lines[RPE] = lines[RPE].clip(lines[ILM], lines[BRUCHS])
    return replace(own, lines=lines, certainty=certainty)
