"""A dataset as patients, volumes and scans, whichever way it was given."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from foveal.datasets import sheets
from foveal.datasets.entries import Entry
from foveal.datasets.folders import place
from foveal.datasets.listing import archive_files, folder_files
from foveal.datasets.manifest import Line, listed_parts, read_manifest
from foveal.datasets.parts import Part, Reader
from foveal.datasets.survey import SUFFIXES, survey
from foveal.datasets.volumes import Known, Volume, gather
from foveal.errors import InputError
from foveal.io.files import File
from foveal.io.scans import Scan
from foveal.progress import Report, silent


@dataclass(frozen=True)
class Catalogue:
    source: Path
    volumes: list[Volume]
    patients_known: bool
    """False if some volume stands in for its patient, for want of an id."""
    skipped: list[tuple[str, str]] = field(default_factory=list)
    """The name of each file that was passed over, and the reason."""

    @property
    def scans(self) -> list[Scan]:
        return [scan for volume in self.volumes for scan in volume.scans]

    @property
    def classes(self) -> list[str]:
        return sorted({volume.label for volume in self.volumes if volume.label is not None})


def read_catalogue(data: str | Path, labelled: bool = True, report: Report = silent) -> Catalogue:
    """Catalogue a folder, a zip archive, a manifest, or one image or volume file.

    Unless `labelled`, it gets no labels. Every file is decoded, so damaged ones are known.
    """
    source, reader = Path(os.path.normpath(Path(data).absolute())), Reader()
    try:
        placed = _placed(source, labelled, reader, report)
    except OSError as error:
        raise InputError(f"{error.filename or source}: {error.strerror}") from None
    if not placed:
        example = "; {}: {}".format(*reader.skipped[-1]) if reader.skipped else ""
        raise InputError(f"{source} holds no images ({', '.join(SUFFIXES)}){example}")
    for _, part in placed:
        _require_text(part.file.path)
    try:
        volumes = gather(placed, labelled)
    except InputError as error:
        raise InputError(f"{source}: {error}") from None
    readable = [volume for volume in volumes if any(scan.digest for scan in volume.scans)]
    if not readable:
        first = volumes[0].scans[0]
        which = "" if first.path == source else f"no image can be read; {first.name}: "
        raise InputError(f"{source}: {which}{first.problem}")
    patients_known = all(volume.known != Known.NOT for volume in readable)
    return Catalogue(source, volumes, patients_known, reader.skipped)


def _placed(
    source: Path, labelled: bool, reader: Reader, report: Report
) -> list[tuple[Entry, Part]]:
    source.stat()
    suffix = source.suffix.lower()
    if source.is_dir():
        root, files = source, folder_files(source)
    elif source.name.upper() == "DICOMDIR":
        root, files = source.parent, folder_files(source.parent)
    elif suffix == ".zip" and source.is_file():
        root, files = archive_files(source)
    else:
        alone = [Line(File(source, source.name), None, None, Entry())]
        lines = read_manifest(source) if suffix in sheets.SUFFIXES else alone
        return list(listed_parts(reader, lines, report))
    parts = survey(reader, files, report)
    return list(zip(place(root, files, parts, labelled), parts, strict=True))


def _require_text(path: Path) -> None:
    try:
        str(path).encode()
    except UnicodeEncodeError:
        raise InputError(f"the name of {str(path)!a} is not UTF-8: rename it") from None
