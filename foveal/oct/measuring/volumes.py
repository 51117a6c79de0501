"""Measuring a volume: its scans, its thickness map, its ETDRS zones and its lesions."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from foveal.io.frames import eye as side_of
from foveal.io.geometry import Geometry, ScanPattern
from foveal.oct.measuring import maps
from foveal.oct.measuring.layout import Layout
from foveal.oct.measuring.neighbours import settled
from foveal.oct.measuring.quantities import LESION_NAMES, Values
from foveal.oct.measuring.scans import MeasuredScan, Spacing, doubtful_lines, measure_scan
from foveal.oct.measuring.segmentation import KNOTS, Segmentation

_THIN_PART, _THINNEST_UM, _THICKEST_UM = 0.15, 110, 650
_CLOSE_SLICES_UM, _FEWEST_CLOSE_SLICES = 260, 19
_LEAST_COVERED, _LEAST_COVERED_BY_A_LINE, _WELL_COVERED = 0.25, 0.05, 0.8
_MAX_OFFSET_UM = 300
_NO_RETINA = "no retina was found to measure"


class Slice(NamedTuple):
    """A volume's B-scan, whether or not it could be used."""

    segmentation: Segmentation | None
    geometry: Geometry
    flaw: str | None = None
    """What is wrong with the image. It is passed on as a reason for review."""


class MeasuredVolume(NamedTuple):
    values: Values
    review: str | None
    scans: list[MeasuredScan]
    pattern: ScanPattern | None = None
    thickness: np.ndarray | None = None
    """The map, in micrometres: see `layout.cell_places`."""


def measure_volume(slices: Sequence[Slice], eye: str | None = None) -> MeasuredVolume:
    """Measure a volume from all its slices, in their order. `eye` is such as OD or left."""
    usual = next((each.geometry for each in slices if each.segmentation), slices[0].geometry)
    spacings, disbelief = _checked_spacings(slices)
    found = [each.segmentation for each in slices]
    if _are_close(usual, len(slices)):
        found = settled(found)
    scans = []
    for segmentation, spacing, each in zip(found, spacings, slices, strict=True):
        scan = measure_scan(segmentation, spacing) if segmentation else MeasuredScan({}, None, None)
        reasons = each.flaw or (None if segmentation else _NO_RETINA), disbelief, scan.review
        scans.append(scan._replace(review=_joined(*reasons)))
    values, layout = _over_scans(scans), _layout(slices, spacings)
    review = _joined(
        _flawed(slices), disbelief, doubtful_lines(values.get("traced", 1), len(scans))
    )
    if layout is None:
        return MeasuredVolume(values, review, scans, usual.pattern)

    depths = np.array([spacing.depth or np.nan for spacing in spacings])[:, None]
    profiles = depths * [s.thickness if s else np.full(KNOTS, np.nan) for s in found]
    thickness, side = layout.spread(profiles), side_of(eye or "")
    sectors = maps.sectors_of(thickness)
    values |= _zones(sectors, layout, side) | _volumes(found, profiles, depths, layout)
    middle = slice(layout.cells // 2 - 1, layout.cells // 2 + 1)
    if not np.isnan(centre := float(thickness[middle, middle].mean())):
        values["thickness_centre_um"] = centre
        values["thickness_centre_px"] = centre / float(np.nanmean(depths)) * usual.scale
    if fovea := maps.fovea_of(thickness):
        values["fovea_offset_um"] = 1000 * math.hypot(*fovea)
    review = _joined(review, *_doubts(values, sectors, layout, side))
    is_line = layout.pattern == ScanPattern.LINE
    return MeasuredVolume(values, review, scans, layout.pattern, None if is_line else thickness)


def _checked_spacings(slices: Sequence[Slice]) -> tuple[list[Spacing], str | None]:
    """A spacing is believed only if it makes the retina's thin parts as thick as a retina is."""
    spacings = [Spacing.of(each.geometry) for each in slices]
    unscaled = [Spacing(scale=each.scale) for each in spacings]
    measured = [
        each.segmentation.thickness[each.segmentation.sure] * spacing.depth
        for each, spacing in zip(slices, spacings, strict=True)
        if each.segmentation and spacing.depth
    ]
    if not (ranked := np.sort(np.concatenate([[], *measured]))).size:
        return unscaled, None
    if _THINNEST_UM <= (thin := ranked[int(_THIN_PART * len(ranked))]) <= _THICKEST_UM:
        return spacings, None
    return unscaled, f"its spacing is not used, as the retina would be {thin:.0f} um"


def _are_close(geometry: Geometry, slices: int) -> bool:
    if geometry.slice_um:
        return geometry.slice_um <= _CLOSE_SLICES_UM
    return geometry.pattern == ScanPattern.RASTER and slices >= _FEWEST_CLOSE_SLICES


def _layout(slices: Sequence[Slice], spacings: Sequence[Spacing]) -> Layout | None:
    """A slice that could not be used keeps its place among the others."""
    lengths = {
        at: each.segmentation.shape[1] * (spacing.lateral or 0) / 1000 * bool(spacing.depth)
        for at, (each, spacing) in enumerate(zip(slices, spacings, strict=True))
        if each.segmentation
    }
    if not lengths or not all(lengths.values()):
        return None
    usual = lengths[min(lengths)]
    geometries = [each.geometry for each in slices]
    return Layout.of(geometries, [lengths.get(at, usual) for at in range(len(slices))])


def _over_scans(scans: Sequence[MeasuredScan]) -> Values:
    """Return what needs no knowledge of where the scans lie."""
    measured = [scan.values for scan in scans if scan.values]
    if len(scans) == 1:
        return {name: v for name, v in scans[0].values.items() if not name.endswith("_mm2")}
    values = {}
    for name in ("traced", "thickness_mean_px", "thickness_mean_um"):
        if known := [each[name] for each in measured if name in each]:
            values[name] = sum(known) / len(known)
    lesions = [f"{lesion}_px" for lesion in LESION_NAMES] if measured else []
    return values | {name: sum(each[name] for each in measured) for name in lesions}


def _zones(sectors: maps.Sectors, layout: Layout, eye: str) -> Values:
    least = _LEAST_COVERED_BY_A_LINE if layout.pattern == ScanPattern.LINE else _LEAST_COVERED
    values = {}
    for sector, mean, covered in zip(maps.SECTORS, *sectors, strict=True):
        if (zone := maps.zone_of(sector, eye)) and (layout.oriented or zone == "C0"):
            values[f"covered_{zone}"] = float(covered)
            if covered >= least:
                values[f"thickness_{zone}_um"] = float(mean)
    if sectors.covered.min() >= _LEAST_COVERED:
        values["volume_mm3"] = float(sectors.means @ maps.SECTOR_AREAS_MM2) / 1000
    return values


def _volumes(
    found: Sequence[Segmentation | None], profiles: np.ndarray, depths: np.ndarray, layout: Layout
) -> Values:
    """A micrometre over a mm² is a nanolitre. What is missing counts as its neighbours do."""
    if (areas := layout.areas(KNOTS)) is None:
        return {}
    known = ~np.isnan(profiles)
    values = {}
    if areas[known].sum() >= _WELL_COVERED * areas.sum():
        mean = np.average(profiles[known], weights=areas[known])
        values["scanned_volume_mm3"] = float(mean * areas.sum()) / 1000
    by_width = {width: layout.areas(width) for width in {s.shape[1] for s in found if s}}
    parts = {
        at: s.lesion_heights @ np.asarray(by_width[s.shape[1]])[at] * depths[at, 0]
        for at, s in enumerate(found)
        if s
    }
    if len(parts) >= _WELL_COVERED * len(found):
        for lesion, amounts in zip(LESION_NAMES, np.transpose(list(parts.values())), strict=True):
            values[f"{lesion}_nl"] = float(np.interp(range(len(found)), list(parts), amounts).sum())
    return values


def _flawed(slices: Sequence[Slice]) -> str | None:
    flaws = [each.flaw or _NO_RETINA for each in slices if each.flaw or not each.segmentation]
    if not flaws:
        return None
    commonest = max(flaws, key=flaws.count)
    return (
        commonest
        if len(slices) == 1
        else f"{flaws.count(commonest)} of {len(slices)} scans: {commonest}"
    )


def _doubts(values: Values, sectors: maps.Sectors, layout: Layout, eye: str) -> Iterator[str]:
    if (offset := values.get("fovea_offset_um", 0)) > _MAX_OFFSET_UM:
        yield f"the fovea is {offset:.0f} um from the grid's centre"
    if layout.oriented and not eye:
        yield "the eye is not known, so neither are nasal and temporal"
    if layout.order_assumed:
        yield "superior and inferior assume that the first slice is the most inferior"
    thin = (sectors.covered >= _LEAST_COVERED) & (sectors.covered < _WELL_COVERED)
    if layout.pattern != ScanPattern.LINE and thin.any():
        yield f"a zone is only {sectors.covered[thin].min():.0%} covered"


def _joined(*reasons: str | None) -> str | None:
    return "; ".join(filter(None, reasons)) or None
