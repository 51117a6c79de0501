"""What is in one file: reading it, and passing that from one process to another."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from foveal.datasets.other_files import advice_on
from foveal.errors import ScanError
from foveal.io.files import File
from foveal.io.formats import UnknownFormat
from foveal.io.frames import Header, NotAnImage, Shows
from foveal.io.geometry import Box, Geometry
from foveal.io.identity import Identity
from foveal.io.scans import Scan, scans_in


class Wanted(NamedTuple):
    """A file to read, as `scans_in` takes it."""

    file: File
    box: Box | None = None
    geometry: Geometry | None = None


class Contents(NamedTuple):
    series: list[tuple[Header, list[Scan]]]
    problem: str | None = None
    skipped: str | None = None
    """Why a sound file is nothing to classify."""


def read_contents(wanted: Wanted, key: str, keep: Callable[[Scan], Scan]) -> Contents:
    """A file fails as a whole. `keep` decides what becomes of each copy; `key` hides identities."""
    series: dict[tuple[str, str], tuple[Header, list[Scan]]] = {}
    try:
        for header, scan in scans_in(*wanted):
            series.setdefault((header.series, header.eye), (header, []))[1].append(keep(scan))
    except NotAnImage as reason:
        return Contents([], skipped=str(reason))
    except UnknownFormat as error:
        return Contents([], advice_on(wanted.file) or str(error))
    except ScanError as error:
        return Contents([], str(error))
    return Contents([(keyed(header, key), scans) for header, scans in series.values()])


def keyed(header: Header, key: str) -> Header:
    return replace(header, identity=header.identity.keyed(key)) if header.identity else header


def contents_to_json(contents: Contents) -> list[Any]:
    """Copies are left out. Geometries are listed once, as a stack's slices mostly share one."""
    geometries: dict[Geometry, int] = {}

    def of_header(header: Header) -> list[Any]:
        shows, day = header.shows, header.exam_date
        names = header.identity, header.eye, header.series, header.order, header.study
        return [*names, shows and shows.name, day and day.toordinal()]

    def of_scan(scan: Scan) -> list[Any]:
        at = geometries.setdefault(scan.geometry, len(geometries))
        rest = scan.source_digest, scan.fingerprint, scan.size
        return [at, scan.digest, scan.problem, scan.frame, *rest, scan.retina_rows]

    series = [[of_header(header), list(map(of_scan, scans))] for header, scans in contents.series]
    return [series, [each.to_json() for each in geometries], contents.problem, contents.skipped]


def contents_from_json(stored: list[Any], file: File) -> Contents:
    listed, placements, problem, skipped = stored
    geometries, series = list(map(Geometry.from_json, placements)), []
    for (identity, eye, name, order, study, shows, day), rows in listed:
        shows, day = shows and Shows[shows], day and date.fromordinal(day)
        header = Header(Identity(*identity), eye, name, tuple(order), study, shows, day)
        scans = [
            Scan(
                file.path,
                digest,
                cause,
                frame,
                geometries[at],
                source,
                code,
                size,
                file,
                None,
                thick,
            )
            for at, digest, cause, frame, source, code, size, thick in rows
        ]
        series.append((header, scans))
    return Contents(series, problem, skipped)
