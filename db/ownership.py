"""Knowing whether a store serves this database alone.

The store has a mark for each database. A backup has the same name as its original, so the mark
holds a stamp, which changes whenever the store gains what cannot be made again. A backup has not
heard of later stamps.
"""

import uuid

from sqlalchemy import Connection, insert, select

from db import services
from db.database import Database
from db.store import OWNERS, Store, owner_key
from db.tables import Stamp


def stamp_store(database: Database, store: Store) -> None:
    with database.read() as connection:
        mark = owner_key(services.site_id(connection))
        if unknown := _unknown_stamp(connection, store, mark):
            store.put(owner_key(unknown), b"")  # a copy of this database uses the store too
    token = uuid.uuid4().hex
    with database.write() as connection:
        connection.execute(insert(Stamp).values(token=token))
    store.put(mark, token.encode())


def is_shared(database: Database, store: Store) -> bool:
    """Say whether another database, or a later state of this one, has used the store."""
    with database.read() as connection:
        mark = owner_key(services.site_id(connection))
        return bool(
            store.listing(OWNERS).keys() - {mark} or _unknown_stamp(connection, store, mark)
        )


def take_over(database: Database, store: Store) -> None:
    stamp_store(database, store)
    with database.read() as connection:
        store.remove(store.listing(OWNERS).keys() - {owner_key(services.site_id(connection))})


def _unknown_stamp(connection: Connection, store: Store, mark: str) -> str | None:
    token = (store.get(mark) or b"").decode()
    is_known = not token or connection.scalar(select(Stamp.token).where(Stamp.token == token))
    return None if is_known else token
