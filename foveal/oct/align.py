"""Levelling and cropping the retina (Sun 2017, section 2.1)."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

import cv2
import numpy as np

from foveal.algorithms.jit import kernel

_FLAT = 1e-6  # rows of sag below which a parabola is a line but for rounding


@dataclass(frozen=True)
class Curve:
    """The course of the retina: which points were fitted, and the polynomial through them."""

    points: Literal["middle", "bottom"]
    coefficients: tuple[float, ...]
    """Row as a polynomial of column, highest power first."""

    @property
    def shape(self) -> Literal["line", "parabola"]:
        return "line" if len(self.coefficients) == 2 else "parabola"


def fit_curve(mask: np.ndarray, line_margin: float = 0.01) -> Curve:
    """Choose the points of a (rows, columns) bool mask, and a line or a parabola through them.

    The middle points are used if their parabola is a bowl as displayed, else the bottom points.
    Bottom points that form a dome get a line. Otherwise the better correlated curve wins. A
    least-squares parabola never correlates worse than the line, so, unlike in the paper, the line
    wins unless the parabola's correlation is higher by more than `line_margin`.

    >>> rows, columns = np.mgrid[:200, :300]
    >>> curve = fit_curve(abs(rows - 150 + (columns - 150) ** 2 / 300) < 20)
    >>> curve.points, curve.shape
    ('middle', 'parabola')
    """
    columns, rows, last_rows = _points(mask)
    points: Literal["middle", "bottom"] = "middle"
    parabola = np.polyfit(columns, rows, 2)
    if _is_dome(parabola, columns):
        points, rows = "bottom", last_rows
        parabola = np.polyfit(columns, rows, 2)
    line = np.polyfit(columns, rows, 1)
    gain = _correlation(parabola, columns, rows) - _correlation(line, columns, rows)
    chosen = line if _is_dome(parabola, columns) or gain <= line_margin else parabola
    return Curve(points, tuple(chosen.tolist()))


def middle_parabola(mask: np.ndarray) -> Curve:
    """Return the curve of Liu et al. 2011, which Sun 2017 compares with its own."""
    columns, rows, _ = _points(mask)
    return Curve("middle", tuple(np.polyfit(columns, rows, 2).tolist()))


def _points(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the columns that `mask` covers, with its mean row and its last row in each."""
    heights, row_sums, last_rows = np.zeros((3, mask.shape[1]), np.int32)
    _summarise_columns(np.ascontiguousarray(mask), heights, row_sums, last_rows)
    columns = np.flatnonzero(heights)
    if len(columns) < 3:
        raise ValueError(f"a curve needs a mask of at least 3 columns, not {len(columns)}")
    return columns, row_sums[columns] / heights[columns], last_rows[columns].astype(float)


class Levelled(NamedTuple):
    image: np.ndarray
    locate: Callable[[np.ndarray], np.ndarray]
    """From (points, 2) rows and columns in `image` to those in the scan."""


def level(
    scan: np.ndarray, mask: np.ndarray, curve: Curve, background: int = 0, margin: int = 0
) -> Levelled:
    """Make `curve` horizontal in a uint8 `scan`, and crop to the rows that `mask` then covers.

    A parabola is flattened by shifting whole columns, a line by rotating. `margin` more rows are
    kept above and below. Pixels from outside the scan get the gray level `background`.
    """
    columns, _, last_rows = _points(mask)
    outline = np.stack([mask.argmax(axis=0)[columns], last_rows])
    width = scan.shape[1]
    if curve.shape == "parabola":
        shifts = np.rint(np.polyval(curve.coefficients, np.arange(width))).astype(np.int64)
        top, height = _extent(outline - shifts[columns], margin)
        flattened = np.full((height, width), background, np.uint8)
        _shift_columns(np.ascontiguousarray(scan), shifts + top, flattened)
        return Levelled(flattened, partial(_unshift, shifts + top))

    middle = (width - 1) / 2
    centre = (middle, float(np.polyval(curve.coefficients, middle)))
    rotation = cv2.getRotationMatrix2D(centre, np.degrees(np.arctan(curve.coefficients[0])), 1)
    rotated = np.stack([a * columns + b * outline + c for a, b, c in rotation])
    # A tilted retina is longer than the scan is wide, so the width follows the mask too.
    left, width = _extent(rotated[0], 0)
    top, height = _extent(rotated[1], margin)
    rotation[:, 2] -= left, top
    turned = cv2.warpAffine(scan, rotation, (width, height), borderValue=(background,))
    return Levelled(turned, partial(_unrotate, rotation))


def _unshift(first_rows: np.ndarray, points: np.ndarray) -> np.ndarray:
    rows, columns = points.T
    shifts = np.interp(columns, np.arange(len(first_rows)), first_rows)
    return np.column_stack([rows + shifts, columns])


def _unrotate(rotation: np.ndarray, points: np.ndarray) -> np.ndarray:
    inverse = cv2.invertAffineTransform(rotation)
    return (points[:, ::-1] @ inverse[:, :2].T + inverse[:, 2])[:, ::-1]


def _extent(positions: np.ndarray, margin: int) -> tuple[int, int]:
    first, last = round(positions.min()) - margin, round(positions.max()) + margin
    return first, last - first + 1


def _is_dome(parabola: np.ndarray, columns: np.ndarray) -> bool:
    # Rows grow downward, so a positive square term opens downward on screen.
    return bool(parabola[0] * np.ptp(columns) ** 2 > _FLAT)


def _correlation(polynomial: np.ndarray, columns: np.ndarray, rows: np.ndarray) -> float:
    """For a least-squares fit, this ratio is the correlation of fitted and given rows."""
    spread = rows.std()
    return float(np.polyval(polynomial, columns).std() / spread) if spread > _FLAT else 1.0


@kernel
def _summarise_columns(
    mask: np.ndarray, heights: np.ndarray, row_sums: np.ndarray, last_rows: np.ndarray
) -> None:
    for row in range(mask.shape[0]):
        for column in range(mask.shape[1]):
            inside = np.int32(mask[row, column])
            heights[column] += inside
            row_sums[column] += inside * row
            last_rows[column] = max(last_rows[column], np.int32(inside * row))


@kernel
def _shift_columns(scan: np.ndarray, first_rows: np.ndarray, flattened: np.ndarray) -> None:
    for row in range(flattened.shape[0]):
        for column in range(flattened.shape[1]):
            source = row + first_rows[column]
            if 0 <= source < scan.shape[0]:
                flattened[row, column] = scan[source, column]
