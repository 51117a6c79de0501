"""Joining the images of a Heidelberg XML export into the volumes that its XML file lists."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from posixpath import splitext

from foveal.datasets.contents import Wanted, keyed
from foveal.datasets.other_files import FUNDUS
from foveal.datasets.parts import Form, Part, Reader, unreadable
from foveal.errors import ScanError
from foveal.io.files import File
from foveal.io.formats.heidelberg_xml import B_SCAN, LOCALIZER, read_series
from foveal.io.frames import Header
from foveal.io.geometry import Box

_IN_BRACKETS = re.compile(r"\[([^\[\]]+)\][^\[\]]*\Z")


def order_export(
    reader: Reader, xml: File, beside: Mapping[str, File], box: Box | None = None
) -> tuple[Iterable[Part], set[str]]:
    """Return a part for each series of B-scans, and the names of all the images that it lists.

    The parts are there once `reader` has read its orders.
    `beside` has the files in the XML's folder by their casefolded names. No other is ever opened:
    the XML gives each image's path on the exporting computer.
    """
    try:
        series = read_series(xml)
    except ScanError as error:
        return [unreadable(xml, str(error))], set()
    # Record systems rename files, and keep the old name in brackets.
    renamed = defaultdict(list)
    for own, each in beside.items():
        if old := _IN_BRACKETS.search(own):
            renamed[splitext(old[1])[0]].append(each)
    volumes, listed = [], set()
    for header, images in series:
        orders = []
        for name, kind, geometry in images:
            file = beside.get(name.casefold())
            if not file and len(fits := renamed[splitext(name.casefold())[0]]) == 1:
                file = fits[0]
            listed.add(file.path.name.casefold() if file else "")
            if kind != B_SCAN:
                if file:
                    reader.skip(file, FUNDUS if kind == LOCALIZER else "no B-scan, by its XML")
                continue
            if file:
                orders.append(reader.order(Wanted(file, box, geometry)))
            else:
                missing = File(xml.path.parent / name, name)
                orders.append([unreadable(missing, "the export's XML lists it, but it is missing")])
        if orders:
            volumes.append((keyed(header, reader.key), orders))
    return _joined(xml, volumes), listed


def _joined(xml: File, volumes: list[tuple[Header, list[list[Part]]]]) -> Iterator[Part]:
    for number, (header, orders) in enumerate(volumes, start=1):
        if scans := [scan for order in orders for part in order for scan in part.scans]:
            yield Part(xml, Form.EXPORT, scans, header, number if len(volumes) > 1 else None)
