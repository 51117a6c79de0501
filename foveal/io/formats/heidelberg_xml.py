"""The XML file of a Heidelberg export, which says what the images beside it are."""

import math
import re
from dataclasses import replace
from posixpath import basename
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from foveal.errors import ScanError
from foveal.io.files import File
from foveal.io.formats import HEAD_BYTES
from foveal.io.frames import Header, exam_date, eye, spacings, with_ends
from foveal.io.geometry import Geometry, ScanPattern
from foveal.io.identity import Identity, birth_date, identity
from foveal.io.limits import MAX_FRAMES, MAX_XML_BYTES, check_bytes

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

B_SCAN, LOCALIZER = "OCT", "LOCALIZER"
_START = re.compile(rb"<HEDX|<BODY>\s*<(?:Patient|SWVersion)|\A[^<]*(?:<\?.*?>\s*)?<Series>")
_DAMAGED = "the Heidelberg XML file is damaged or truncated"
_ROW_UM = 3.872  # of every Spectralis; the XML rounds it to 3.9
_DATE_PARTS = ("Year", "Month", "Day")
_PATTERNS = {
    "Section": ScanPattern.LINE,
    "Circle": ScanPattern.CIRCLE,
    "Volume": ScanPattern.RASTER,
    "Radial": ScanPattern.RADIAL,
    "Star": ScanPattern.RADIAL,
}


class ListedImage(NamedTuple):
    name: str
    """Of its file, without the folder that it had on the exporting computer."""
    kind: str
    geometry: Geometry


class Series(NamedTuple):
    header: Header
    images: list[ListedImage]


def is_export(file: File) -> bool:
    """Say whether a file is the XML of an export, or what a failed copy has left of one."""
    if file.path.suffix.lower() != ".xml":
        return False
    try:
        head = file.head(HEAD_BYTES)
    except ScanError:
        return True
    return bool(_START.search(head)) or b"<HEDX".startswith(head)


def read_series(xml: File) -> list[Series]:
    """Return the series that an XML file lists, or raise `ScanError`."""
    root, found = _parsed(xml), []
    if root.tag == "Series":  # as record systems store it, without patient or study
        return [_series(None, None, root)]
    for patient in root.iter("Patient"):
        studies = {series: study for study in patient.iter("Study") for series in study}
        found += [_series(patient, studies.get(each), each) for each in patient.iter("Series")]
    if not found:
        raise ScanError(_DAMAGED)
    return found


def _parsed(xml: File) -> "Element":
    from defusedxml import ElementTree

    content = xml.head(MAX_XML_BYTES + 1)
    check_bytes(len(content), MAX_XML_BYTES)
    try:
        # Exports write names in the computer's code page without saying so. All else is ASCII.
        return ElementTree.fromstring(content.removeprefix(b"\xef\xbb\xbf").decode("latin-1"))
    except (ElementTree.ParseError, ValueError):
        raise ScanError(_DAMAGED) from None


def _series(patient: "Element | None", study: "Element | None", series: "Element") -> Series:
    images = series.findall("Image")
    if len(images) > MAX_FRAMES:
        raise ScanError(f"{len(images):,} images are over the limit of {MAX_FRAMES:,}")
    b_scans = [image for image in images if _text(image, "ImageType/Type") == B_SCAN]
    pattern, between = _PATTERNS.get(_text(series, "Type")), 0.0
    if pattern == ScanPattern.RASTER and len(b_scans) > 1:
        between = math.dist(_ends(b_scans[0])[:2], _ends(b_scans[-1])[:2]) / (len(b_scans) - 1)
    header = Header(
        _identity(patient),
        eye(_text(b_scans[-1], "Laterality")) if b_scans else "",
        exam_date=exam_date(*(_text(study, f"StudyDate/Date/{part}") for part in _DATE_PARTS)),
    )
    return Series(header, [_listed(image, pattern, between) for image in images])


def _listed(image: "Element", pattern: ScanPattern | None, slice_mm: float) -> ListedImage:
    name = basename(unquote(_text(image, "ImageData/ExamURL")).replace("\\", "/"))
    if not (name.strip(".") and name.isprintable()):
        raise ScanError(f"{_DAMAGED}: an image has no file name")
    geometry = spacings(_measure(image, "ScaleY"), _measure(image, "ScaleX"), slice_mm)
    exact = _ROW_UM if geometry.depth_um == round(_ROW_UM, 1) else None
    geometry = with_ends(replace(geometry, pattern=pattern, stated_depth_um=exact), *_ends(image))
    return ListedImage(name, _text(image, "ImageType/Type"), geometry)


def _identity(patient: "Element | None") -> Identity:
    name = f"{_text(patient, 'LastName')}^{_text(patient, 'FirstNames')}"
    birth = birth_date(*(_text(patient, f"Birthdate/Date/{part}") for part in _DATE_PARTS))
    return identity(_text(patient, "PatientID") or _text(patient, "ID"), name, birth)


def _ends(image: "Element") -> list[float]:
    last = "Center" if image.find("OphthalmicAcquisitionContext/Center") is not None else "End"
    return [_measure(image, f"{end}/Coord/{axis}") for end in ("Start", last) for axis in "XY"]


def _measure(image: "Element", path: str) -> float:
    """Return millimetres, or NaN if they are not given."""
    try:
        return float(_text(image, f"OphthalmicAcquisitionContext/{path}"))
    except ValueError:
        return math.nan


def _text(element: "Element | None", path: str) -> str:
    return "" if element is None else element.findtext(path, "").strip()
