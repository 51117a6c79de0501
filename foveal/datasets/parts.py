"""Reading a dataset's files into parts: the scans that a file says belong together."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from foveal.datasets.findings import Finding, finding
from foveal.datasets.other_files import advice_on
from foveal.errors import ScanError
from foveal.io.files import File
from foveal.io.formats import UnknownFormat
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
    """Reads files, and notes those that it passes over and what was decided for the user."""

    def __init__(self) -> None:
        self.skipped: list[tuple[str, str]] = []
        """Each file's name, and the reason."""
        self.findings: list[Finding] = []
        self._room = _KEPT_BYTES

    def parts(
        self, file: File, box: Box | None = None, geometry: Geometry | None = None
    ) -> list[Part]:
        """Return a part for each series in an image or volume file. It fails as a whole."""
        series: dict[tuple[str, str], tuple[Header, list[Scan]]] = {}
        try:
            for header, scan in scans_in(file, box, geometry):
                kept = self.kept(scan)
                series.setdefault((header.series, header.eye), (header, []))[1].append(kept)
        except NotAnImage as reason:
            self.skip(file, str(reason))
        except UnknownFormat as error:
            return [unreadable(file, advice_on(file) or str(error))]
        except ScanError as error:
            return [unreadable(file, str(error))]
        return [
            Part(file, _form(header, scans[0]), scans, header, number if len(series) > 1 else None)
            for number, (header, scans) in enumerate(series.values(), start=1)
        ]

    def kept(self, scan: Scan) -> Scan:
        """Return a scan with its copy while there is room for it, and without from then on."""
        self._room -= scan.size
        return scan if self._room > 0 else replace(scan, copy=None)

    def note(self, kind: str, message: str, examples: Iterable[str] = ()) -> None:
        self.findings.append(finding(kind, message, examples, limit=None))

    def skip(self, file: File, reason: str) -> None:
        self.skipped.append((file.name.encode(errors="backslashreplace").decode(), reason))


def unreadable(file: File, problem: str) -> Part:
    return Part(file, Form.UNREADABLE, [Scan(file.path, None, problem)])


def _form(header: Header, scan: Scan) -> Form:
    return Form.STACK if scan.frame else Form.SLICE if header.order else Form.IMAGE
