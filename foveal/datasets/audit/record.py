"""An audit as it is printed and stored."""

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from foveal.datasets.findings import Finding


class Shortcut(TypedDict):
    right: int
    of: int
    balanced_accuracy: float
    chance: float
    notable: bool


class Counts(TypedDict):
    patients: int
    volumes: int
    scans: int


class Sizes(TypedDict):
    different: int
    commonest: list[dict[str, int]]
    """Each has a `width`, a `height` and its number of `scans`."""


class Skipped(TypedDict):
    total: int
    files: list[dict[str, str]]
    """Each has a `file` and a `reason`."""


class ListedVolume(TypedDict):
    volume: str
    patient: str
    label: str | None
    eye: str | None
    visit: str | None
    date: str | None
    split: str | None
    scans: list[str]


class Audit(TypedDict):
    """What `foveal inspect --json` prints, and `datasets.audit` holds."""

    patients: int
    patients_known: bool
    volumes: int
    scans: dict[str, int]
    classes: dict[str, int]
    by_class: dict[str, Counts]
    by_split: dict[str, Counts]
    sizes: Sizes
    slices: dict[str, int]
    shortcuts: dict[str, Shortcut]
    unreadable: list[dict[str, str]]
    skipped: Skipped
    listing: list[ListedVolume]
    findings: list[Finding]
