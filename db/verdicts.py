"""Adding and reading verdicts. They go by a picture's or a volume's content, not by its row."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, delete, func, or_, select
from sqlalchemy.dialects import postgresql, sqlite

from db.states import Level, Origin
from db.tables import Dataset, Patient, Prediction, Scan, Verdict, Volume, timestamp

_SUBMITTED = Dataset.origin.is_distinct_from(Origin.VERDICTS)


@dataclass(frozen=True)
class GivenVerdict:
    verdict: int
    grader: str
    label: str
    comment: str | None
    masked: bool
    given: str
    """When, in ISO 8601."""


@dataclass(frozen=True)
class ListedVerdict(GivenVerdict):
    is_latest: bool
    level: str
    pseudonym: str
    patient: str
    volume: str
    scan: str | None
    predicted: str | None
    """By the latest run that has the image, or by the run that was asked for."""


_GIVEN = (
    Verdict.id,
    Verdict.grader,
    Verdict.label,
    Verdict.comment,
    Verdict.masked,
    Verdict.given_at,
)


def content_of(connection: Connection, level: Level, row: int) -> str | None:
    """None if there is no such scan or volume, or if it could not be read."""
    if level == Level.SCAN:
        return connection.scalar(select(Scan.digest).where(Scan.id == row))
    return connection.scalar(select(Volume.content).where(Volume.id == row))


def add_verdict(connection: Connection, new: Verdict) -> tuple[str, GivenVerdict]:
    """Return what is stored for its request, and that one's content."""
    names = "level", "content", "grader", "label", "request", "comment", "masked"
    dialect: Any = sqlite if connection.dialect.name == "sqlite" else postgresql
    adding = dialect.insert(Verdict).values({name: getattr(new, name) for name in names})
    connection.execute(adding.on_conflict_do_nothing())
    stored = select(Verdict.content, *_GIVEN).filter_by(grader=new.grader, request=new.request)
    content, *given = connection.execute(stored).one()
    return content, _given(given)


def latest(
    connection: Connection, contents: Collection[str] | None = None
) -> dict[str, list[GivenVerdict]]:
    """Return each grader's latest verdict by content: on these contents, or on all."""
    query = select(Verdict.content, *_GIVEN).order_by(Verdict.id)
    found: dict[str, dict[str, GivenVerdict]] = defaultdict(dict)
    rows = connection.execute(
        query if contents is None else query.where(Verdict.content.in_(contents))
    )
    for content, *given in rows:
        verdict = _given(given)
        found[content][verdict.grader] = verdict
    return {content: list(by_grader.values()) for content, by_grader in found.items()}


def labels_in_use(connection: Connection) -> list[str]:
    return list(connection.scalars(select(Verdict.label).distinct().order_by(Verdict.label)))


def listing(connection: Connection, run: int | None = None) -> list[ListedVerdict]:
    """Return all verdicts in order, or those on what a run has predicted."""
    current = {each.verdict for given in latest(connection).values() for each in given}
    places = {
        content: place for level in Level for content, *place in _places(connection, level, run)
    }
    listed, query = [], select(Verdict.content, Verdict.level, *_GIVEN).order_by(Verdict.id)
    for content, level, *given in connection.execute(query):
        if content in places:
            values: list[Any] = [
                *vars(_given(given)).values(),
                given[0] in current,
                level,
                *places[content],
            ]
            listed.append(ListedVerdict(*values))
    return listed


def graded_volumes(among: ColumnElement[bool]) -> Select[int]:
    """Select the first volume of each content that has a verdict, or a scan with one."""
    by_scan = select(Scan.volume_id).where(Scan.digest.in_(select(Verdict.content)))
    graded = or_(Volume.content.in_(select(Verdict.content)), Volume.id.in_(by_scan))
    owned = select(func.min(Volume.id)).join(Patient).join(Dataset)
    return owned.where(graded, _SUBMITTED, among).group_by(Volume.content)


def forget_orphans(connection: Connection) -> None:
    """Delete the verdicts on what no submitted dataset holds any more."""
    volumes = select(Volume.id).join(Patient).join(Dataset).where(_SUBMITTED)
    of_volume = volumes.where(Volume.content == Verdict.content).exists()
    of_scan = volumes.join(Scan).where(Scan.digest == Verdict.content).exists()
    connection.execute(delete(Verdict).where(~of_volume, ~of_scan))


def _places(connection: Connection, level: Level, run: int | None) -> Iterator[tuple[Any, ...]]:
    """Yield each graded content with where it lies and its prediction. The last one counts."""
    of_scans = level == Level.SCAN
    content, row = (Scan.digest, Scan.id) if of_scans else (Volume.content, Volume.id)
    query = select(content, row, Patient.name, Volume.name).join_from(Volume, Patient).join(Dataset)
    if of_scans:
        query = query.join(Scan).outerjoin(Prediction, Prediction.scan_id == Scan.id)
    else:
        voted = (Prediction.volume_id == Volume.id) & Prediction.scan_id.is_(None)
        query = query.outerjoin(Prediction, voted)
    query = query.where(content.in_(select(Verdict.content)))
    query = query.where(_SUBMITTED if run is None else Prediction.run_id == run)
    columns = Prediction.predicted, Scan.path if of_scans else Volume.name
    ordered = query.add_columns(*columns).order_by(Prediction.id.nulls_first())
    for key, number, patient, volume, predicted, path in connection.execute(ordered):
        pseudonym = f"{'S' if of_scans else 'V'}{number}"
        yield key, pseudonym, patient, volume, path if of_scans else None, predicted


def _given(columns: list[Any]) -> GivenVerdict:
    values: list[Any] = [*columns[:-1], timestamp(columns[-1])]
    return GivenVerdict(*values)
