"""Masks of a B-scan's retina, and of the white padding that viewers add."""

import cv2
import numpy as np

from foveal.algorithms.jit import kernel
from foveal.algorithms.morphology import binary_median, close_by_disk, open_by_disk
from foveal.errors import ScanError

_WHITE = 235  # JPEG leaves pure white this low beside an edge
_RINGING = 2  # pixels of JPEG ringing around the fill
_MIN_WIDTH_SHARE = 0.25
_MIN_COLUMNS = 8
_MIN_CONTRAST = 0.5  # in standard deviations of the scan; noise reaches about 0.1


def border_fill(scan: np.ndarray) -> np.ndarray:
    """Return the white padding of a (rows, columns) uint8 scan, as a bool mask.

    Viewers pad a scan with white where they have shifted or tilted it. Such padding always reaches
    a corner, which tells it from saturated tissue. The paper has no such step.
    """
    rows, columns = scan.shape
    corners = [(r, c) for r in (0, rows - 1) for c in (0, columns - 1) if scan[r, c] >= _WHITE]
    if not corners:
        return np.zeros(scan.shape, bool)
    white = (scan >= _WHITE).view(np.uint8)
    for row, column in corners:
        if white[row, column] == 1:
            cv2.floodFill(white, None, (column, row), (2,), flags=8)
    # Only unbroken runs from the top or bottom count: bright layers may touch padding at the side.
    fill = np.zeros(scan.shape, np.uint8)
    _mark_runs_from_ends(white, 2, np.empty(columns, np.uint8), fill)
    return cv2.dilate(fill, np.ones((2 * _RINGING + 1,) * 2, np.uint8)).view(bool)


@kernel
def _mark_runs_from_ends(
    image: np.ndarray, value: int, unbroken: np.ndarray, marks: np.ndarray
) -> None:
    for upward in range(2):
        unbroken[:] = 1
        for step in range(len(image)):
            row = len(image) - 1 - step if upward else step
            pixels, marked = image[row], marks[row]
            for column in range(len(unbroken)):
                unbroken[column] &= np.uint8(pixels[column] == np.uint8(value))
                marked[column] |= unbroken[column]


def background_level(scan: np.ndarray, fill: np.ndarray) -> int:
    """Return the gray level of empty space: the lower quartile of the scan outside `fill`."""
    counts = cv2.calcHist([scan], [0], (~fill).view(np.uint8), [256], [0, 256]).ravel().cumsum()
    return int(np.searchsorted(counts, counts[-1] / 4))


def retina_mask(
    denoised: np.ndarray, median_size: int = 35, closing_radius: int = 40, opening_radius: int = 5
) -> np.ndarray:
    """Return the retina of a denoised (rows, columns) uint8 scan, as a bool mask.

    Otsu's threshold, a median, a closing and an opening (Sun 2017, section 2.1). Sizes are in
    pixels; the paper's disk sizes are taken as radii.
    """
    _, bright = cv2.threshold(denoised, 0, 1, cv2.THRESH_BINARY | cv2.THRESH_OTSU)
    smooth = binary_median(bright.view(bool), median_size)
    return open_by_disk(close_by_disk(smooth, closing_radius), opening_radius)


def require_retina(scan: np.ndarray, mask: np.ndarray) -> None:
    """Raise `ScanError` unless `mask` is a wide band that stands out from the rest of `scan`."""
    if mask.any(axis=0).sum() < max(_MIN_WIDTH_SHARE * mask.shape[1], _MIN_COLUMNS):
        raise ScanError("no retina found: no bright band crosses a quarter of the image")
    mean, deviation = (value.item() for value in cv2.meanStdDev(scan))
    inside, share = cv2.mean(scan, mask.view(np.uint8))[0], np.count_nonzero(mask) / mask.size
    # Inside minus outside equals (inside - mean) / (1 - share).
    if share == 1 or inside - mean <= _MIN_CONTRAST * deviation * (1 - share):
        raise ScanError("no retina found: nothing stands out from the background")
