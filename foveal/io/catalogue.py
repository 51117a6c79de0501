"""A dataset as patients, volumes and scans, whichever way it was given."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from foveal.errors import InputError
from foveal.io import sheets
from foveal.io.entries import Entry
from foveal.io.files import File, archive_files, folder_files
from foveal.io.folders import place
from foveal.io.manifest import Line, listed_parts, read_manifest
from foveal.io.scans import Part, Reader, Scan, read_picture
from foveal.io.survey import SUFFIXES, Track, survey
from foveal.io.volumes import Known, Volume, gather, label_key

__all__ = ["Catalogue", "Scan", "Volume", "label_key", "read_catalogue", "read_picture"]


@dataclass(frozen=True)
class Catalogue:
    source: Path
    volumes: list[Volume]
    patients_known: bool
    """False if some volume stands in for its patient, for want of an id."""
    skipped: list[tuple[str, str]] = field(default_factory=list)
    """The name of each file that was passed over, and the reason."""

    @property
    def classes(self) -> list[str]:
        return sorted({volume.label for volume in self.volumes if volume.label is not None})


def read_catalogue(data: str | Path, labelled: bool = True, track: Track = iter) -> Catalogue:
    """Catalogue a folder, a zip archive, a manifest, or one image or volume file.

    Unless `labelled`, it gets no labels. Every file is decoded, so damaged ones are known.
    """
    source, reader = Path(os.path.normpath(Path(data).absolute())), Reader()
    try:
        placed = _placed(source, labelled, reader, track)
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


def _placed(source: Path, labelled: bool, reader: Reader, track: Track) -> list[tuple[Entry, Part]]:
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
        return list(listed_parts(reader, lines, track))
    parts = survey(reader, files, track)
    return list(zip(place(root, files, parts, labelled), parts, strict=True))


def _require_text(path: Path) -> None:
    try:
        str(path).encode()
    except UnicodeEncodeError:
        raise InputError(f"the name of {str(path)!a} is not UTF-8: rename it") from None
