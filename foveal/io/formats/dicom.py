"""DICOM: ophthalmic tomography and photography, and pictures that were wrapped as DICOM."""

import io
import logging
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, BinaryIO

import numpy as np
import pydicom
from pydicom import Dataset, uid

from foveal.digest import digest_values
from foveal.errors import ScanError
from foveal.io.formats import read_whole
from foveal.io.formats.dicom_pixels import slices_of
from foveal.io.frames import (
    Frame,
    Header,
    NotAnImage,
    Shows,
    exam_date,
    eye,
    frames_of,
    spacings,
    with_ends,
)
from foveal.io.geometry import UNKNOWN, Geometry, ScanPattern
from foveal.io.identity import birth_date_of_digits, identity

logging.getLogger("pydicom").disabled = True  # it quotes values, which may name the patient

_PHOTOGRAPHS = (
    uid.OphthalmicPhotography8BitImageStorage,
    uid.OphthalmicPhotography16BitImageStorage,
)
_META_BYTES = 2048
_ALONG_THE_GAZE = 0.9
_DATES = ("AcquisitionDateTime", "AcquisitionDate", "SeriesDate", "StudyDate", "ContentDate")
_PATTERNS = {
    "128279": ScanPattern.RASTER,  # a cube
    "128280": ScanPattern.RASTER,
    "128281": ScanPattern.LINE,
    "128282": ScanPattern.RADIAL,
    "128284": ScanPattern.CIRCLE,
}


def read(file: BinaryIO) -> Iterator[Frame]:
    dataset = _parsed(read_whole(file))
    kind = uid.UID(dataset.get("SOPClassUID") or dataset.file_meta.MediaStorageSOPClassUID)
    is_image = "Image Storage" in kind.name and "En Face" not in kind.name
    if kind.type == "SOP Class" and not is_image:
        raise NotAnImage(f"DICOM of another kind: {kind.name}")
    if "PixelData" not in dataset:
        if kind.is_private:
            raise NotAnImage("DICOM of a vendor's own kind, with no image")
        raise ScanError("the DICOM file is truncated, or its pixels were removed")
    slices = slices_of(dataset)
    header = _header(dataset, kind, len(slices))
    order = _true_order(dataset, len(slices))
    geometry = UNKNOWN if header.shows == Shows.PHOTOGRAPH else _geometry(dataset, order)
    is_negative = dataset.PhotometricInterpretation == "MONOCHROME1"
    frames = frames_of([slices[index] for index in order], header, geometry)
    length_mm = (geometry.lateral_um or 0) * dataset.Columns / 1000
    for index, frame in zip(order, frames, strict=True):
        placed = with_ends(frame.geometry, *_ends(dataset, index, length_mm))
        yield replace(frame, geometry=placed, is_negative=is_negative)


def _parsed(content: bytes) -> Dataset:
    # pydicom would inflate it with no bound.
    if uid.DeflatedExplicitVRLittleEndian.encode() in content[:_META_BYTES]:
        raise ScanError("deflated DICOM is not read: save it uncompressed, or as JPEG 2000")
    dataset = pydicom.dcmread(io.BytesIO(content), force=True)
    if "TransferSyntaxUID" not in dataset.file_meta and dataset.preamble is None:
        dataset.file_meta.TransferSyntaxUID = uid.ImplicitVRLittleEndian  # the standard's default
    return dataset


def _header(dataset: Dataset, kind: uid.UID, frames: int) -> Header:
    def value(*keywords: str) -> str:
        return next((str(found) for name in keywords if (found := dataset.get(name))), "")

    side = value("ImageLaterality", "Laterality")
    side = side or _of_frame(dataset, 0, "FrameAnatomySequence", "FrameLaterality") or ""
    series, study = value("SeriesInstanceUID"), value("StudyInstanceUID")
    place = _of_frame(dataset, 0, "PlanePositionSequence", "ImagePositionPatient")
    place = place or dataset.get("ImagePositionPatient") or ()
    order = (float(dataset.get("InstanceNumber") or 0), *map(float, place))
    day = value(*_DATES)
    return Header(
        identity(
            value("PatientID"),
            value("PatientName"),
            birth_date_of_digits(value("PatientBirthDate")),
        ),
        eye(side),
        series and digest_values(series),
        order if series and frames == 1 else (),
        study and digest_values(study),
        _shows(kind, value("Modality"), frames),
        exam_date(day[:4], day[4:6], day[6:8]),
    )


def _shows(kind: uid.UID, modality: str, frames: int) -> Shows | None:
    """Converters give a fundus image the class of its tomogram, but its own modality."""
    if kind in _PHOTOGRAPHS or (modality == "OP" and frames == 1):
        return Shows.PHOTOGRAPH
    if kind == uid.OphthalmicTomographyImageStorage:
        return Shows.TOMOGRAM
    return Shows.SCREEN if "Secondary Capture" in kind.name and frames == 1 else None


def _geometry(dataset: Dataset, order: list[int]) -> Geometry:
    def measure(keyword: str) -> list[float]:
        found = _of_frame(dataset, 0, "PixelMeasuresSequence", keyword) or dataset.get(keyword)
        return np.array(found or 0, float).ravel().tolist()

    codes = (item.get("CodeValue") for item in dataset.get("ScanPatternTypeCodeSequence") or [])
    pattern = _PATTERNS.get(next(codes, ""))
    between, points = measure("SpacingBetweenSlices")[0], _positions(dataset, len(order))
    if not between and points is not None and len(order) > 1:
        between = float(np.median(np.linalg.norm(np.diff(points[order], axis=0), axis=1)))
    between *= pattern in (None, ScanPattern.RASTER)
    depth, lateral, *_ = *measure("PixelSpacing"), 0
    return replace(spacings(depth, lateral, between), pattern=pattern)


def _ends(dataset: Dataset, frame: int, length_mm: float) -> list[float]:
    """Return a straight B-scan's ends on the fundus as x, y, x, y; zeros if they are not given."""

    def numbers(group: str, keyword: str) -> np.ndarray:
        found = _of_frame(dataset, frame, group, keyword) or dataset.get(keyword)
        return np.array(found or (), float).ravel()

    # They are rows and columns of the fundus image, whose scale the scan's length gives.
    on_fundus = numbers("OphthalmicFrameLocationSequence", "ReferenceCoordinates")
    if len(on_fundus) == 4 and (pixels := np.linalg.norm(on_fundus[2:] - on_fundus[:2])):
        return list(map(float, on_fundus[[1, 0, 3, 2]] * length_mm / pixels))
    # The patient's x is to their left and z is up. Only a scan that looks along y is an eye's.
    corner = numbers("PlanePositionSequence", "ImagePositionPatient")
    axes = numbers("PlaneOrientationSequence", "ImageOrientationPatient")
    if not length_mm or len(corner) != 3 or len(axes) != 6 or abs(axes[4]) < _ALONG_THE_GAZE:
        return [0.0] * 4
    ends = np.array([corner, corner + axes[:3] * length_mm])
    return list(map(float, (ends[:, ::2] * (1, -1)).ravel()))


def _positions(dataset: Dataset, count: int) -> np.ndarray | None:
    """Return the (frames, 3) corners of the frames in millimetres, if all have one."""
    points = [
        _of_frame(dataset, at, "PlanePositionSequence", "ImagePositionPatient")
        for at in range(count)
    ]
    return None if None in points else np.array(points, float).reshape(count, -1)


def _true_order(dataset: Dataset, count: int) -> list[int]:
    """Frames may be stored in any order: their place in the stack, or else in space, decides."""
    frames = range(count)
    for keyword in ("InStackPositionNumber", "DimensionIndexValues"):
        places = [_of_frame(dataset, at, "FrameContentSequence", keyword) for at in frames]
        if None not in places:
            stacks = [_of_frame(dataset, at, "FrameContentSequence", "StackID") for at in frames]
            keys = [(str(stacks[at]), np.ravel(places[at]).tolist()) for at in frames]
            return sorted(frames, key=keys.__getitem__)
    if (positions := _positions(dataset, count)) is None:
        return list(frames)
    along = positions[:, np.ptp(positions, axis=0).argmax()]
    # A scan may run either way.
    return list(frames) if (np.diff(along) <= 0).all() else sorted(frames, key=along.__getitem__)


def _of_frame(dataset: Dataset, frame: int, group: str, keyword: str) -> Any:
    """Return a value from the frame's own functional groups, else from the shared ones."""
    own = dataset.get("PerFrameFunctionalGroupsSequence") or []
    shared = dataset.get("SharedFunctionalGroupsSequence") or []
    for groups in (*own[frame : frame + 1], *shared):
        for item in groups.get(group) or []:
            return item.get(keyword)
    return None
