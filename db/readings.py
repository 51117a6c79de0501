"""Files that submitters have asked workers to read. A submitter waits, and minds its own rows."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from db.database import Clock
from db.tables import Reading

TASK = "read"


class Status(NamedTuple):
    """Of a reading that a worker has claimed."""

    id: int
    result: str | None
    expired: bool


def add(connection: Connection, requests: Sequence[str]) -> list[int]:
    new = insert(Reading).returning(Reading.id, sort_by_parameter_order=True)
    return list(connection.scalars(new, [{"request": request} for request in requests]))


def claim(connection: Connection, reading: int, seconds: float) -> str | None:
    """Return the request, unless another worker has it or the submitter has withdrawn it."""
    free = update(Reading).where(Reading.id == reading, Reading.lease_until.is_(None))
    return connection.scalar(free.values(lease_until=Clock() + seconds).returning(Reading.request))


def renew(connection: Connection, reading: int, seconds: float) -> None:
    held = update(Reading).where(Reading.id == reading)
    connection.execute(held.values(lease_until=Clock() + seconds))


def finish(connection: Connection, reading: int, result: str) -> None:
    """An empty result says that the worker could not do it."""
    connection.execute(update(Reading).where(Reading.id == reading).values(result=result))


def claimed(connection: Connection, readings: Collection[int]) -> list[Status]:
    query = select(Reading.id, Reading.result, Reading.lease_until < Clock())
    ours = query.where(Reading.id.in_(readings), Reading.lease_until.is_not(None))
    return list(map(Status._make, connection.execute(ours)))


def forget(connection: Connection, readings: Collection[int]) -> None:
    connection.execute(delete(Reading).where(Reading.id.in_(readings)))


def forget_all(connection: Connection) -> None:
    """Remove what submitters that were killed have left."""
    connection.execute(delete(Reading))
