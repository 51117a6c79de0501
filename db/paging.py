"""Returning a long listing a page at a time."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection, Select, func, select

_Item = TypeVar("_Item")
_Query = TypeVar("_Query", bound=Select[*tuple[Any, ...]])


@dataclass(frozen=True)
class Paging:
    offset: int = 0
    limit: int | None = None
    """None for all that follow."""

    def of(self, query: _Query) -> _Query:
        return query.offset(self.offset).limit(self.limit)


@dataclass(frozen=True)
class Page(Generic[_Item]):
    items: list[_Item]
    total: int
    """On all pages."""


def count_rows(connection: Connection, query: Select[*tuple[Any, ...]]) -> int:
    counting = select(func.count()).select_from(query.order_by(None).subquery())
    return connection.execute(counting).scalar_one()
