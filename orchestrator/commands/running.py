"""Commands that start, resume or stop a run."""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from db.settings import Settings
from db.states import RunState
from foveal.errors import InputError
from orchestrator.commands.common import Json, RunId, Workers, show_run, transaction

if TYPE_CHECKING:
    from db.database import Database
    from foveal.recipes import Recipe
    from orchestrator.submit import Submitter

app = typer.Typer()

Data = Annotated[
    Path,
    typer.Argument(
        metavar="DATA",
        help="A folder of images, one image, or a CSV of path,label,patient[,volume,eye,visit].",
    ),
]
RecipeNames = Annotated[
    list[str] | None,
    typer.Option("--recipe", metavar="NAME", help="See `foveal recipes`.  [default: oct]"),
]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a parameter; may be repeated."),
]
Seed = Annotated[int, typer.Option(min=0, max=2**32 - 1, help="Seeds folds and dictionaries.")]
Detach = Annotated[bool, typer.Option("--detach", help="Leave the run to a lasting cluster.")]
Flower = Annotated[bool, typer.Option("--flower", help="Serve Flower while this command runs.")]
_FAILURES_SHOWN = 20


@app.command()
def demo(flower: Flower = False, workers: Workers = None, as_json: Json = False) -> None:
    """Run the whole job on generated phantoms."""

    def submit(submitter: "Submitter") -> int:
        from foveal.io.catalogue import read_catalogue
        from foveal.oct.phantoms import write_phantoms

        folder = Settings.from_environment().home / "phantoms"
        if not folder.exists():
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                write_phantoms(Path(scratch, folder.name)).replace(folder)
        return submitter.evaluate(read_catalogue(folder), _recipe(None, None), folds=5, seed=0)

    print("These are phantoms: drawings that test the plumbing, not accuracy.", file=sys.stderr)
    _submit(submit, False, flower, workers, as_json)


@app.command()
def evaluate(
    data: Data,
    recipe: RecipeNames = None,
    changes: Changes = None,
    folds: Annotated[int, typer.Option(min=2, max=100, help="Stratified folds by patient.")] = 5,
    seed: Seed = 0,
    detach: Detach = False,
    flower: Flower = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Cross-validate a recipe, by patient."""

    def submit(submitter: "Submitter") -> int:
        from foveal.io.catalogue import read_catalogue

        chosen = _recipe(recipe, changes)
        return submitter.evaluate(read_catalogue(data), chosen, folds, seed)

    _submit(submit, detach, flower, workers, as_json)


@app.command()
def train(
    data: Data,
    model: Annotated[str, typer.Option(metavar="NAME", help="The name to store it under.")],
    recipe: RecipeNames = None,
    changes: Changes = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Take the name from a model that has it.")
    ] = False,
    seed: Seed = 0,
    detach: Detach = False,
    flower: Flower = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Train a model on all of DATA and store it."""

    def submit(submitter: "Submitter") -> int:
        from foveal.io.catalogue import read_catalogue

        chosen = _recipe(recipe, changes)
        return submitter.train(read_catalogue(data), chosen, model, seed, replace)

    _submit(submit, detach, flower, workers, as_json)


@app.command()
def predict(
    data: Data,
    model: Annotated[str | None, typer.Option(metavar="NAME", help="See `foveal models`.")] = None,
    maps: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="LABEL=CLASS", help="Count a label as a model's class."),
    ] = None,
    unlabelled: Annotated[
        bool, typer.Option("--unlabelled", help="Ignore labels; DATA's folders are no classes.")
    ] = False,
    detach: Detach = False,
    flower: Flower = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Store a model's predictions, scored if DATA has labels."""

    def submit(submitter: "Submitter") -> int:
        from foveal.io.catalogue import read_catalogue

        return submitter.predict(read_catalogue(data, not unlabelled), model, maps or ())

    _submit(submit, detach, flower, workers, as_json)


@app.command()
def resume(
    run: RunId,
    detach: Detach = False,
    flower: Flower = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Finish an interrupted, cancelled or failed run."""

    def restart(database: "Database") -> int:
        from db import ledger, queries
        from foveal.release import release_of, this_release

        with database.write() as connection:
            row = queries.run_row(connection, run)
            if row.state != RunState.DONE and release_of(row.versions) != this_release():
                raise InputError(
                    f"run {run} was begun by Foveal {release_of(row.versions)} and this is "
                    f"{this_release()}: submit it again, which reuses all that still holds"
                )
            ledger.restart_run(connection, run)
        return run

    _carry_out(restart, detach, flower, workers, as_json)


@app.command()
def cancel(run: RunId, as_json: Json = False) -> None:
    """Stop a run, keeping what it has done."""
    from db import ledger, queries

    with transaction(writes=True) as connection:
        if queries.run_row(connection, run).state == RunState.DONE:
            raise InputError(f"run {run} is already done")
        ledger.restart_run(connection, run)
        ledger.stop_run(connection, run, RunState.CANCELLED)
    show_run(run, as_json, _FAILURES_SHOWN)


def _recipe(names: list[str] | None, changes: list[str] | None) -> "Recipe":
    from foveal.recipes import DEFAULT_RECIPE, named_recipe

    name, *others = names or [DEFAULT_RECIPE]
    if others:
        raise InputError("--recipe is given twice, and a run takes one")
    return named_recipe(name).changed(changes or ())


def _submit(
    submit: Callable[["Submitter"], int],
    detach: bool,
    flower: bool,
    workers: int | None,
    as_json: bool,
) -> None:
    def store_run(database: "Database") -> int:
        from db.store import Store
        from orchestrator.submit import Submitter

        return submit(Submitter(database, Store(Settings.from_environment().store_url)))

    _carry_out(store_run, detach, flower, workers, as_json)


def _carry_out(
    store_run: Callable[["Database"], int],
    detach: bool,
    flower: bool,
    workers: int | None,
    as_json: bool,
) -> None:
    from orchestrator.launch import Launch

    run = Launch(detach, flower, workers).carry_out(Settings.from_environment(), store_run)
    if show_run(run, as_json, _FAILURES_SHOWN) not in (RunState.DONE, RunState.RUNNING):
        raise typer.Exit(1)
