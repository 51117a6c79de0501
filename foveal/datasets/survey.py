"""Going through a folder's files: which are scans, and which of those belong together."""

from collections import defaultdict
from collections.abc import Sequence
from posixpath import dirname

from foveal.datasets.heidelberg_exports import FUNDUS, read_export
from foveal.datasets.listing import is_clutter
from foveal.datasets.parts import Part, Reader
from foveal.errors import ScanError
from foveal.io.files import File
from foveal.io.formats import HEAD_BYTES, format_of
from foveal.io.formats.heidelberg_xml import is_export
from foveal.progress import Report, tracked

IMAGE_SUFFIXES = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".bmp")
SUFFIXES = (*IMAGE_SUFFIXES, ".dcm", ".npy", ".nii", ".nii.gz", ".vol", ".e2e", ".fda")
_OTHER_VENDORS = (".fds", ".img", ".oct", ".sdb", ".opt")
_CLUTTER, _INDEX = "hidden, or left by the system", "the index of a DICOM folder"
_NO_IMAGE = "not an image of a kind that is read"
HARMLESS = {_CLUTTER, _INDEX, _NO_IMAGE, FUNDUS}
"""Reasons to skip a file that call for no finding."""


def survey(reader: Reader, files: Sequence[File], report: Report) -> list[Part]:
    """Read every file that is a scan, and tell `reader` why each other one is skipped."""
    folders: dict[str, dict[str, File]] = defaultdict(dict)
    wanted = []
    for file in files:
        if is_clutter(file.name):
            reader.skip(file, _CLUTTER)
        else:
            wanted.append(file)
            folders[dirname(file.name)][file.path.name.casefold()] = file
    exports = {file.name for file in wanted if is_export(file)}
    export_folders = set(map(dirname, exports))

    parts, listed, beside_exports = [], set(), []
    for file in tracked(wanted, "reading", report):
        folder = dirname(file.name)
        if file.name in exports:
            found, names = read_export(reader, file, folders[folder])
            parts += found
            listed |= {(folder, name) for name in names}
        elif folder in export_folders and file.name.lower().endswith(IMAGE_SUFFIXES):
            beside_exports.append(file)
        elif reason := _why_skipped(file):
            reader.skip(file, reason)
        else:
            parts += reader.parts(file)
    for file in beside_exports:
        if (dirname(file.name), file.path.name.casefold()) not in listed:
            reader.skip(file, "beside a Heidelberg XML file that does not list it")
    return _without_localizers(reader, parts)


def _why_skipped(file: File) -> str | None:
    """Return why a file is not read as an image or a volume, if it is not."""
    name, suffix = file.name.lower(), file.path.suffix.lower()
    if name.endswith(SUFFIXES):
        return None
    if file.path.name.upper() == "DICOMDIR":
        return _INDEX
    try:
        head = file.head(HEAD_BYTES)
    except ScanError as error:
        return str(error)
    known, _ = format_of(head) or (None, None)
    # DICOM files are often named after their UID, dots and all.
    if known and (not suffix or known == "DICOM"):
        return None
    if known and suffix != ".gz":
        return f"{known} under another suffix: rename it, or list it in a manifest"
    if suffix == ".zip":
        return "an archive within the data: unpack it, or give it as DATA"
    if suffix in _OTHER_VENDORS:
        return "a vendor's format that is not read: export images or DICOM"
    return _NO_IMAGE if head or suffix else "the file is empty"


def _without_localizers(reader: Reader, parts: list[Part]) -> list[Part]:
    studies = {part.header.study for part in parts if part.header.is_tomogram} - {""}
    kept = []
    for part in parts:
        if part.header.is_photograph and part.header.study in studies:
            reader.skip(part.file, FUNDUS)
        else:
            kept.append(part)
    return kept
