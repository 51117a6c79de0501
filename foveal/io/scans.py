"""A scan: one B-scan or photograph of a file, and how to get its picture."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import BinaryIO

import numpy as np

from foveal.digest import digest_bytes
from foveal.errors import InputError, ScanError
from foveal.io import remote
from foveal.io.copies import make_copy, picture_of
from foveal.io.files import File
from foveal.io.formats import read_frames, read_whole
from foveal.io.frames import Frame, Header, NotAnImage
from foveal.io.geometry import UNKNOWN, Box, Geometry
from foveal.io.intensity import eight_bits, plain
from foveal.io.jpeg import stripped
from foveal.io.picture import Picture
from foveal.io.thickness import retina_rows
from foveal.io.viewer import UncutPanel

_SOURCE_DIGITS = 48
_MEASURE_EVERY = 4  # frames
_JPEG_HEADER_BYTES = 2**17


@dataclass(frozen=True, slots=True)
class Scan:
    path: Path
    digest: str | None
    """Names its copy; None if it could not be read, and then `problem` says why."""
    problem: str | None = None
    frame: int | None = None
    geometry: Geometry = UNKNOWN
    source_digest: str | None = None
    """Names its file, or for a frame of a stack its copy. Boxes of one image share it."""
    fingerprint: str | None = None
    size: int = 0
    """Of its copy, in bytes."""
    file: File | None = field(default=None, compare=False, repr=False)
    copy: bytes | None = field(default=None, compare=False, repr=False)
    """Kept while memory allows, to spare a second decoding."""
    retina_rows: float | None = None
    """Roughly, in the file's pixels. Known for some of the scans that have a depth spacing."""
    label: str | None = None
    """Its own, if the slices of its volume differ."""
    attributes: Mapping[str, str] | None = field(default=None, hash=False)
    """The other cells of its line in a manifest."""

    @property
    def name(self) -> str:
        """The path, with `#frame` for a slice of a stack."""
        path = remote.shown(self.path)
        return path if self.frame is None else f"{path}#{self.frame}"

    @property
    def shape(self) -> tuple[int, int] | None:
        """Rows and columns, after any crop and before any reduction."""
        crop = self.geometry.crop
        return (crop.height, crop.width) if crop else self.geometry.file_shape

    @property
    def had_panel(self) -> bool:
        """Whether a viewer's fundus image was cut from it."""
        return bool(self.geometry.crop) and not self.geometry.boxed


def scans_in(
    file: File, box: Box | None = None, geometry: Geometry | None = None
) -> Iterator[tuple[Header, Scan]]:
    """Yield each frame of a file as a scan that holds its copy. Raises as `read_frames` does.

    `geometry` takes the place of the file's own, as when an XML file beside it says more.
    """
    with file.open() as stream:
        for frame in read_frames(stream):
            yield frame.header, _scan_of(file, stream, frame, box, geometry or frame.geometry)


def read_again(scans: Sequence[Scan]) -> Iterator[tuple[int, Scan]]:
    """Read scans of one file as their geometry now says. Yields each with its index."""
    file = scans[0].file or File(scans[0].path, scans[0].path.name)
    wanted = defaultdict(list)
    for index, scan in enumerate(scans):
        wanted[scan.frame].append((index, scan.geometry))
    with suppress(ScanError, NotAnImage), file.open() as stream:
        for frame in read_frames(stream):
            for index, geometry in wanted.pop(frame.number, []):
                yield index, _scan_of(file, stream, frame, geometry.box, geometry)
            if not wanted:
                return
    raise _changed(file.path)


def _scan_of(
    file: File, stream: BinaryIO, frame: Frame, box: Box | None, geometry: Geometry
) -> Scan:
    image = frame.image
    if isinstance(image, np.ndarray):
        geometry = replace(geometry, levels=geometry.levels or frame.geometry.levels)
        image = plain(eight_bits(image, geometry.levels))
        image = 255 - image if frame.is_negative else image
    try:
        copy, fingerprint, placed = make_copy(image, box, geometry)
    except UncutPanel as error:
        # Its volume's other slices may yet say where to cut.
        placed = replace(geometry, file_shape=(image.shape[0], image.shape[1]))
        return Scan(file.path, None, str(error), frame.number, placed, file=file)
    digest, thickness = digest_bytes(copy), None
    source = digest_bytes(read_whole(stream)) if frame.number is None else digest
    if placed.depth_um and (frame.number or 1) % _MEASURE_EVERY == 1:
        rows = retina_rows(picture_of(copy, placed).pixels)
        thickness = rows and rows * placed.scale
    return Scan(
        file.path,
        digest,
        frame=frame.number,
        geometry=placed,
        source_digest=source[:_SOURCE_DIGITS],
        retina_rows=thickness,
        fingerprint=fingerprint,
        size=len(copy),
        file=file,
        copy=copy,
    )


def read_copies(scans: Sequence[Scan]) -> Iterator[tuple[str, bytes]]:
    """Yield the digest and the copy of readable scans that share a file."""
    wanted = []
    for scan in scans:
        if copy := scan.copy or _bare_jpeg(scan):
            yield str(scan.digest), copy
        else:
            wanted.append(scan)
    for index, found in read_again(wanted) if wanted else ():
        if not found.copy or found.digest != wanted[index].digest:
            raise _changed(found.path)
        yield str(found.digest), found.copy


def read_picture(scan: Scan) -> Picture:
    """Return what a worker is given of a scan. Raises `ScanError` if it could not be read."""
    if scan.problem:
        raise ScanError(scan.problem)
    [(_, content)] = read_copies([scan])
    return picture_of(content, scan.geometry)


def _bare_jpeg(scan: Scan) -> bytes | None:
    """A plain JPEG need not be decoded to be copied."""
    with suppress(ScanError):
        if scan.file and scan.frame is None:
            bare = stripped(scan.file.head(scan.size + _JPEG_HEADER_BYTES))
            return bare if bare and digest_bytes(bare) == scan.digest else None
    return None


def _changed(path: Path) -> InputError:
    return InputError(f"{path} changed while it was being submitted: submit again")
