"""Reading a dataset's files into scans, and a scan's picture out of its file again."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from foveal.digest import digest_bytes
from foveal.errors import InputError, ScanError
from foveal.io.entries import Box
from foveal.io.files import File
from foveal.io.formats import read_frames, read_whole
from foveal.io.frames import Frame, Header, NotAnImage

if TYPE_CHECKING:
    from foveal.io.copies import Copy
    from foveal.picture import Picture

_KEPT_BYTES = 128 * 2**20
_JPEG_HEADER_BYTES = 2**17


@dataclass(frozen=True, slots=True)
class Scan:
    path: Path
    digest: str | None
    """Names the picture; None if it could not be read, and then `problem` says why."""
    problem: str | None = None
    size: int = 0
    """Of its copy in the store."""
    frame: int | None = None
    shape: tuple[int, int] | None = None
    fingerprint: str | None = None
    had_panel: bool = False
    box: Box | None = None
    depth_spacing: float | None = None
    """Micrometres a row, if another file than its own gives them."""
    file: File | None = field(default=None, compare=False, repr=False)
    copy: bytes | None = field(default=None, compare=False, repr=False)
    """Kept while memory allows, to spare a second decoding."""

    @property
    def name(self) -> str:
        """The path, with `#frame` for a slice of a stack."""
        return str(self.path) if self.frame is None else f"{self.path}#{self.frame}"


class Form(Enum):
    IMAGE = auto()
    SLICE = auto()
    """One file of a DICOM series."""
    STACK = auto()
    """A volume within one file."""
    EXPORT = auto()
    """A volume whose files an XML file lists."""
    UNREADABLE = auto()


@dataclass(frozen=True, slots=True)
class Part:
    """Scans that their file says belong together."""

    file: File
    form: Form
    scans: list[Scan]
    header: Header = field(default_factory=Header)
    series: int | None = None
    """Its number from 1, if the file holds several."""

    @property
    def name(self) -> str:
        return self.file.name + self.suffix

    @property
    def suffix(self) -> str:
        """Tells it from its file's other parts."""
        return f" series {self.series}" if self.series else ""


class Reader:
    """Reads files, and notes those that it passes over."""

    def __init__(self) -> None:
        self.skipped: list[tuple[str, str]] = []
        """Each file's name, and the reason."""
        self._room = _KEPT_BYTES

    def parts(self, file: File, box: Box | None = None, spacing: float | None = None) -> list[Part]:
        """Return a part for each series in an image or volume file. It fails as a whole."""
        series: dict[tuple[str, str], tuple[Header, list[Scan]]] = {}
        try:
            for found in copies_in(file, box, spacing):
                header, scan = found.frame.header, self._scan(file, found, box, spacing)
                series.setdefault((header.series, header.eye), (header, []))[1].append(scan)
        except NotAnImage as reason:
            self.skip(file, str(reason))
        except ScanError as error:
            return [unreadable(file, str(error))]
        return [
            Part(file, _form(header, scans[0]), scans, header, number if len(series) > 1 else None)
            for number, (header, scans) in enumerate(series.values(), start=1)
        ]

    def skip(self, file: File, reason: str) -> None:
        self.skipped.append((file.name.encode(errors="backslashreplace").decode(), reason))

    def _scan(self, file: File, found: "Found", box: Box | None, spacing: float | None) -> Scan:
        frame, copy, digest = found
        self._room -= len(copy.content)
        return Scan(
            file.path,
            digest,
            size=len(copy.content),
            frame=frame.number,
            shape=copy.shape,
            fingerprint=copy.fingerprint,
            had_panel=copy.had_panel,
            box=box,
            depth_spacing=spacing,
            file=file,
            copy=copy.content if self._room > 0 else None,
        )


def unreadable(file: File, problem: str) -> Part:
    return Part(file, Form.UNREADABLE, [Scan(file.path, None, problem)])


class Found(NamedTuple):
    frame: Frame
    copy: "Copy"
    digest: str


def copies_in(file: File, box: Box | None = None, spacing: float | None = None) -> Iterator[Found]:
    """Yield each frame of a file with its copy. Raises as `read_frames` does."""
    from foveal.io.copies import make_copy

    with file.open() as stream:
        for frame in read_frames(stream):
            copy = make_copy(frame.image, box, spacing or frame.header.depth_spacing)
            whole = digest_bytes(read_whole(stream)) if frame.number is None else None
            yield Found(frame, copy, copy.digest(whole))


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


def read_picture(scan: Scan) -> "Picture":
    """Return what a worker is given of a catalogued scan. Raises `ScanError` if it failed."""
    from foveal.io.copies import picture_of

    if scan.problem:
        raise ScanError(scan.problem)
    [(_, content)] = read_copies([scan])
    return picture_of(content)


def _made_again(scan: Scan) -> Iterator[tuple[str, bytes]]:
    from foveal.io.jpeg import stripped

    file = scan.file or File(scan.path, scan.path.name)
    # A plain JPEG is named after its file, and need not be decoded to be copied.
    with file.open() as stream:
        content = stream.read(scan.size + _JPEG_HEADER_BYTES) if scan.frame is None else b""
    if scan.file and digest_bytes(content) == scan.digest and (bare := stripped(content)):
        yield scan.digest, bare
    for found in copies_in(file, scan.box, scan.depth_spacing):
        yield found.digest, found.copy.content


def _form(header: Header, scan: Scan) -> Form:
    return Form.STACK if scan.frame else Form.SLICE if header.order else Form.IMAGE
