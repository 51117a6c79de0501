"""Cutting the B-scan out of a viewer's export, which shows the fundus image beside it.

A fundus image is lit from top to bottom, a B-scan is dark but for a band, and a straight seam
runs between them. Anything less clear is left as it is.
"""

import numpy as np
from PIL import Image, ImageFilter

from foveal.io.geometry import Box

_WIDE = 1.3  # columns a row, at least
_ROWS_A_BLOCK = 8
_MOST_TINTED = 0.05  # of a B-scan's pixels, by lines drawn on it
# Gray levels, and the least differences between them that count.
_DARK, _WHITE = 70, 235
_SEAM, _BRIGHTER, _TINT, _BAND = 10, 15, 24, 40


def may_have_panel(preview: np.ndarray) -> bool:
    """Say from a small copy of an image whether `b_scan_of` is worth its cost."""
    return _panel_side(preview) != 0


def b_scan_of(pixels: np.ndarray) -> tuple[np.ndarray, Box] | None:
    """Return the gray B-scan with no panel, footer or corner marks, and where it lies.

    None for any other image.
    """
    side = _panel_side(pixels[::_ROWS_A_BLOCK, ::_ROWS_A_BLOCK])
    if not side:
        return None
    pixels = pixels[:, ::side]  # the panel is now on the left
    gray = np.asarray(Image.fromarray(pixels).convert("L"))
    rows = _rows_above_footer(gray)
    seam = _seam(gray[:rows])
    if seam is None:
        return None
    if rows < len(gray) and abs(seam - rows) < rows // 50:
        rows = seam  # a square panel, whose own last rows may be black
    part = np.s_[:rows, seam:]
    tinted = np.ptp(np.atleast_3d(pixels[part]), axis=2) > _TINT
    if tinted.mean() > _MOST_TINTED:
        return None
    if _band_contrast(gray[part]) < max(_BAND, 1.5 * _band_contrast(gray[:rows, :seam])):
        return None
    scan = _without_marks(gray[part], tinted)[:, ::side]
    return scan, Box(0, seam if side == 1 else 0, *scan.shape)


def _panel_side(small: np.ndarray) -> int:
    """Return 1 if the left end looks like a fundus image, -1 if the right does, else 0."""
    rows, columns = small.shape[:2]
    if columns < _WIDE * rows or rows < 4:
        return 0
    above_footer = np.atleast_3d(small)[: rows * 4 // 5]
    left, right = (
        np.sort(end.max(axis=2), axis=None, kind="stable")
        for end in (above_footer[:, : rows // 2], above_footer[:, -(rows // 2) :])
    )
    for side, panel, scan in ((1, left, right), (-1, right, left)):
        dim, background = int(panel[len(panel) // 4]), int(scan[len(scan) // 4])
        if background + _BRIGHTER < dim and background < _DARK and panel[len(panel) // 2] < _WHITE:
            return side
    return 0


def _rows_above_footer(gray: np.ndarray) -> int:
    """Below both panels, Heidelberg's viewer adds a black strip with the date and its name."""
    profile = np.quantile(gray[:, : len(gray) // 2], 0.25, axis=1)
    first = len(gray) * 3 // 4
    drops = -np.diff(profile[first - 1 :])
    rows = first + int(drops.argmax())
    is_footer = drops.max() > 2 * _SEAM and np.median(profile[rows:]) < _SEAM
    return rows if is_footer else len(gray)


def _seam(gray: np.ndarray) -> int | None:
    """Return the B-scan's first column."""
    rows, columns = gray.shape
    first, last = rows * 3 // 4, min(rows * 3 // 2, columns - rows // 2)
    steps = np.median(np.abs(np.diff(_blocks(gray)[:, first - 1 : last], axis=1)), axis=0)
    if not len(steps) or steps.max() < max(_SEAM, 2 * np.quantile(steps, 0.95)):
        return None
    if rows < last and steps[rows - first] > steps.max() / 3:  # a square panel, as most are
        return rows
    # A line may be drawn between the two, and then its far edge counts.
    strongest = int(steps.argmax())
    near = steps[strongest : strongest + rows // 30]
    return first + strongest + int(np.flatnonzero(near > steps.max() / 2)[-1])


def _band_contrast(gray: np.ndarray) -> float:
    blocks = _blocks(gray)
    return float(np.median(blocks.max(axis=0) - np.median(blocks, axis=0)))


def _blocks(gray: np.ndarray) -> np.ndarray:
    """Average runs of rows, which calms the speckle and keeps every column."""
    whole = len(gray) // _ROWS_A_BLOCK * _ROWS_A_BLOCK
    return gray[:whole].reshape(-1, _ROWS_A_BLOCK, gray.shape[1]).mean(axis=1)


def _without_marks(scan: np.ndarray, tinted: np.ndarray) -> np.ndarray:
    """Paint over scale bars and orientation icons: white or coloured marks in a dark corner."""
    scan, side = scan.copy(), len(scan) // 6
    for rows in (np.s_[:side], np.s_[-side:]):
        for columns in (np.s_[:side], np.s_[-side:]):
            corner = scan[rows, columns]
            marks = (corner >= _WHITE) | tinted[rows, columns]
            if marks.any() and np.quantile(corner, 0.75) < _DARK:
                widened = Image.fromarray(marks * np.uint8(1)).filter(ImageFilter.MaxFilter(9))
                corner[np.asarray(widened) > 0] = np.median(corner)
    return scan
