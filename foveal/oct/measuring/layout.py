"""Where a volume's B-scans lie on the fundus, and spreading their values over it.

Places are in millimetres from the middle of the scan, as on a fundus image: x to the right and y
down, towards inferior.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import cv2
import numpy as np

from foveal.io.geometry import Geometry, ScanPattern

CELL_MM = 0.04
GRID_RADIUS_MM = 3.0
_MAX_RADIUS_MM = 8.0
_RASTER_REACH_MM, _LINE_REACH_MM = 0.28, 0.125  # to either side of a B-scan
_RADIAL_REACH = np.pi / 8 + 0.01
_PARALLEL, _NEAR_MM = 0.02, 0.3
_SAME_SCALE = 0.03
_LENGTHS_MM = 1, 30


@dataclass(frozen=True, eq=False)
class Layout:
    pattern: ScanPattern
    middles: np.ndarray
    """(scans, 2)."""
    spans: np.ndarray
    """(scans, 2): from each B-scan's first column to its last."""
    oriented: bool = True
    """False for a line whose direction on the fundus is not known."""
    order_assumed: bool = False
    """Whether the first slice was only taken to be the most inferior."""

    @classmethod
    def of(cls, geometries: Sequence[Geometry], lengths_mm: Sequence[float]) -> Self | None:
        """None if the files do not say how the scans lie to each other.

        A scan that could not be read has no geometry, and lies in line with the others.
        """
        known = {at: each for at, each in enumerate(geometries) if each.lateral_um}
        first, count, lengths = known[min(known)], len(geometries), np.array(lengths_mm)[:, None]
        plausible = ((lengths >= _LENGTHS_MM[0]) & (lengths <= _LENGTHS_MM[1])).all()
        if first.pattern == ScanPattern.CIRCLE or not plausible:
            return None
        if all(each.start_mm != each.end_mm for each in known.values()):
            ends = np.array([(each.start_mm, each.end_mm) for each in known.values()])
            # Some files give every slice of a raster the same place.
            if np.ptp(ends, axis=0).any() or count == 1 or not first.slice_um:
                return cls._from_ends(_completed(ends, list(known), count), lengths, first.slice_um)
        spans = lengths * (1, 0)
        if count == 1:
            return cls(ScanPattern.LINE, np.zeros((1, 2)), spans, oriented=False)
        if not first.slice_um or first.pattern == ScanPattern.RADIAL:
            return None
        downward = 1 if first.superior_first else -1
        places = (np.arange(count) - (count - 1) / 2)[:, None] * (
            0,
            downward * first.slice_um / 1000,
        )
        return cls(ScanPattern.RASTER, places, spans, order_assumed=first.superior_first is None)

    @classmethod
    def _from_ends(
        cls, ends: np.ndarray, lengths: np.ndarray, slice_um: float | None
    ) -> Self | None:
        """The ends are more exact than a rounded spacing, but yield to one that plainly differs."""
        middles, spans = ends.mean(axis=1), ends[:, 1] - ends[:, 0]
        middles -= (middles.min(axis=0) + middles.max(axis=0)) / 2
        spans *= _unless_close(lengths / np.linalg.norm(spans, axis=1, keepdims=True))
        directions = spans / np.linalg.norm(spans, axis=1, keepdims=True)
        across = directions[0, ::-1] * (-1, 1)
        if np.abs(directions @ across).max() > _PARALLEL:
            radial = np.linalg.norm(middles, axis=1).max() < _NEAR_MM
            return cls(ScanPattern.RADIAL, middles, spans) if radial else None
        if (height := np.ptp(middles @ across)) < CELL_MM / 10:
            return cls(ScanPattern.LINE, middles, spans)
        if slice_um:
            middles *= _unless_close(slice_um / 1000 * (len(ends) - 1) / height)
        return cls(ScanPattern.RASTER, middles, spans)

    @cached_property
    def lengths(self) -> np.ndarray:
        return np.asarray(np.linalg.norm(self.spans, axis=1))

    @cached_property
    def cells(self) -> int:
        """Along each side of a map, which holds the whole scan and the whole ETDRS grid."""
        radius = (np.abs(self.middles) + np.abs(self.spans) / 2).max()
        return 2 * round(min(max(radius, GRID_RADIUS_MM), _MAX_RADIUS_MM) / CELL_MM)

    def areas(self, columns: int) -> np.ndarray | None:
        """Return the (scans, columns) mm² of fundus for which each part of each scan stands."""
        steps = self.lengths[:, None] / columns
        if self.pattern == ScanPattern.RASTER:
            widths = _shares(self.middles @ self._across)
            return None if widths.max() > 2 * _RASTER_REACH_MM else np.tile(steps * widths, columns)
        if self.pattern == ScanPattern.RADIAL:
            angles = _shares(np.arctan2(*self.spans.T[::-1]) % np.pi, np.pi)
            radii = np.abs(np.arange(columns) + 0.5 - columns / 2) * steps
            return None if angles.max() > 2 * _RADIAL_REACH else radii * steps * angles
        return None

    def spread(self, values: np.ndarray) -> np.ndarray:
        """From (scans, knots) values to a (cells, cells) map. NaN stands for no value in both."""
        x, y = cell_places(self.cells)
        if self.pattern == ScanPattern.RADIAL:
            # Each scan is two spokes, and the ring of spokes is closed by repeating it.
            angles = np.arctan2(*self.spans.T[::-1])
            scans = np.tile(np.arange(len(values)), 6)
            places = (np.append(angles, angles + np.pi) + np.pi) % (2 * np.pi) - np.pi
            places = np.concatenate([places + turn * 2 * np.pi for turn in (-1, 0, 1)])
            signs = np.tile(np.repeat([1, -1], len(values)), 3)
            along, wanted, reach = np.hypot(x, y), np.arctan2(y, x), _RADIAL_REACH
        else:
            scans, places = np.arange(len(values)), self.middles @ self._across
            direction = self.spans[0] / self.lengths[0]
            signs = np.sign(self.spans @ direction)
            along, wanted = (x * axis[0] + y * axis[1] for axis in (direction, self._across))
            reach = _RASTER_REACH_MM if self.pattern == ScanPattern.RASTER else _LINE_REACH_MM
        order = np.argsort(places, kind="stable")
        scans, places, signs = scans[order], places[order], signs[order]
        rows = np.interp(wanted, places, np.arange(len(places)))
        reached = np.abs(places[np.rint(rows).astype(int)] - wanted) <= reach
        if self.pattern == ScanPattern.RASTER:
            margin = np.median(np.diff(places)) / 2
            reached &= (wanted >= places[0] - margin) & (wanted <= places[-1] + margin)
        profiles = self._on_one_axis(values, scans, signs)
        columns = along / CELL_MM + (profiles.shape[1] - 1) / 2
        known = ~np.isnan(profiles)
        grid = np.dstack([columns, rows]).astype(np.float32)
        total, weight = (
            cv2.remap(part.astype(np.float32), grid, None, cv2.INTER_LINEAR)
            for part in (np.where(known, profiles, 0), known)
        )
        return np.where(reached & (weight > 0.5), total / np.maximum(weight, 0.5), np.nan)

    @cached_property
    def _across(self) -> np.ndarray:
        return np.asarray(self.spans[0, ::-1] * (-1, 1) / self.lengths[0])

    def _on_one_axis(self, values: np.ndarray, scans: np.ndarray, signs: np.ndarray) -> np.ndarray:
        """Resample scans, forwards or backwards, to the cells of a line through the middle."""
        axis = (np.arange(2 * self.cells) + 0.5 - self.cells) * CELL_MM
        knots = (np.arange(values.shape[1]) + 0.5) / values.shape[1] - 0.5
        shifts = (self.middles * self.spans).sum(axis=1) / self.lengths
        shares = (axis * signs[:, None] - shifts[scans, None]) / self.lengths[scans, None]
        profiles = [
            np.interp(at, knots, values[scan]) for at, scan in zip(shares, scans, strict=True)
        ]
        return np.where(np.abs(shares) <= 0.5, profiles, np.nan)


def cell_places(cells: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the x and the y of each cell of a map."""
    axis = (np.arange(cells) + 0.5 - cells / 2) * CELL_MM
    x, y = np.meshgrid(axis, axis)
    return x, y


def _completed(ends: np.ndarray, places: list[int], count: int) -> np.ndarray:
    """Give the scans that are not at `places` the ends that the two nearest ones lead to."""
    if len(places) == 1:
        return ends.repeat(count, axis=0)
    wanted = np.arange(count)
    after = np.searchsorted(places, wanted).clip(1, len(places) - 1)
    shares = (wanted - np.take(places, after - 1)) / np.diff(places)[after - 1]
    return np.asarray(ends[after - 1] + shares[:, None, None] * (ends[after] - ends[after - 1]))


def _unless_close(factors: np.ndarray | float) -> np.ndarray:
    return np.where(np.abs(factors - 1) < _SAME_SCALE, 1, factors)


def _shares(places: np.ndarray, period: float | None = None) -> np.ndarray:
    """Return as a column how far it is from half way to one neighbour to half way to the other."""
    order = np.argsort(places)
    gaps = np.diff(places[order])
    ends = [period - gaps.sum()] * 2 if period else gaps[[0, -1]]
    gaps = np.concatenate([ends[:1], gaps, ends[1:]])
    return np.asarray(((gaps[:-1] + gaps[1:]) / 2)[np.argsort(order), None])
