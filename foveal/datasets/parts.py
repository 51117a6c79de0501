"""Reading a dataset's files into parts: the scans that a file says belong together."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import chain
from pathlib import Path
from typing import Protocol

from foveal.datasets.confinement import Confinement
from foveal.datasets.contents import Contents, Wanted, read_contents
from foveal.datasets.findings import Finding, finding
from foveal.errors import ScanError
from foveal.io.files import File
from foveal.io.frames import Header
from foveal.io.scans import Scan
from foveal.progress import Progress, Report, silent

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


class Helper(Protocol):
    """Reads files in other processes."""

    key: str
    """See `Identity.keyed`."""

    def read(self, wanted: Sequence[Wanted]) -> Iterator[tuple[int, Contents]]:
        """Yield the index and the contents of whichever files it can read, in any order."""


class Reader:
    """Reads files, and notes those that it passes over and what was decided for the user.

    Files are first ordered and then read together, so that a `helper` can spread them.
    """

    def __init__(
        self,
        report: Report = silent,
        helper: Helper | None = None,
        within: Sequence[Path] | None = None,
    ) -> None:
        self.confinement = Confinement(within)
        self.skipped: list[tuple[str, str]] = []
        """Each file's name, and the reason."""
        self.findings: list[Finding] = []
        self.key = helper.key if helper else ""
        self._report, self._helper, self._room = report, helper, _KEPT_BYTES
        self._orders: dict[Wanted, list[Part]] = {}

    def order(self, wanted: Wanted) -> list[Part]:
        """Return a list that `read_orders` will fill with a part for each series in the file."""
        self.confinement.require(wanted.file.path)
        with suppress(ScanError):
            if voxels := wanted.file.voxel_file():
                self.confinement.require(voxels.path)
        return self._orders.setdefault(wanted, [])

    def read_orders(self) -> None:
        wanted, found = list(self._orders), dict[int, Contents]()
        helped = self._helper.read(wanted) if self._helper else ()
        left = (at for at in range(len(wanted)) if at not in found)
        own = ((at, read_contents(wanted[at], self.key, self.kept)) for at in left)
        for at, contents in chain(helped, own):
            found[at] = contents
            self._report(Progress("reading", len(found), len(wanted)))
        for at, each in enumerate(wanted):
            self._orders.pop(each).extend(self._parts(each.file, found.pop(at)))

    def _parts(self, file: File, contents: Contents) -> list[Part]:
        series, problem, skipped = contents
        if skipped:
            self.skip(file, skipped)
        if problem:
            return [unreadable(file, problem)]
        return [
            Part(file, _form(header, scans[0]), scans, header, number if len(series) > 1 else None)
            for number, (header, scans) in enumerate(series, start=1)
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
