"""Measuring one B-scan from its segmentation."""

from typing import NamedTuple

import numpy as np

from foveal.io.geometry import Geometry
from foveal.oct.measuring.quantities import LESION_NAMES, Values
from foveal.oct.measuring.segmentation import KNOTS, MIN_CERTAINTY, RPE, Segmentation

_MIN_TRACED, _WELL_TRACED, _WELL_TRACED_VOLUME = 0.5, 0.98, 0.95
_MOST_RPE_LOST = 0.04
_CENTRE = slice(KNOTS // 2 - 1, KNOTS // 2 + 1)


class Spacing(NamedTuple):
    """Of the picture's pixels, in micrometres. None where it is not known or not believed."""

    depth: float | None = None
    lateral: float | None = None
    scale: int = 1
    """Pixels are reported as the file's own, of which this many make a side of the picture's."""

    @classmethod
    def of(cls, geometry: Geometry) -> "Spacing":
        depth, lateral = geometry.stated_depth_um or geometry.depth_um, geometry.lateral_um
        scale = geometry.scale
        return cls(depth and depth * scale, lateral and lateral * scale, scale)


class MeasuredScan(NamedTuple):
    values: Values
    review: str | None
    segmentation: Segmentation | None


def measure_scan(segmentation: Segmentation, spacing: Spacing) -> MeasuredScan:
    thickness, traced = segmentation.thickness, float(segmentation.sure.mean())
    values = {"traced": traced}
    rows = {"thickness_centre": thickness[_CENTRE].mean()}
    if traced >= _MIN_TRACED:
        rows["thickness_mean"] = thickness[segmentation.sure].mean()
    for name, value in rows.items():
        if not np.isnan(value):
            values[f"{name}_px"] = float(value) * spacing.scale
            if spacing.depth:
                values[f"{name}_um"] = float(value) * spacing.depth
    for name, heights in zip(LESION_NAMES, segmentation.lesion_heights, strict=True):
        values[f"{name}_px"] = float(heights.sum()) * spacing.scale**2
        if spacing.depth and spacing.lateral:
            values[f"{name}_mm2"] = float(heights.sum()) * spacing.depth * spacing.lateral / 1e6
    # An RPE that was lost may hide a detachment, although the thickness is right.
    lost = np.mean(segmentation.sure & (segmentation.certainty[RPE] < MIN_CERTAINTY))
    unsure = f"the RPE is doubtful in {lost:.0%} of columns" if lost > _MOST_RPE_LOST else None
    return MeasuredScan(values, doubtful_lines(traced) or unsure, segmentation)


def doubtful_lines(traced: float, scans: int = 1) -> str | None:
    """A volume may lack more, as its zones say how much of each was covered."""
    enough = _WELL_TRACED if scans == 1 else _WELL_TRACED_VOLUME
    return f"lines are doubtful in {1 - traced:.0%} of columns" if traced < enough else None
