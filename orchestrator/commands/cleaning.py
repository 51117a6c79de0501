"""Commands that delete."""

from contextlib import closing
from enum import StrEnum
from typing import Annotated

import typer

from db.settings import Settings
from foveal.errors import InputError
from orchestrator.commands.common import transaction
from orchestrator.tables import printable

app = typer.Typer()


class Kind(StrEnum):
    RUN = "run"
    MODEL = "model"
    DATASET = "dataset"


@app.command()
def delete(
    kind: Annotated[Kind, typer.Argument(metavar="run|model|dataset")],
    which: Annotated[str, typer.Argument(metavar="WHICH", help="A number, or a model's name.")],
    with_runs: Annotated[
        bool, typer.Option("--with-runs", help="Delete a dataset's runs too.")
    ] = False,
) -> None:
    """Delete a run, a model or a dataset from the database."""
    from db import deletion

    if kind != Kind.MODEL and not which.isdecimal():
        raise InputError(f"a {kind} goes by its number, not '{which}': see `foveal {kind}s`")
    with transaction(writes=True) as connection:
        if kind == Kind.RUN:
            deletion.delete_run(connection, int(which))
        elif kind == Kind.MODEL:
            deletion.delete_model(connection, which)
        else:
            deletion.delete_dataset(connection, int(which), with_runs)
    print(f"Deleted {kind} {printable(which)}. `foveal gc` removes its files from the store.")


@app.command()
def gc() -> None:
    """Remove from the store what nothing refers to."""
    from db.database import Database
    from db.garbage import collect_garbage
    from db.store import Store

    settings = Settings.from_environment()
    with closing(Database(settings).migrated()) as database:
        collected = collect_garbage(database, Store(settings.store_url))
    print(f"Removed {collected.files:,} files, {collected.size / 1e6:,.1f} MB.")
    if collected.inputs_spared:
        print("A submission is copying images, so none was removed: run this again later.")
