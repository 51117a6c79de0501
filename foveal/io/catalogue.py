"""A dataset as patients, volumes and scans, whichever way it was given."""

import os
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from foveal.digest import digest_file
from foveal.errors import InputError
from foveal.io.entries import Entry, patient_in_name
from foveal.io.folders import IMAGE_SUFFIXES, read_folder
from foveal.io.manifest import read_manifest

if TYPE_CHECKING:
    from foveal.picture import Picture

MAX_FILE_BYTES = 256 * 2**20


@dataclass(frozen=True, slots=True)
class Scan:
    path: Path
    digest: str | None
    """Of the file's bytes; None if they could not be read, and then `problem` says why."""
    problem: str | None = None
    size: int = 0


@dataclass(frozen=True, slots=True)
class Volume:
    name: str
    patient: str
    label: str | None
    eye: str | None
    visit: str | None
    scans: list[Scan] = field(default_factory=list)
    split: str | None = None


@dataclass(frozen=True)
class Catalogue:
    source: Path
    volumes: list[Volume]
    patients_known: bool
    """False if some volume stands in for its patient, for want of an id."""

    @property
    def classes(self) -> list[str]:
        return sorted({volume.label for volume in self.volumes if volume.label is not None})


def label_key(label: str) -> str:
    """Return what two spellings of one class have in common."""
    return unicodedata.normalize("NFKC", label).casefold()


def read_catalogue(data: str | Path, labelled: bool = True) -> Catalogue:
    """Catalogue a folder, a CSV manifest or one image. Unless `labelled`, it gets no labels."""
    source = Path(os.path.normpath(Path(data).absolute()))
    entries = _entries(source, labelled)
    if not entries:
        raise InputError(f"{source} holds no images ({', '.join(IMAGE_SUFFIXES)})")
    spellings: dict[str, str] = {}
    for label, _ in Counter(entry.label for entry in entries).most_common():
        spellings.setdefault(label_key(label), label)

    volumes: dict[tuple[str, ...], Volume] = {}
    patients_known = True
    for entry in entries:
        _require_text(entry.path)
        name = entry.volume or entry.name
        patient = entry.patient or patient_in_name(entry.path)
        patients_known &= bool(patient)
        truth = (labelled and spellings[label_key(entry.label)]) or None
        new = Volume(name, patient or name, truth, entry.eye or None, entry.visit or None)
        volume = volumes.setdefault((new.patient, name, entry.eye, entry.visit), new)
        if volume.label != truth:
            raise InputError(
                f"{source}: volume '{name}' is labelled '{volume.label or ''}', "
                f"but its scan {entry.name} is labelled '{truth or ''}'"
            )
        volume.scans.append(_scan(entry.path))

    scans = [scan for volume in volumes.values() for scan in volume.scans]
    if not any(scan.digest for scan in scans):
        raise InputError(f"{source}: no image can be read; {scans[0].path}: {scans[0].problem}")
    return Catalogue(source, list(volumes.values()), patients_known)


def read_picture(scan: Scan) -> "Picture":
    """Return a catalogued scan's image, or raise `ScanError`."""
    from foveal.io.images import read_scan
    from foveal.picture import Picture

    return Picture(read_scan(scan.path))


def _entries(source: Path, labelled: bool) -> list[Entry]:
    try:
        if source.is_dir():
            return read_folder(source, labelled)
        source.stat()
        if source.suffix.lower() in (".csv", ".tsv", ".txt"):
            return read_manifest(source)
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    if source.suffix.lower() in IMAGE_SUFFIXES:
        return [Entry(source, source.name)]
    raise InputError(
        f"{source} is not a folder, a CSV manifest or an image ({', '.join(IMAGE_SUFFIXES)})"
    )


def _require_text(path: Path) -> None:
    try:
        str(path).encode()
    except UnicodeEncodeError:
        raise InputError(f"the name of {str(path)!a} is not UTF-8: rename it") from None


def _scan(path: Path) -> Scan:
    try:
        size = path.stat().st_size
        if size > MAX_FILE_BYTES:
            return Scan(path, None, f"the file is over the limit of {MAX_FILE_BYTES >> 20} MiB")
        if not path.is_file():
            return Scan(path, None, "not a file")
        return Scan(path, digest_file(path), size=size)
    except OSError as error:
        return Scan(path, None, error.strerror)
