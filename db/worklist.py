"""The volumes that wait to be read: most urgent first, filtered, and a page at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, Text, cast, func, or_, select
from sqlalchemy.orm import aliased

from db.paging import Page, Paging, count_rows
from db.predictions import named_by
from db.runs import find_run
from db.tables import Measurement, Patient, Prediction, Run, Scan, Verdict, Volume
from foveal.errors import InputError

_VOTED = Prediction.scan_id.is_(None)


class Reading(StrEnum):
    ALL = "all"
    UNREAD = "unread"
    """By this grader."""
    READ = "read"
    BY_NO_ONE = "by no one"


@dataclass(frozen=True)
class WorklistFilter:
    """Without a run, each volume has its latest prediction: in one dataset, or in any."""

    run: int | None = None
    dataset: int | None = None
    predicted: str | None = None
    marked: bool = False
    reading: Reading = Reading.ALL
    pseudonym: str | None = None


class ListedVolume(NamedTuple):
    id: int
    run: int
    content: str
    patient_id: int
    patient: str
    name: str
    eye: str | None
    date: str | None
    scans: int
    middle_scan: int
    predicted: str
    confidence: float | None
    review: str | None
    measurement_review: str | None
    thickness_um: float | None
    thickness_px: float | None
    fluid_nl: float | None
    fluid_px: float | None


def page(
    connection: Connection, wanted: WorklistFilter, grader: str, paging: Paging, by_urgency: bool
) -> Page[ListedVolume]:
    """The page is chosen first, from an index, so that only its own rows are joined."""
    chosen = _chosen(connection, wanted, grader)
    ids = connection.scalars(paging.of(chosen.order_by(*_order(by_urgency)))).all()
    found = dict(_details(connection, Prediction.id.in_(ids)))
    return Page([found[each] for each in ids if each in found], count_rows(connection, chosen))


def following(
    connection: Connection, wanted: WorklistFilter, grader: str, volume: int, by_urgency: bool
) -> tuple[int, int] | None:
    """Return the volume after this one, and its run. After the last comes the first."""
    chosen = _chosen(connection, wanted, grader).where(Prediction.volume_id != volume)
    places = chosen.with_only_columns(
        Prediction.volume_id, Prediction.run_id, maintain_column_froms=True
    )
    later: ColumnElement[bool] = Prediction.volume_id > volume
    if by_urgency:
        own = select(Prediction.urgency).where(Prediction.volume_id == volume, _VOTED)
        own = own.where(Prediction.run_id == wanted.run) if wanted.run else own
        urgency = connection.scalar(own.order_by(Prediction.id.desc()).limit(1)) or 0
        later = (Prediction.urgency <= urgency) & or_(
            Prediction.urgency < urgency, Prediction.volume_id < volume
        )
    for query in (places.where(later), places):
        if row := connection.execute(query.order_by(*_order(by_urgency)).limit(1)).first():
            return row[0], row[1]
    return None


def classes_of(connection: Connection, wanted: WorklistFilter) -> list[str]:
    query = select(Run.classes).order_by(Run.id.desc()).limit(50)
    for column, value in ((Run.id, wanted.run), (Run.dataset_id, wanted.dataset)):
        query = query.where(column == value) if value else query
    return list(dict.fromkeys(name for names in connection.scalars(query) for name in names))


def _order(by_urgency: bool) -> tuple[Any, ...]:
    if by_urgency:
        return Prediction.urgency.desc(), Prediction.volume_id.desc()
    return (Prediction.volume_id,)


def _chosen(connection: Connection, wanted: WorklistFilter, grader: str) -> Select[int]:
    query, newer = select(Prediction.id).where(_VOTED), aliased(Prediction)
    superseded = select(newer.id).where(
        newer.volume_id == Prediction.volume_id, newer.scan_id.is_(None), newer.id > Prediction.id
    )
    if wanted.run is None:
        query = query.where(~superseded.exists())
    else:
        query, protocol = (
            query.where(Prediction.run_id == wanted.run),
            find_run(connection, wanted.run).protocol,
        )
        if protocol:  # repeats test a volume several times
            query = query.where(~superseded.where(newer.run_id == wanted.run).exists())
    if wanted.dataset is not None:
        query = query.where(
            Prediction.run_id.in_(select(Run.id).filter_by(dataset_id=wanted.dataset))
        )
    if wanted.predicted:
        query = query.where(Prediction.predicted == wanted.predicted)
    if wanted.marked:
        query = query.where(Prediction.review.is_not(None))
    if wanted.pseudonym:
        if (condition := named_by(wanted.pseudonym)) is None:
            raise InputError(f"a pseudonym is like P1, V2 or S3, not '{wanted.pseudonym}'")
        named = select(Prediction.volume_id).join(Volume).where(condition).correlate(None)
        query = query.where(Prediction.volume_id.in_(named))
    if wanted.reading != Reading.ALL:
        read = select(Volume.id).join(Verdict, Verdict.content == Volume.content)
        read = read if wanted.reading == Reading.BY_NO_ONE else read.where(Verdict.grader == grader)
        among = Prediction.volume_id.in_(read)
        query = query.where(among if wanted.reading == Reading.READ else ~among)
    return query


def _details(
    connection: Connection, which: ColumnElement[bool]
) -> Iterator[tuple[int, ListedVolume]]:
    measured, ours = Measurement.__table__.c, Scan.volume_id == Volume.id
    sibling = aliased(Scan)
    count = (
        select(func.count())
        .where(sibling.volume_id == Volume.id)
        .correlate(Volume)
        .scalar_subquery()
    )
    middle = select(Scan.id).where(ours, Scan.digest.is_not(None), 2 * Scan.slice > count)
    first = select(func.min(Scan.id)).where(ours, Scan.digest.is_not(None)).scalar_subquery()
    its = (Measurement.volume_id == Volume.id) & (Measurement.run_id == Prediction.run_id)
    query = (
        select(
            Prediction.id, Volume.id, Prediction.run_id, Volume.content, Patient.id, Patient.name
        )
        .add_columns(Volume.name, Volume.eye, cast(Volume.exam_date, Text), count)
        .add_columns(func.coalesce(middle.order_by(Scan.slice).limit(1).scalar_subquery(), first))
        .add_columns(Prediction.predicted, Prediction.confidence, Prediction.review)
        .add_columns(Measurement.review, measured.thickness_c0_um, measured.thickness_centre_px)
        .add_columns(measured.irf_nl + measured.srf_nl, measured.irf_px + measured.srf_px)
        .join_from(Prediction, Volume)
        .join(Patient)
        .outerjoin(Measurement, its & Measurement.scan_id.is_(None))
        .where(which)
    )
    return ((row[0], ListedVolume._make(row[1:])) for row in connection.execute(query))
