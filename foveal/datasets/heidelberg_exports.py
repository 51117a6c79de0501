"""Joining the images of a Heidelberg XML export into the volumes that its XML file lists."""

from collections.abc import Mapping
from dataclasses import replace

from foveal.datasets.parts import Form, Part, Reader, unreadable
from foveal.errors import ScanError
from foveal.io.files import File
from foveal.io.formats.heidelberg_xml import B_SCAN, LOCALIZER, read_series
from foveal.io.geometry import Box

FUNDUS = "a fundus image that goes with B-scans"


def read_export(
    reader: Reader, xml: File, beside: Mapping[str, File], box: Box | None = None
) -> tuple[list[Part], set[str]]:
    """Return a part for each series of B-scans, and the names of all the images that it lists.

    `beside` has the files in the XML's folder by their casefolded names. No other is ever opened:
    the XML gives each image's path on the exporting computer.
    """
    try:
        series = read_series(xml)
    except ScanError as error:
        return [unreadable(xml, str(error))], set()
    parts = []
    for header, images in series:
        scans = []
        for name, kind, geometry in images:
            file = beside.get(name.casefold())
            if kind != B_SCAN:
                if file:
                    reader.skip(file, FUNDUS if kind == LOCALIZER else "no B-scan, by its XML")
                continue
            if file:
                found = reader.parts(file, box, geometry)
            else:
                missing = File(xml.path.parent / name, name)
                found = [unreadable(missing, "the export's XML lists it, but it is missing")]
            scans += [scan for part in found for scan in part.scans]
        if scans:
            parts.append(Part(xml, Form.EXPORT, scans, header))
    if len(parts) > 1:
        parts = [replace(part, series=number) for number, part in enumerate(parts, start=1)]
    return parts, {image.name.casefold() for _, images in series for image in images}
