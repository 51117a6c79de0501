"""Exporting a run's segmentations as label images."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

import numpy as np

from db import measurements
from db.inputs import load_picture
from db.measurements import SegmentedScan
from db.store import Damaged
from foveal.errors import ScanError
from foveal.io.geometry import UNKNOWN
from foveal.oct.measuring import masks
from foveal.oct.measuring.segmentation import Segmentation
from orchestrator.service.site import Site


class MaskFile(NamedTuple):
    name: str
    """A relative path, made of pseudonyms."""
    content: bytes
    scans: dict[int, str]
    """The path of each scan whose labels it holds, by its slice in the file, from 1."""


def mask_files(site: Site, run: int, nifti: bool = False) -> Iterator[MaskFile]:
    """Raises `InputError` at once if the run did not measure."""
    with site.database.read() as connection:
        measurements.require_measured(connection, run)

    def files() -> Iterator[MaskFile]:
        with site.database.read() as connection:
            scans = measurements.segmented_scans(connection, run)
            for volume, group in groupby(scans, lambda scan: scan.volume_id):
                if nifti:
                    in_units = measurements.has_spacing(connection, run, volume)
                    yield from _nifti_files(site, f"V{volume}", list(group), in_units)
                else:
                    yield from (_png_file(each) for each in group if each.segmentation)

    return files()


def _png_file(each: SegmentedScan) -> MaskFile:
    name = f"V{each.volume_id}/S{each.scan.id}.png"
    return MaskFile(name, masks.as_png(_labels(each)), {1: each.scan.path})


def _nifti_files(
    site: Site, name: str, volume: Sequence[SegmentedScan], in_units: bool
) -> Iterator[MaskFile]:
    """Each comes with its image. Slices that form no block, as radial ones, get a file each."""
    labels = {at: _labels(each) for at, each in enumerate(volume) if each.segmentation}
    if not labels:
        return
    spacing = masks.spacing_mm(volume[min(labels)].scan.geometry or UNKNOWN) if in_units else None
    shapes = {each.shape for each in labels.values()}
    if len(volume) > 1 and (len(shapes) > 1 or (spacing and not spacing[2])):
        for each in volume:
            yield from _nifti_files(site, f"{name}/S{each.scan.id}", [each], in_units)
        return
    block, images = np.zeros((2, len(volume), *shapes.pop()), np.uint8)
    for at, found in labels.items():
        block[at] = found
        with suppress(Damaged, ScanError):
            picture = load_picture(site.store, volume[at].scan)
            images[at] = picture.geometry.in_file(picture.gray)
    scans = {at + 1: volume[at].scan.path for at in labels}
    yield MaskFile(f"{name}.nii.gz", masks.as_nifti(block, spacing), scans)
    yield MaskFile(f"{name}-image.nii.gz", masks.as_nifti(images, spacing), {})


def _labels(each: SegmentedScan) -> np.ndarray:
    labels = Segmentation.from_bytes(each.segmentation or b"").labels()
    return (each.scan.geometry or UNKNOWN).in_file(labels)
