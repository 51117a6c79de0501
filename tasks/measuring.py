"""Measuring in a run: segmenting each scan as it is predicted, and each volume as it is voted."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Self

import numpy as np

from db.measurements import NewMeasurement
from db.rosters import Member
from foveal.bundled import bundled_segmenter
from foveal.errors import ScanError
from foveal.io.arrays import Arrays
from foveal.io.frames import eye
from foveal.io.geometry import UNKNOWN
from foveal.io.picture import Picture
from foveal.models.results import ScanResult
from foveal.oct.faults import UNMEASURABLE, Fault
from foveal.oct.measuring.maps import map_to_bytes
from foveal.oct.measuring.segmentation import Segmentation
from foveal.oct.measuring.volumes import Slice, measure_volume

_PART = "segmentation"
_PLAINLY_A_RETINA = 0.95  # of the columns traced
_NOTICEABLE_FLUID = 100  # pixels of one scan


class ScanOutput(NamedTuple):
    result: ScanResult
    segmentation: bytes | None = None

    @classmethod
    def of(cls, artifact: Arrays) -> Self:
        result = ScanResult.from_arrays({k: v for k, v in artifact.items() if k != _PART})
        return cls(result, artifact[_PART].tobytes() if _PART in artifact else None)


def segmentation_part(picture: Picture, result: ScanResult) -> Arrays:
    """Return what measuring adds to a scan's artifact. It never makes a scan fail."""
    with suppress(ScanError):
        # Lines from edge to edge show a retina, whatever the classifier made of its looks.
        least = _PLAINLY_A_RETINA if result.review == Fault.NO_RETINA else 0
        if least or result.review not in UNMEASURABLE:
            found = bundled_segmenter().segment(picture)
            if found.sure.mean() >= least:
                return {_PART: np.frombuffer(found.to_bytes(), np.uint8)}
    return {}


def measured(volume: Sequence[Member], outputs: Mapping[int, ScanOutput]) -> list[NewMeasurement]:
    """Return a row for each scan that has an output, by its id, and one for their volume."""
    first = volume[0]
    slices = [_slice(member, outputs.get(member.scan.id)) for member in volume]
    whole = measure_volume(slices, first.eye)
    row = partial(NewMeasurement, first.volume_id, side=eye(first.eye or "") or None)
    rows = []
    for member, given, (values, review, settled) in zip(volume, slices, whole.scans, strict=True):
        if output := outputs.get(member.scan.id):
            changed = settled is not given.segmentation
            packed = settled.to_bytes() if settled and changed else output.segmentation
            rows.append(row(member.scan.id, review, packed, values))
    packed = None if whole.thickness is None else map_to_bytes(whole.thickness)
    pattern = whole.pattern and str(whole.pattern)
    return [*rows, row(None, whole.review, packed, whole.values, pattern=pattern)]


def shows_fluid(row: NewMeasurement) -> bool:
    area = row.values.get("irf_px", 0) + row.values.get("srf_px", 0)
    return row.scan_id is not None and area >= _NOTICEABLE_FLUID


def _slice(member: Member, output: ScanOutput | None) -> Slice:
    geometry = member.scan.geometry or UNKNOWN
    if output is None:
        return Slice(None, geometry, "failed")
    review, packed = output.result.review, output.segmentation
    flaw = review if review in list(Fault) else None
    return Slice(Segmentation.from_bytes(packed) if packed else None, geometry, flaw)
