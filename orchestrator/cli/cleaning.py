"""Commands that delete."""

from enum import StrEnum
from typing import Annotated

import typer

from foveal.errors import InputError
from orchestrator.cli.output import printable
from orchestrator.service.site import Site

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
    from orchestrator.service import storage

    if kind != Kind.MODEL and not which.isdecimal():
        raise InputError(f"a {kind} goes by its number, not '{which}': see `foveal {kind}s`")
    with Site() as site:
        if kind == Kind.RUN:
            storage.delete_run(site, int(which))
        elif kind == Kind.MODEL:
            storage.delete_model(site, which)
        else:
            storage.delete_dataset(site, int(which), with_runs)
    print(f"Deleted {kind} {printable(which)}. `foveal gc` removes its files from the store.")


@app.command()
def gc(
    take_over: Annotated[
        bool, typer.Option("--take-over", help="Also remove what other databases have stored.")
    ] = False,
) -> None:
    """Remove from the store what nothing refers to."""
    from orchestrator.service.storage import free_files

    with Site() as site:
        collected = free_files(site, take_over)
    print(f"Removed {collected.files:,} files, {collected.size / 1e6:,.1f} MB.")
    if collected.inputs_spared:
        print("A submission is copying images, so none was removed: run this again later.")
