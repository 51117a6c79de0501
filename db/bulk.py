"""Adding very many rows: as a stream, and by each database's quickest way."""

import json
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import Any

from sqlalchemy import Connection

from db.tables import Base

_ENCODER = json.JSONEncoder(ensure_ascii=False)


def as_json(value: object) -> str | None:
    """Return what `insert_rows` takes for a JSON column."""
    return None if value is None else _ENCODER.encode(value)


def insert_rows(
    connection: Connection, table: type[Base], columns: Sequence[str], rows: Iterable[Sequence[Any]]
) -> None:
    """Add rows of plain values, in their order."""
    names = ", ".join(map(connection.dialect.identifier_preparer.quote, columns))
    cursor: Any = connection.connection.cursor()
    with closing(cursor):
        if connection.dialect.name == "sqlite":
            marks = ", ".join("?" * len(columns))
            cursor.executemany(
                f"INSERT INTO {table.__tablename__} ({names}) VALUES ({marks})", rows
            )
        else:
            with cursor.copy(f"COPY {table.__tablename__} ({names}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
