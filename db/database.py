"""Connecting to the database, and bringing its schema up to date."""

import fcntl
import json
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Any, Self

from sqlalchemy import URL, Connection, Double, Row, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from db.settings import Settings
from foveal.errors import InputError

# Named here so that a database that is up to date costs no import of Alembic.
SCHEMA_REVISION = "0001"
MIGRATIONS = Path(__file__).with_name("migrations")
AnyRow = Row[*tuple[Any, ...]]


class Clock(FunctionElement[float]):
    """Seconds since 1970 by the database, the one clock that all hosts share."""

    type = Double()
    inherit_cache = True


@compiles(Clock, "sqlite")
def _sqlite_clock(*_: Any, **__: Any) -> str:
    return "((julianday('now') - 2440587.5) * 86400.0)"


@compiles(Clock, "postgresql")
def _postgresql_clock(*_: Any, **__: Any) -> str:
    return "date_part('epoch', clock_timestamp())"


class Database:
    """One process's connections. Do not carry it across a fork."""

    def __init__(self, settings: Settings) -> None:
        self._home = settings.home
        try:
            self._engine = create_engine(
                _url(settings),
                hide_parameters=True,
                json_serializer=partial(json.dumps, ensure_ascii=False),
            )
        except (ArgumentError, ImportError, ValueError) as error:
            raise InputError(f"FOVEAL_DATABASE_URL cannot be used: {error}") from None
        if self._engine.dialect.name == "sqlite":
            event.listen(self._engine, "connect", _configure_sqlite)
            event.listen(self._engine, "begin", _begin_sqlite)
        self._writer = self._engine.execution_options(writes=True)

    def read(self) -> AbstractContextManager[Connection]:
        """Start a transaction that only reads."""
        return self._engine.begin()

    def write(self) -> AbstractContextManager[Connection]:
        """Start a transaction that may write. Keep it short: SQLite has one writer at a time."""
        return self._writer.begin()

    def close(self) -> None:
        self._engine.dispose()

    def migrated(self) -> Self:
        """Create or upgrade the schema if need be. A newer one than this program's is refused."""
        # Two first commands at once would both switch SQLite to WAL, and one would fail.
        with (self._home / "schema.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            revision = self._revision()
            if revision > SCHEMA_REVISION:
                raise InputError(
                    f"the database has schema {revision}, and this Foveal knows only up to "
                    f"{SCHEMA_REVISION}: upgrade Foveal"
                )
            if revision < SCHEMA_REVISION:
                self._upgrade()
        return self

    def _revision(self) -> str:
        try:
            with self.read() as connection:
                if not inspect(connection).has_table("alembic_version"):
                    return ""
                return connection.scalar(text("SELECT version_num FROM alembic_version")) or ""
        except DBAPIError as error:
            where = self._engine.url.database
            raise InputError(f"the database {where} cannot be opened: {error.orig}") from None

    def _upgrade(self) -> None:
        from alembic import command
        from alembic.config import Config

        with self.write() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")


def _url(settings: Settings) -> URL:
    default = URL.create("sqlite", database=str(settings.home / "foveal.db"))
    url = make_url(settings.database_url or default)
    if url.get_backend_name() == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise ValueError("workers cannot share a database in memory")
        file = Path(str(url.database))
        # Opening a file that exists would release the locks that SQLite holds on it.
        if file.parent.is_dir() and not file.exists():
            file.touch(mode=0o600)
    return url


def _configure_sqlite(connection: Any, _: Any) -> None:
    connection.isolation_level = None  # `_begin_sqlite` starts transactions
    for pragma in (
        "busy_timeout=30000",
        "journal_mode=WAL",
        "synchronous=NORMAL",
        "foreign_keys=1",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    # A reader that turns writer fails at once if another holds the lock; a declared writer waits.
    writes = connection.get_execution_options().get("writes")
    connection.connection.dbapi_connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")  # type: ignore[union-attr]
