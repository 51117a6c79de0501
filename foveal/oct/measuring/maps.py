"""A thickness map: its ETDRS zones, its fovea, and how it is stored."""

import zlib
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from foveal.io.arrays import arrays_from_bytes, arrays_to_bytes
from foveal.oct.measuring.layout import CELL_MM, GRID_RADIUS_MM, cell_places

RADII_MM = 0.5, 1.5, GRID_RADIUS_MM
SECTORS = "C0", "S1", "right1", "I1", "left1", "S2", "right2", "I2", "left2"
"""The zones as they lie on a fundus image. Which side is nasal depends on the eye."""
SECTOR_AREAS_MM2 = np.repeat(np.pi * np.diff(np.square([0, *RADII_MM])) / (1, 4, 4), (1, 4, 4))
_SIDES = {"OD": {"right": "N", "left": "T"}, "OS": {"right": "T", "left": "N"}}
_PIT_BLUR_MM, _RIM_MM, _SEARCH_MM = 0.12, 0.9, 2.0
_LEAST_PIT_UM = 25


class Sectors(NamedTuple):
    """Each has a value for each of `SECTORS`."""

    means: np.ndarray
    covered: np.ndarray


def sectors_of(thickness: np.ndarray) -> Sectors:
    weights, known = _sector_weights(len(thickness)), ~np.isnan(thickness).ravel()
    covered = weights @ known
    totals = weights @ np.where(known, thickness.ravel(), 0)
    return Sectors(totals / np.where(covered, covered, np.nan), covered)


def zone_of(sector: str, eye: str) -> str | None:
    """Name a sector's ETDRS zone. `eye` is OD, OS, or empty if it is not known.

    >>> zone_of("right1", "OD"), zone_of("right1", "OS"), zone_of("right1", ""), zone_of("S2", "")
    ('N1', 'T1', None, 'S2')
    """
    if (side := sector[:-1]) not in _SIDES["OD"]:
        return sector
    return _SIDES[eye][side] + sector[-1] if eye else None


def fovea_of(thickness: np.ndarray) -> tuple[float, float] | None:
    """Return the x and y of the place that lies deepest within a rim, if any clearly does."""
    known = ~np.isnan(thickness)
    total, weight = (
        cv2.GaussianBlur(part.astype(np.float32), (0, 0), _PIT_BLUR_MM / CELL_MM)
        for part in (np.where(known, thickness, 0), known)
    )
    smooth = np.where(known, total / np.maximum(weight, 1e-6), np.nan)
    reach, cells = round(_RIM_MM / CELL_MM), len(smooth)
    padded, turns = np.pad(smooth, reach, constant_values=np.nan), np.arange(8) * np.pi / 4
    corners = np.rint(reach * (1 + np.column_stack([np.sin(turns), np.cos(turns)]))).astype(int)
    rim = np.array([padded[top : top + cells, left : left + cells] for top, left in corners])
    # A line has a rim on only two sides, but they must be opposite.
    enclosed = (~np.isnan(rim[:4] + rim[4:])).any(axis=0)
    x, y = cell_places(cells)
    depth = np.fmin.reduce(rim) - smooth
    pit = enclosed & (depth > _LEAST_PIT_UM) & (np.hypot(x, y) < _SEARCH_MM)
    if not pit.any():
        return None
    floor = pit & (smooth <= smooth[pit].min() + 2)
    return float(x[floor].mean()), float(y[floor].mean())


def map_to_bytes(thickness: np.ndarray) -> bytes:
    """Keep whole micrometres, with 0 for no value."""
    whole = np.rint(np.nan_to_num(thickness)).clip(0, 2**15 - 1).astype("<i2")
    return zlib.compress(arrays_to_bytes({"steps": np.diff(whole, prepend=np.int16(0))}))


def map_from_bytes(content: bytes) -> np.ndarray:
    whole = arrays_from_bytes(zlib.decompress(content))["steps"].cumsum(axis=1)
    return np.where(whole > 0, whole, np.nan)


@lru_cache(2)
def _sector_weights(cells: int) -> np.ndarray:
    """Return (sectors, cells²) weights that add up to 1. A cell on a diagonal is shared."""
    x, y = (axis.ravel() for axis in cell_places(cells))
    rings = np.searchsorted(RADII_MM, np.hypot(x, y))
    upright = (1 + np.sign(np.round(np.abs(y) - np.abs(x), 6))) / 2
    sides = upright * (y < 0), (1 - upright) * (x > 0), upright * (y > 0), (1 - upright) * (x < 0)
    weights = np.array([rings == 0, *((rings == ring) * side for ring in (1, 2) for side in sides)])
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
