"""Arguments and steps that several commands share."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from db.settings import Settings
from db.states import RunState
from foveal.errors import InputError

if TYPE_CHECKING:
    from sqlalchemy import Connection

RunId = Annotated[int, typer.Argument(metavar="RUN", help="The run's number.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Positive = Annotated[
    str | None, typer.Option(metavar="CLASS", help="[default: the first that is not normal]")
]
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


def show_comparison(runs: Sequence[int], as_json: bool, positive: str | None = None) -> RunState:
    """Print runs side by side, and return the state of the one that fared worst."""
    from db.comparisons import comparison
    from orchestrator.comparison import print_comparison
    from orchestrator.tables import print_json

    with transaction() as connection:
        compared = comparison(connection, runs, positive)
    fine = [RunState.DONE, RunState.RUNNING]
    states = [run["state"] for run in compared["runs"]]
    state = max(states, key=lambda state: fine.index(state) if state in fine else len(fine))
    if as_json:
        print_json(compared["runs"][0] | compared | {"state": state})
    else:
        print_comparison(compared)
    return RunState(state)


def write_file(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
