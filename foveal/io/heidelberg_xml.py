"""Heidelberg's XML export: images with random names, and an XML file that says what they are."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from posixpath import basename
from typing import TYPE_CHECKING
from urllib.parse import unquote

from foveal.errors import ScanError
from foveal.io.entries import Box
from foveal.io.files import File
from foveal.io.formats import HEAD_BYTES
from foveal.io.frames import Header, depth_spacing, eye, identity
from foveal.io.limits import MAX_FRAMES, MAX_XML_BYTES, check_bytes
from foveal.io.scans import Form, Part, Reader, unreadable

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

FUNDUS = "a fundus image that goes with B-scans"
_START = re.compile(rb"<HEDX|<BODY>\s*<(?:Patient|SWVersion)")
_DAMAGED = "the Heidelberg XML file is damaged or truncated"


def is_export(file: File) -> bool:
    """Say whether a file is the XML of an export, or what a failed copy has left of one."""
    if file.path.suffix.lower() != ".xml":
        return False
    try:
        head = file.head(HEAD_BYTES)
    except ScanError:
        return True
    return bool(_START.search(head)) or b"<HEDX".startswith(head)


def read_export(
    reader: Reader, xml: File, beside: Mapping[str, File], box: Box | None = None
) -> tuple[list[Part], set[str]]:
    """Return a part for each series of B-scans, and the names of all the images that it lists.

    `beside` has the files in the XML's folder by their casefolded names. No other is ever opened:
    the XML gives each image's path on the exporting computer.
    """
    try:
        series = [
            (patient, images)
            for patient in _parsed(xml).iter("Patient")
            for images in map(_images, patient.iter("Series"))
        ]
        if not series:
            raise ScanError(_DAMAGED)
    except ScanError as error:
        return [unreadable(xml, str(error))], set()
    parts, listed = [], set()
    for patient, images in series:
        scans, side = [], ""
        for name, image in images:
            listed.add(name.casefold())
            file = beside.get(name.casefold())
            if (kind := _text(image, "ImageType/Type")) != "OCT":
                if file:
                    reader.skip(file, FUNDUS if kind == "LOCALIZER" else "no B-scan, by its XML")
                continue
            side = eye(_text(image, "Laterality"))
            if file:
                found = reader.parts(file, box, _spacing(image))
            else:
                missing = File(xml.path.parent / name, name)
                found = [unreadable(missing, "the export's XML lists it, but it is missing")]
            scans += [scan for part in found for scan in part.scans]
        if scans:
            parts.append(Part(xml, Form.EXPORT, scans, Header(_identity(patient), side)))
    if len(parts) > 1:
        parts = [replace(part, series=number) for number, part in enumerate(parts, start=1)]
    return parts, listed


def _parsed(xml: File) -> "Element":
    from defusedxml import ElementTree

    content = xml.head(MAX_XML_BYTES + 1)
    check_bytes(len(content), MAX_XML_BYTES)
    try:
        # Exports write names in the computer's code page without saying so. All else is ASCII.
        return ElementTree.fromstring(content.removeprefix(b"\xef\xbb\xbf").decode("latin-1"))
    except (ElementTree.ParseError, ValueError):
        raise ScanError(_DAMAGED) from None


def _images(series: "Element") -> list[tuple[str, "Element"]]:
    """Return each image with the name of its file."""
    images = series.findall("Image")
    if len(images) > MAX_FRAMES:
        raise ScanError(f"{len(images):,} images are over the limit of {MAX_FRAMES:,}")
    urls = (unquote(_text(image, "ImageData/ExamURL")) for image in images)
    names = [basename(url.replace("\\", "/")) for url in urls]
    if not all(name.strip(".") and name.isprintable() for name in names):
        raise ScanError(f"{_DAMAGED}: an image has no file name")
    return list(zip(names, images, strict=True))


def _identity(patient: "Element") -> str:
    name = f"{_text(patient, 'LastName')}^{_text(patient, 'FirstNames')}"
    birth = "-".join(_text(patient, f"Birthdate/Date/{part}") for part in ("Year", "Month", "Day"))
    return identity(_text(patient, "PatientID") or _text(patient, "ID"), name, birth)


def _spacing(image: "Element") -> float | None:
    with suppress(ValueError):
        return depth_spacing(float(_text(image, "OphthalmicAcquisitionContext/ScaleY")))
    return None


def _text(element: "Element", path: str) -> str:
    return element.findtext(path, "").strip()
