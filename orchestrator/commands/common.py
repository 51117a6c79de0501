"""Arguments and steps that several commands share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from db.settings import Settings
from db.states import RunState

if TYPE_CHECKING:
    from sqlalchemy import Connection

RunId = Annotated[int, typer.Argument(metavar="RUN", help="The run's number.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Workers = Annotated[
    int | None,
    typer.Option(min=1, max=1024, help="Worker processes to start.  [default: one a core]"),
]


@contextmanager
def transaction(writes: bool = False) -> Iterator["Connection"]:
    from db.database import Database

    with (
        closing(Database(Settings.from_environment()).migrated()) as database,
        database.write() if writes else database.read() as connection,
    ):
        yield connection


def show_run(run: int, as_json: bool, max_failures: int | None = None) -> RunState:
    """Print a run's summary, and return its state."""
    from db import queries
    from orchestrator.summary import print_summary
    from orchestrator.tables import print_json

    with transaction() as connection:
        summary = queries.summary(connection, run)
        if as_json:
            print_json(summary)
        else:
            print_summary(connection, summary, max_failures)
    return RunState(summary["state"])
