"""Reading a dataset's files into parts: the scans that a file says belong together."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from foveal.errors import ScanError
from foveal.io.files import File
from foveal.io.frames import Header, NotAnImage
from foveal.io.geometry import Box, Geometry
from foveal.io.scans import Scan, scans_in

_KEPT_BYTES = 128 * 2**20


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

    def parts(
        self, file: File, box: Box | None = None, geometry: Geometry | None = None
    ) -> list[Part]:
        """Return a part for each series in an image or volume file. It fails as a whole."""
        series: dict[tuple[str, str], tuple[Header, list[Scan]]] = {}
        try:
            for header, scan in scans_in(file, box, geometry):
                self._room -= scan.size
                kept = scan if self._room > 0 else replace(scan, copy=None)
                series.setdefault((header.series, header.eye), (header, []))[1].append(kept)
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


def unreadable(file: File, problem: str) -> Part:
    return Part(file, Form.UNREADABLE, [Scan(file.path, None, problem)])


def _form(header: Header, scan: Scan) -> Form:
    return Form.STACK if scan.frame else Form.SLICE if header.order else Form.IMAGE
