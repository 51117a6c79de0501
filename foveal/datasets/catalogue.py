"""A dataset as patients, volumes and scans, whichever way it was given."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from foveal.datasets import sheets
from foveal.datasets.agreement import agree
from foveal.datasets.columns import Columns
from foveal.datasets.entries import Entry
from foveal.datasets.findings import Finding
from foveal.datasets.folders import place, place_loosely
from foveal.datasets.listing import archive_files, folder_files, is_a_folder
from foveal.datasets.manifest import Line, listed_parts, read_manifest
from foveal.datasets.other_files import HARMLESS, SUFFIXES
from foveal.datasets.parts import Helper, Part, Reader
from foveal.datasets.roots import without_second_copy
from foveal.datasets.survey import survey
from foveal.datasets.volumes import Known, Volume, gather, with_orders
from foveal.digest import digest_of_list
from foveal.errors import InputError
from foveal.io import remote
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
    findings: list[Finding] = field(default_factory=list)
    """What was decided for the user while reading."""

    @cached_property
    def scans(self) -> list[Scan]:
        return [scan for volume in self.volumes for scan in volume.scans]

    @property
    def digest(self) -> str:
        """Names the pictures, their labels and their grouping, but not where the files lie."""
        numbers: dict[str, int] = {}
        volumes = (
            (
                numbers.setdefault(v.patient, len(numbers)),
                v.label,
                v.split,
                [(s.digest, s.label) for s in v.scans],
            )
            for v in self.volumes
        )
        return digest_of_list((), volumes)

    @cached_property
    def classes(self) -> list[str]:
        labels = {volume.label for volume in self.volumes} | {scan.label for scan in self.scans}
        return sorted(filter(None, labels))


def read_catalogue(
    data: str | Path,
    labelled: bool = True,
    report: Report = silent,
    *,
    columns: Iterable[str] = (),
    classes: Collection[str] = (),
    helper: Helper | None = None,
    within: Sequence[Path] | None = None,
) -> Catalogue:
    """Catalogue a folder, a zip archive, a manifest, or one image or volume file.

    Unless `labelled`, it gets no labels. Every file is decoded, so damaged ones are known.
    Each of `columns` is `ROLE=NAME`, for a manifest. With the `classes` of a model, a tree whose
    top folders are not among them is unlabelled. Only what is `within` some folders is read.
    """
    source, reader = remote.located(data), Reader(report, helper, within)
    reader.confinement.require(source)
    try:
        placed = _placed(source, labelled, reader, Columns(columns), classes)
    except OSError as error:
        raise InputError(f"{error.filename or source}: {error.strerror}") from None
    if not placed:
        telling = sorted(reader.skipped, key=lambda skipped: skipped[1] in HARMLESS)
        example = "; {}: {}".format(*telling[0]) if telling else ""
        raise InputError(f"{source} holds no images ({', '.join(SUFFIXES)}){example}")
    for _, part in placed:
        _require_text(part.file.path)
    try:
        volumes = gather(reader, placed, labelled)
    except InputError as error:
        raise InputError(f"{source}: {error}") from None
    agree(reader, volumes)
    if source.suffix.lower() not in sheets.SUFFIXES:
        volumes = with_orders(volumes)
    readable = [volume for volume in volumes if any(scan.digest for scan in volume.scans)]
    if not readable:
        first = volumes[0].scans[0]
        which = "" if first.path == source else f"no image can be read; {first.name}: "
        raise InputError(f"{source}: {which}{first.problem}")
    patients_known = all(volume.known != Known.NOT for volume in readable)
    return Catalogue(source, volumes, patients_known, reader.skipped, reader.findings)


def read_loose_files(
    root: Path, files: Sequence[File], by_patient: bool, helper: Helper | None = None
) -> Catalogue:
    """Catalogue some of a folder's files, each in a way that does not depend on the others.

    Nothing is labelled. If `by_patient`, the top folders are patients. It may hold no volume.
    """
    reader = Reader(silent, helper)
    parts = survey(reader, files)
    placed = list(zip(place_loosely(root, parts, by_patient), parts, strict=True))
    volumes = gather(reader, placed, labelled=False)
    agree(reader, volumes)
    patients_known = all(volume.known != Known.NOT for volume in volumes)
    return Catalogue(root, volumes, patients_known, reader.skipped, reader.findings)


def _placed(
    source: Path,
    labelled: bool,
    reader: Reader,
    columns: Columns,
    classes: Collection[str],
) -> list[tuple[Entry, Part]]:
    suffix = source.suffix.lower()
    if not remote.key_of(source):
        source.stat()
    elif suffix in (".zip", *sheets.SUFFIXES):
        raise InputError(f"{source}: download it first. A table's lines may name s3:// files")
    is_folder = is_a_folder(source)
    if columns.chosen and (is_folder or suffix not in sheets.SUFFIXES):
        raise InputError(f"{source} is no table, so it takes no --column")
    if is_folder:
        root, files = source, folder_files(source)
    elif source.name.upper() == "DICOMDIR":
        root, files = source.parent, folder_files(source.parent)
    elif suffix == ".zip" and source.is_file():
        root, files = archive_files(source)
    else:
        alone = [Line(File(source, source.name), None, None, Entry())]
        lines = read_manifest(reader, source, columns) if suffix in sheets.SUFFIXES else alone
        return list(listed_parts(reader, lines))
    for file in files:
        reader.confinement.require(file.path)
    if not (parts := without_second_copy(reader, survey(reader, files))):
        return []
    return list(zip(place(reader, root, files, parts, labelled, classes), parts, strict=True))


def _require_text(path: Path) -> None:
    try:
        str(path).encode()
    except UnicodeEncodeError:
        raise InputError(f"the name of {str(path)!a} is not UTF-8: rename it") from None
