"""Making a volume's slices agree: on their layout, their scale of gray and their spacing."""

from collections import Counter, defaultdict
from dataclasses import replace
from statistics import median

from foveal.datasets.findings import counted
from foveal.datasets.parts import Reader
from foveal.datasets.volumes import Volume
from foveal.io.geometry import Geometry
from foveal.io.intensity import joined
from foveal.io.scans import Scan, read_again

# `retina_rows` gives 250 to 400 micrometres for nine in ten Spectralis scans, diseased or not.
_THINNEST_UM, _THICKEST_UM = 170, 520
_LEAST_CUT = 1 / 10  # of a volume's slices


def agree(reader: Reader, volumes: list[Volume]) -> None:
    """Read again each scan that its volume shows to have been misread."""
    doubted = []
    for volume in volumes:
        scans = volume.scans
        geometries = _one_scale(_one_layout(scans))
        if thickness := _impossible_thickness(scans):
            doubted.append(f"{volume.name}: a retina of {thickness:,.0f} um")
            geometries = list(map(_without_spacing, geometries))
        changed = defaultdict(list)
        for at, (scan, geometry) in enumerate(zip(scans, geometries, strict=True)):
            if geometry is not scan.geometry and geometry != scan.geometry:
                changed[scan.path].append(at)
                scans[at] = replace(scan, geometry=geometry)
        for places in changed.values():
            for index, found in read_again([scans[at] for at in places]):
                old = scans[places[index]]
                scans[places[index]] = replace(
                    reader.kept(found), label=old.label, attributes=old.attributes
                )
    if doubted:
        message = (
            f"The pixel spacing of {counted(len(doubted), 'volume')} was set aside, as no retina "
            "is as thick or as thin as it says. It may be swapped, or made up."
        )
        reader.note("implausible_spacing", message, doubted)


def _one_layout(scans: list[Scan]) -> list[Geometry]:
    """A viewer puts every slice of an export in the same place."""
    geometries = [scan.geometry for scan in scans]
    sizes = Counter(each.file_shape for each in geometries if not each.boxed)
    cuts = Counter((s.geometry.file_shape, s.geometry.crop) for s in scans if s.had_panel)
    usual = {
        shape: crop
        for (shape, crop), count in reversed(cuts.most_common())
        if count >= _LEAST_CUT * sizes[shape]
    }
    return [
        replace(each, crop=usual[each.file_shape])
        if each.file_shape in usual and not each.boxed
        else each
        for each in geometries
    ]


def _one_scale(geometries: list[Geometry]) -> list[Geometry]:
    common = joined(each.levels for each in geometries if each.levels)
    return [
        replace(each, levels=common)
        if common and each.levels and each.levels.scale != common.scale
        else each
        for each in geometries
    ]


def _without_spacing(geometry: Geometry) -> Geometry:
    """What is stated in place of the file's depth is checked when the volume is measured."""
    lateral = geometry.lateral_um if geometry.stated_depth_um else None
    return replace(geometry, depth_um=None, lateral_um=lateral)


def _impossible_thickness(scans: list[Scan]) -> float | None:
    measured = [
        scan.retina_rows * scan.geometry.depth_um
        for scan in scans
        if scan.retina_rows and scan.geometry.depth_um
    ]
    if not measured or _THINNEST_UM <= median(measured) <= _THICKEST_UM:
        return None
    return median(measured)
