"""Connecting to SQLite or PostgreSQL: transactions, locks, the clock, and upgrades."""

import fcntl
import json
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self

from sqlalchemy import (
    URL,
    Connection,
    Double,
    Engine,
    create_engine,
    event,
    inspect,
    make_url,
    text,
)
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from db.settings import Settings
from foveal.errors import DatabaseFull, InputError, Unreachable

# Named here so that a database that is up to date costs no import of Alembic.
SCHEMA_REVISION = "0007"
MIGRATIONS = Path(__file__).with_name("migrations")
_SCHEMA_LOCK, _STORE_LOCK = 0x666F7601, 0x666F7602
# A host that vanishes is noticed in about 10 s, not after the kernel's quarter of an hour.
_POSTGRESQL_OPTIONS = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
    "client_encoding": "utf8",
}
_TURN_SECONDS = 1
_ADVICE = {
    "SQLITE_READONLY": "Its file and its folder must be writable",
    "25006": "Use the primary server, not a replica",
    "42501": "Have its owner grant the right; new tables need GRANT CREATE ON SCHEMA public",
    "3F000": "Have its owner GRANT USAGE, CREATE ON SCHEMA public",
    "22P05": "Create it with ENCODING 'UTF8'",
}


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
        self._home, self._turn = settings.home, threading.RLock()
        try:
            url = _url(settings)
            self._engine = create_engine(
                url,
                # Through PgBouncer, each transaction may meet another of the server's sessions.
                connect_args={} if url.drivername == "sqlite" else {"prepare_threshold": None},
                pool_size=1,
                hide_parameters=True,
                json_serializer=partial(json.dumps, ensure_ascii=False),
            )
        except (ArgumentError, ImportError, ValueError):
            # The error's own text may quote the URL, password included.
            raise InputError(
                "FOVEAL_DATABASE_URL must be postgresql://user:password@host/name or sqlite:///FILE"
            ) from None
        self._reader = self._engine
        if self._engine.dialect.name == "sqlite":
            event.listen(self._engine, "connect", _configure_sqlite)
            event.listen(self._engine, "begin", _begin_sqlite)
        else:
            self._reader = self._engine.execution_options(isolation_level="AUTOCOMMIT")
        self._writer = self._engine.execution_options(writes=True)

    def read(self) -> AbstractContextManager[Connection]:
        """Lend a connection that only reads. Two of its queries may see different states."""
        return self._in_turn(self._reader)

    def write(self) -> AbstractContextManager[Connection]:
        """Start a transaction that may write. Keep it short: SQLite has one writer at a time."""
        return self._in_turn(self._writer)

    def empty_log(self) -> None:
        """Take deleted rows out of SQLite's log. Their pages are overwritten as they are freed."""
        self._maintain("PRAGMA wal_checkpoint(TRUNCATE)")

    def compact(self) -> None:
        """Rebuild SQLite's file, without what earlier releases deleted but did not overwrite."""
        self._maintain("VACUUM")
        self.empty_log()

    def close(self) -> None:
        self._engine.dispose()

    def migrated(self) -> Self:
        """Create or upgrade the schema if need be. A newer one than this program's is refused."""
        # Two first commands at once would both switch SQLite to WAL, and one would fail.
        with ExitStack() as stack:
            with suppress(OSError):  # a read-only home can still be read from
                fcntl.flock(
                    stack.enter_context((self._home / "schema.lock").open("w")), fcntl.LOCK_EX
                )
            revision = self._revision()
            if revision > SCHEMA_REVISION:
                raise InputError(
                    f"the database has schema {revision}, and this Foveal knows only up to "
                    f"{SCHEMA_REVISION}: upgrade Foveal"
                )
            if revision < SCHEMA_REVISION:
                self._upgrade()
        return self

    @contextmanager
    def _in_turn(self, engine: Engine) -> Iterator[Connection]:
        """Threads share one connection. But a lease must not run out behind a long query."""
        got_turn = self._turn.acquire(timeout=_TURN_SECONDS)
        try:
            with _transaction(engine) as connection:
                yield connection
        finally:
            if got_turn:
                self._turn.release()

    def _maintain(self, statement: str) -> None:
        if self._engine.dialect.name == "sqlite":
            with _transaction(self._engine.execution_options(bare=True)) as connection:
                connection.exec_driver_sql(statement)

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

        with _transaction(self._writer.execution_options(migrates=True)) as connection:
            _lock(connection, _SCHEMA_LOCK)
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")
        self._engine.dispose()  # that connection checks no foreign keys


def lock_store(connection: Connection) -> None:
    """Until this writing transaction ends, keep `foveal gc` from removing files."""
    _lock(connection, _STORE_LOCK)


def refresh_statistics(connection: Connection) -> None:
    """Tell PostgreSQL's planner of rows just added, or it takes large tables for empty ones."""
    if connection.dialect.name == "postgresql":
        connection.execute(
            text(
                "ANALYZE (SKIP_LOCKED) patients, volumes, scans, run_scans, fold_scans, work_items"
            )
        )


def _lock(connection: Connection, name: int) -> None:
    if connection.dialect.name == "postgresql":  # a SQLite writer is alone already
        connection.execute(text("SELECT pg_advisory_xact_lock(:name)"), {"name": name})


@contextmanager
def _transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            if engine.dialect.name == "postgresql" and engine.get_execution_options().get("writes"):
                # A frozen process must not keep its rows locked.
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '15s'")
            yield connection
    # The driver's own errors come from `db.bulk`.
    except (DBAPIError, engine.dialect.loaded_dbapi.Error) as error:
        cause = getattr(error, "orig", error)
        code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
        if code in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE", "53100"):
            raise DatabaseFull("the database's disk is full: make room, then resume") from None
        reason = str(cause).partition("\n")[0]
        if advice := next((a for start, a in _ADVICE.items() if code.startswith(start)), None):
            raise InputError(f"the database refuses: {reason}. {advice}") from None
        # No code: no server answered. Otherwise: it is busy, is shutting down, or met a deadlock.
        passing = ("SQLITE_BUSY", "08", "25P03", "40", "53300", "57P")
        if code.startswith(passing) or (
            not code and isinstance(cause, engine.dialect.loaded_dbapi.OperationalError)
        ):
            raise Unreachable(f"the database does not answer: {reason}") from None
        raise


def _url(settings: Settings) -> URL:
    default = URL.create("sqlite", database=str(settings.home / "foveal.db"))
    url = make_url(settings.database_url or default)
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg", query=_POSTGRESQL_OPTIONS | dict(url.query))
    if url.get_backend_name() == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise ValueError("workers cannot share a database in memory")
        file = Path(str(url.database))
        if file.exists() and not os.access(file.parent, os.W_OK):
            # With no log, there is nothing to share, and SQLite could not make the file for it.
            mode = {"mode": "ro"} if Path(f"{file}-wal").exists() else {"immutable": "1"}
            return url.set(database=file.absolute().as_uri(), query=mode | {"uri": "true"})
        # Opening a file that exists would release the locks that SQLite holds on it.
        if file.parent.is_dir() and not file.exists():
            with suppress(OSError):
                file.touch(mode=0o600)
        return url
    raise ValueError("only SQLite and PostgreSQL are supported")


def _configure_sqlite(connection: Any, _: Any) -> None:
    connection.isolation_level = None  # `_begin_sqlite` starts transactions
    for pragma in (
        "busy_timeout=30000",
        "journal_mode=WAL",
        "synchronous=NORMAL",
        "foreign_keys=1",
        "secure_delete=1",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    options, sqlite = connection.get_execution_options(), connection.connection.dbapi_connection
    assert isinstance(sqlite, sqlite3.Connection)
    if options.get("migrates"):
        # Changing a table means dropping it, while other tables and users' views refer to it.
        sqlite.executescript("PRAGMA foreign_keys=0; PRAGMA legacy_alter_table=1")
    if options.get("bare"):
        return
    # A reader that turns writer fails at once if another holds the lock; a declared writer waits.
    sqlite.execute("BEGIN IMMEDIATE" if options.get("writes") else "BEGIN")
