"""A scan: one B-scan or photograph of a file, and how to get its picture."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from foveal.digest import digest_bytes
from foveal.errors import InputError, ScanError
from foveal.io.copies import make_copy, picture_of
from foveal.io.files import File
from foveal.io.formats import read_frames, read_whole
from foveal.io.frames import Header, NotAnImage
from foveal.io.geometry import UNKNOWN, Box, Geometry
from foveal.io.jpeg import stripped
from foveal.io.picture import Picture

_SOURCE_DIGITS = 48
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

    @property
    def name(self) -> str:
        """The path, with `#frame` for a slice of a stack."""
        return str(self.path) if self.frame is None else f"{self.path}#{self.frame}"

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
            copy, fingerprint, placed = make_copy(frame.image, box, geometry or frame.geometry)
            digest = digest_bytes(copy)
            source = digest_bytes(read_whole(stream)) if frame.number is None else digest
            scan = Scan(
                file.path,
                digest,
                frame=frame.number,
                geometry=placed,
                source_digest=source[:_SOURCE_DIGITS],
                fingerprint=fingerprint,
                size=len(copy),
                file=file,
                copy=copy,
            )
            yield frame.header, scan


def read_copies(scans: Sequence[Scan]) -> Iterator[tuple[str, bytes]]:
    """Yield the digest and the copy of readable scans that share a file, a box and a spacing."""
    first = scans[0]
    yield from ((str(scan.digest), scan.copy) for scan in scans if scan.copy)
    wanted = {scan.digest for scan in scans if not scan.copy}
    if not wanted:
        return
    with suppress(ScanError, NotAnImage):
        for digest, content in _made_again(first):
            if digest in wanted:
                wanted.remove(digest)
                yield digest, content
            if not wanted:
                return
    raise InputError(f"{first.path} changed while it was being submitted: submit again")


def read_picture(scan: Scan) -> Picture:
    """Return what a worker is given of a scan. Raises `ScanError` if it could not be read."""
    if scan.problem:
        raise ScanError(scan.problem)
    [(_, content)] = read_copies([scan])
    return picture_of(content, scan.geometry)


def _made_again(scan: Scan) -> Iterator[tuple[str, bytes]]:
    file = scan.file or File(scan.path, scan.path.name)
    # A plain JPEG need not be decoded to be copied.
    if scan.frame is None and (bare := stripped(file.head(scan.size + _JPEG_HEADER_BYTES))):
        yield digest_bytes(bare), bare
    for _, found in scans_in(file, scan.geometry.box, scan.geometry):
        yield str(found.digest), found.copy or b""
