"""The worklist, as one person may see it."""

from dataclasses import dataclass

from db import verdicts, worklist
from db.paging import Paging
from db.users import Person
from db.verdicts import GivenVerdict
from db.worklist import ListedVolume, Reading, WorklistFilter
from orchestrator.service.accounts import require_unmasked
from orchestrator.service.pseudonyms import called
from orchestrator.service.site import Site
from orchestrator.service.verdicts import is_hidden

__all__ = ["Reading", "WorklistFilter"]


@dataclass(frozen=True)
class Found:
    """What the model found in a volume."""

    predicted: str
    confidence: float | None
    review: str | None
    measurement_review: str | None
    thickness_um: float | None
    """Of the central zone."""
    thickness_px: float | None
    fluid_nl: float | None
    fluid_px: float | None


@dataclass(frozen=True)
class Row:
    volume: int
    run: int
    name: str
    patient: str
    eye: str | None
    date: str | None
    scans: int
    middle_scan: int
    found: Found | None
    """None while it is hidden from a masked grader, as are the verdicts."""
    verdicts: list[GivenVerdict]


@dataclass(frozen=True)
class Worklist:
    items: list[Row]
    total: int
    classes: list[str]


@dataclass(frozen=True)
class Next:
    volume: int
    run: int


def list_volumes(
    site: Site, person: Person, wanted: WorklistFilter, offset: int, limit: int, identified: bool
) -> Worklist:
    """Most urgent first; but for a masked grader in the dataset's order, which tells nothing."""
    _require_no_hint(person, wanted)
    with site.database.read() as connection:
        page = worklist.page(
            connection, wanted, person.name, Paging(offset, limit), not person.masked
        )
        given = verdicts.latest(connection, [volume.content for volume in page.items])
        classes = worklist.classes_of(connection, wanted)
    rows = [_row(each, given.get(each.content, []), person, identified) for each in page.items]
    return Worklist(rows, page.total, classes)


def next_volume(site: Site, person: Person, wanted: WorklistFilter, after: int) -> Next | None:
    _require_no_hint(person, wanted)
    with site.database.read() as connection:
        found = worklist.following(connection, wanted, person.name, after, not person.masked)
    return Next(*found) if found else None


def _require_no_hint(person: Person, wanted: WorklistFilter) -> None:
    if wanted.predicted or wanted.marked:
        require_unmasked(person)


def _row(volume: ListedVolume, given: list[GivenVerdict], person: Person, identified: bool) -> Row:
    hidden = is_hidden(person, given)
    return Row(
        volume.id,
        volume.run,
        called(f"V{volume.id}", volume.name, identified),
        called(f"P{volume.patient_id}", volume.patient, identified),
        *(volume.eye, volume.date, volume.scans, volume.middle_scan),
        None if hidden else Found(*(getattr(volume, name) for name in Found.__annotations__)),
        [] if hidden else given,
    )
