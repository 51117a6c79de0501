"""Going through a folder's files: which are scans, and which of those belong together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from posixpath import dirname

from foveal.datasets.contents import Wanted
from foveal.datasets.heidelberg_exports import order_export
from foveal.datasets.listing import is_clutter
from foveal.datasets.other_files import CLUTTER, FUNDUS, IMAGE_SUFFIXES, VOXELS, why_skipped
from foveal.datasets.parts import Part, Reader
from foveal.errors import ScanError
from foveal.io.files import File
from foveal.io.formats.heidelberg_xml import is_export
from foveal.io.frames import Shows

_MOST_PAGES = 4  # a longer series of screen captures is a volume


def survey(reader: Reader, files: Sequence[File]) -> list[Part]:
    """Read every file that is a scan, and tell `reader` why each other one is skipped."""
    folders: dict[str, dict[str, File]] = defaultdict(dict)
    wanted = []
    for file in files:
        if is_clutter(file.name):
            reader.skip(file, CLUTTER)
        else:
            wanted.append(file)
            folders[dirname(file.name)][file.path.name.casefold()] = file
    exports = {file.name for file in wanted if is_export(file)}
    export_folders, voxels = set(map(dirname, exports)), set(_voxel_files(wanted))

    orders: list[Iterable[Part]] = []
    listed, beside_exports = set(), []
    for file in wanted:
        folder = dirname(file.name)
        if file.name in exports:
            found, names = order_export(reader, file, folders[folder])
            orders.append(found)
            listed |= {(folder, name) for name in names}
        elif folder in export_folders and file.name.lower().endswith(IMAGE_SUFFIXES):
            beside_exports.append(file)
        elif reason := VOXELS if file.name in voxels else why_skipped(file):
            reader.skip(file, reason)
        else:
            orders.append(reader.order(Wanted(file)))
    for file in beside_exports:
        if (dirname(file.name), file.path.name.casefold()) not in listed:
            reader.skip(file, "beside a Heidelberg XML file that does not list it")
    reader.read_orders()
    return _without_companions(reader, [part for order in orders for part in order])


def _without_companions(reader: Reader, parts: list[Part]) -> list[Part]:
    """Devices and converters write fundus images and report pages beside their tomograms."""

    def ties(part: Part) -> set[Sequence[str]]:
        return {(dirname(part.file.name),), part.header.study, part.header.identity.person} - {""}

    tomograms = {tie for part in parts if part.header.shows == Shows.TOMOGRAM for tie in ties(part)}
    files_in_series = Counter(part.header.series for part in parts if part.header.series)
    kept = []
    for part in parts:
        is_tied = part.header.shows and not tomograms.isdisjoint(ties(part))
        if tomograms and part.header.shows == Shows.PHOTOGRAPH:
            reader.skip(part.file, FUNDUS if is_tied else "a photograph among B-scans")
        elif (
            is_tied
            and part.header.shows == Shows.SCREEN
            and files_in_series[part.header.series] <= _MOST_PAGES
        ):
            reader.skip(part.file, "a report page or screen capture beside B-scans")
        else:
            kept.append(part)
    return kept


def _voxel_files(files: Sequence[File]) -> Iterator[str]:
    for file in files:
        with suppress(ScanError):
            if voxels := file.voxel_file():
                yield voxels.name
