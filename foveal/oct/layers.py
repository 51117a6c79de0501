"""Tracing the inner limiting membrane (ILM), the pigment epithelium (RPE) and Bruch's membrane.

Sizes are in rows of about 4 µm.
"""

from typing import NamedTuple

import cv2
import numpy as np

from foveal.algorithms.jit import kernel
from foveal.errors import ScanError

STRIPS = 128
_MIN_CONTRAST = 8  # gray levels
_REACH = 12  # rows that a filter descriptors up or down
_FIT_ROUNDS = 8
_PARABOLA_ROUNDS = 3
_FIT_TOLERANCE = 3.0


class Layers(NamedTuple):
    """Each array has a value for each of `STRIPS` upright strips of the scan."""

    ilm: np.ndarray
    rpe: np.ndarray
    signal: np.ndarray
    """The RPE's brightness, from 0 at the background to about 1."""
    background: float
    """The gray level of empty space."""

    @property
    def thickness(self) -> float:
        """Rows from the ILM to the RPE: low among the strips, so that lesions count little."""
        return float(quantile(self.rpe - self.ilm, 0.3))


def trace_layers(scan: np.ndarray) -> Layers:
    """Find the layers in a (rows, columns) uint8 B-scan, or raise `ScanError`."""
    strips = cv2.resize(scan, (STRIPS, len(scan)), interpolation=cv2.INTER_AREA).T
    strips = cv2.GaussianBlur(np.ascontiguousarray(strips, np.float32), (0, 0), 1.5, sigmaY=0.6)
    background, peak = quantile(strips[::2, ::4], 0.25), quantile(strips.max(axis=1), 0.5)
    if peak - background < _MIN_CONTRAST:
        raise ScanError("no retina found: nothing stands out from the background")
    brightness = ((strips - background) / (peak - background)).clip(0, 1.3)
    padded = np.pad(brightness, ((0, 0), (_REACH, _REACH)), mode="edge")

    gains = np.empty_like(brightness)
    _ilm_gains(padded, gains)
    ilm = best_path(gains, max_step=10, stiffness=0.004)
    _rpe_gains(padded, ilm, gains)
    rpe = best_path(gains, max_step=8, stiffness=0.012)
    return Layers(ilm, rpe, brightness[np.arange(STRIPS), rpe], float(background))


def fit_bruchs_membrane(layers: Layers, degree: int) -> np.ndarray:
    """Estimate Bruch's membrane in each strip, as the row of the RPE if nothing lifted it.

    A polynomial by reweighted least squares. Points above it lose weight three times as fast as
    points below, and it starts as a parabola, which cannot climb into a lesion.
    """
    basis = np.polynomial.legendre.legvander(np.linspace(-1, 1, STRIPS), degree)
    weights = trust = layers.signal.clip(0.02, 0.8).astype(float) ** 2
    for round_number in range(_FIT_ROUNDS):
        terms = basis[:, :3] if round_number < _PARABOLA_ROUNDS else basis
        weighted = terms.T * weights
        membrane = terms @ np.linalg.solve(weighted @ terms, weighted @ layers.rpe)
        below = (layers.rpe - membrane) / _FIT_TOLERANCE
        weights = trust / (1 + np.minimum(below, below / 3) ** 2)
    return membrane


def slung_under(rows: np.ndarray, used: np.ndarray) -> np.ndarray:
    """Return the rows of a string drawn tight below the `used` points: their convex hull.

    The back of the eye is a bowl, so this passes under whatever lifts the RPE.

    >>> slung_under(np.array([0, 4, 1, 6, 9]), np.array([1, 1, 1, 1, 0], bool)).tolist()
    [0.0, 4.0, 5.0, 6.0, 9.0]
    """
    places = np.flatnonzero(used)
    if len(places) < 3:
        return rows.astype(float)
    above = rows.min() - 1
    points = np.column_stack([[*places, *places[[0, -1]]], [*rows[places], above, above]])
    hull = cv2.convexHull(points.astype(np.float32), returnPoints=False).ravel().astype(int)
    corners = places[np.sort(hull[hull < len(places)])]
    slung = np.interp(np.arange(len(rows)), corners, rows[corners], left=np.nan, right=np.nan)
    return np.asarray(np.where(np.isnan(slung), rows, slung))


def best_path(gains: np.ndarray, max_step: int, stiffness: float) -> np.ndarray:
    """Return a row for each strip of (strips, rows) `gains`, by dynamic programming.

    The path has the largest sum of gains less `stiffness` times the sum of its squared steps.

    >>> best_path(np.array([[0, 1, 0], [0, 0.9, 1], [0, 1, 0]]), max_step=1, stiffness=0.2)
    array([1, 1, 1])
    """
    totals = np.array(gains, np.float32, order="C")
    path = np.empty(len(gains), np.int64)
    _walk(totals, max_step, np.float32(stiffness), np.empty_like(totals[0]), path)
    return path


def quantile(values: np.ndarray, fraction: float) -> np.floating:
    """Without interpolation: `np.quantile` takes ten times as long on so few values."""
    position = int(fraction * values.size)
    return np.partition(values, position, axis=None)[position]


@kernel
def _ilm_gains(padded: np.ndarray, gains: np.ndarray) -> None:
    """Reward a step from dark to lasting brightness that has little tissue above it."""
    f = np.float32
    cap = f(0.6)  # or the RPE's edge would outweigh the ILM's
    for strip in range(len(gains)):
        line, tissue_above = padded[strip], f(0)
        for row in range(gains.shape[1]):
            at = row + _REACH
            tissue_above += min(max((line[at - 4] - f(0.15)) * f(5), f(0)), f(1))
            under, over = min(line[at + 2], cap), min(line[at - 2], cap)
            inside = (under + min(line[at + 6], cap) + min(line[at + 10], cap)) / f(3)
            outside = (over + min(line[at - 5], cap)) / f(2)
            edge = inside - outside + (under - over) / f(2)
            gains[strip, row] = edge - f(0.012) * min(tissue_above, f(40))


@kernel
def _rpe_gains(padded: np.ndarray, ilm: np.ndarray, gains: np.ndarray) -> None:
    """Reward a bright line well below the ILM that has no other bright line below it."""
    f = np.float32
    for strip in range(len(gains)):
        line, bright_below = padded[strip], f(0)
        for row in range(gains.shape[1] - 1, -1, -1):
            at = row + _REACH
            bright_below += max(line[at + _REACH] - f(0.5), f(0))
            ridge = f(1.6) * line[at] - f(0.3) * (line[at + 6] + line[at + 10])
            deep_enough = min(max(f(row - ilm[strip] - 8) / f(22), f(0)), f(1))
            gains[strip, row] = ridge * deep_enough - f(0.12) * min(bright_below, f(4))


@kernel
def _walk(
    totals: np.ndarray, max_step: int, stiffness: np.float32, best: np.ndarray, path: np.ndarray
) -> None:
    strips, rows = totals.shape
    for strip in range(1, strips):
        before = totals[strip - 1]
        for row in range(rows):
            best[row] = before[row]
        for step in range(1, min(max_step + 1, rows)):
            cost = stiffness * np.float32(step * step)
            lower_before, lower_best = before[step:], best[step:]
            for row in range(rows - step):
                best[row] = max(best[row], lower_before[row] - cost)
            for row in range(rows - step):
                lower_best[row] = max(lower_best[row], before[row] - cost)
        for row in range(rows):
            totals[strip, row] += best[row]

    path[-1] = totals[-1].argmax()
    for strip in range(strips - 2, -1, -1):
        after, highest = path[strip + 1], -np.inf
        for row in range(max(after - max_step, 0), min(after + max_step + 1, rows)):
            total = totals[strip, row] - stiffness * np.float32((row - after) ** 2)
            if total > highest:
                highest, path[strip] = total, row
