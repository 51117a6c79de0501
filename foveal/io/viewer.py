"""Cutting the B-scan out of a viewer's export, which shows the fundus image beside it.

A fundus image is lit from top to bottom, a B-scan is dark but for a band, and a seam runs between
them. It is straight, unless the viewer has turned the fundus image to match an earlier visit.
"""

import numpy as np
from PIL import Image, ImageFilter

from foveal.errors import ScanError
from foveal.io.geometry import Box

_WIDE = 1.3  # columns a row, at least
_ROWS_A_BLOCK = 8
_MOST_TINTED = 0.05  # of a B-scan's pixels, by lines drawn on it
_MOST_FALSE_COLOUR = 0.4  # beyond this, the whole is a photograph
# Gray levels, and the least differences between them that count.
_DARK, _WHITE = 70, 235
_SEAM, _BRIGHTER, _TINT, _BAND = 10, 15, 24, 40


class UncutPanel(ScanError):
    """An image shows a fundus image beside its B-scan, and no sure line between them."""


def may_have_panel(preview: np.ndarray) -> bool:
    """Say from a small copy of an image whether `find_b_scan` is worth its cost."""
    return _panel_side(preview) != 0


def find_b_scan(pixels: np.ndarray) -> Box | None:
    """Return where the B-scan lies, if a fundus image is beside it.

    Raises `UncutPanel` if there plainly is one, but no sure place to cut.
    """
    side = _panel_side(pixels[::_ROWS_A_BLOCK, ::_ROWS_A_BLOCK])
    if not side:
        return None
    pixels = pixels[:, ::side]  # the panel is now on the left
    gray = _gray(pixels)
    rows = _rows_above_footer(gray)
    seam, light_ends = _seam(gray[:rows]), _end_of_light(gray[:rows])
    if light_ends and not _is_fundus(gray[:rows, :light_ends], gray[:rows, light_ends:]):
        light_ends = None
    # A panel that was turned or shifted leaves a dark gap within its square.
    in_square = light_ends and rows * 3 // 4 < light_ends < rows + rows // 50
    if in_square and (not seam or (seam < rows and not _starts_a_band(gray[:rows], seam))):
        seam = rows
    if seam and rows < len(gray) and abs(seam - rows) < rows // 50:
        rows = seam  # a square panel, whose own last rows may be black
    if seam and _tinted(pixels[:rows, seam:]).mean() <= _MOST_TINTED:
        rival = 0 if light_ends else 1.5 * _band_contrast(gray[:rows, :seam])
        if _band_contrast(gray[:rows, seam:]) >= max(_BAND, rival):
            return Box(0, seam if side == 1 else 0, rows, gray.shape[1] - seam)
    if light_ends and _tinted(pixels[:rows, light_ends:]).mean() < _MOST_FALSE_COLOUR:
        raise UncutPanel(
            "a fundus image cannot be cut from it: give the B-scan's box in a manifest"
        )
    return None


def cut_b_scan(pixels: np.ndarray, place: Box) -> np.ndarray:
    """Return the gray B-scan at `place`, without the marks in its corners."""
    part = place.cut(pixels)
    return _without_marks(_gray(part), _tinted(part))


def _gray(pixels: np.ndarray) -> np.ndarray:
    return np.asarray(Image.fromarray(pixels).convert("L"))


def _tinted(pixels: np.ndarray) -> np.ndarray:
    return np.ptp(np.atleast_3d(pixels), axis=2) > _TINT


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
    # A panel that was turned has a thin black wedge there.
    return rows if is_footer and len(gray) - rows > len(gray) // 18 else len(gray)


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


def _end_of_light(gray: np.ndarray) -> int | None:
    """Return the column about which columns that are lit throughout give way to dark ones."""
    rows, columns = gray.shape
    light, reach = np.quantile(_blocks(gray), 0.25, axis=0), max(2, rows // 24)
    drops = (light[:-reach] - light[reach:])[rows // 2 : columns - rows // 2]
    if not len(drops) or drops.max() < _BRIGHTER:
        return None
    steep = rows // 2 + np.flatnonzero(drops > 0.9 * drops.max())
    lit, dark = light[: steep[0]], light[steep[-1] + reach :]
    is_clear = np.quantile(lit, 0.25) > np.quantile(dark, 0.9) + _BRIGHTER
    return int(np.median(steep)) + reach // 2 if is_clear else None


def _is_fundus(panel: np.ndarray, rest: np.ndarray) -> bool:
    """It has no band: far less of one than the rest has, or little for its own brightness."""
    return _band_contrast(panel) < max(_band_contrast(rest) / 1.5, np.quantile(panel, 0.98) / 2.5)


def _starts_a_band(gray: np.ndarray, seam: int) -> bool:
    """Say whether the B-scan starts at `seam`, and no gap of black does."""
    return _band_contrast(gray[:, seam : seam + max(2, (len(gray) - seam) // 2)]) >= _BAND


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
