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
from foveal.evaluation.protocols import Protocol, ProtocolName
from orchestrator.commands.common import (
    Json,
    Positive,
    RunId,
    Workers,
    show_comparison,
    show_run,
    transaction,
)

if TYPE_CHECKING:
    from db.database import Database
    from foveal.io.catalogue import Catalogue
    from foveal.recipes.variants import Variant
    from orchestrator.submit import Submitter

app = typer.Typer()

Data = Annotated[
    Path,
    typer.Argument(
        metavar="DATA",
        help="A folder, a zip, one file, or a manifest of path,label,patient[,volume,eye,visit].",
    ),
]
RecipeNames = Annotated[
    list[str] | None,
    typer.Option("--recipe", metavar="NAME", help="See `foveal recipes`.  [default: oct or lens]"),
]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a parameter. KEY=1,2 tries both."),
]
Seed = Annotated[int, typer.Option(min=0, max=2**32 - 1, help="Seeds folds and dictionaries.")]
Detach = Annotated[bool, typer.Option("--detach", help="Leave the run to a lasting cluster.")]
Flower = Annotated[bool, typer.Option("--flower", help="Serve Flower while this command runs.")]
_FAILURES_SHOWN = 20


@app.command()
def demo(flower: Flower = False, workers: Workers = None, as_json: Json = False) -> None:
    """Run the whole job on generated phantoms."""

    def submit(submitter: "Submitter") -> list[int]:
        from foveal.io.catalogue import read_catalogue
        from foveal.oct.phantoms import write_phantoms
        from foveal.recipes.variants import variants

        folder = Settings.from_environment().home / "phantoms"
        if not folder.exists():
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                write_phantoms(Path(scratch, folder.name)).replace(folder)
        return submitter.evaluate(read_catalogue(folder), variants(["oct"]), Protocol(folds=3))

    print("These are phantoms: drawings that test the plumbing, not accuracy.", file=sys.stderr)
    _submit(submit, False, flower, workers, as_json)


@app.command()
def evaluate(
    data: Data,
    recipe: RecipeNames = None,
    changes: Changes = None,
    protocol: Annotated[
        ProtocolName, typer.Option(help="How to divide into training and test.")
    ] = ProtocolName.FOLDS,
    folds: Annotated[
        int | None,
        typer.Option(min=2, max=100, help="Folds by patient.  [default: 5; 4 for wang2017]"),
    ] = None,
    repeats: Annotated[
        int | None, typer.Option(min=1, max=1000, help="Times to divide anew.")
    ] = None,
    positive: Positive = None,
    seed: Seed = 0,
    detach: Detach = False,
    flower: Flower = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Cross-validate a recipe by patient, or compare several on the same folds."""
    if folds and protocol != ProtocolName.FOLDS:
        raise InputError(f"--protocol {protocol} takes no --folds")

    def submit(submitter: "Submitter") -> list[int]:
        catalogue, chosen = _data_and_recipes(data, recipe, changes)
        count = folds or max(variant.recipe.FOLDS for variant in chosen)
        plan = Protocol(protocol, count, repeats)
        return submitter.evaluate(catalogue, chosen, plan, seed, positive)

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
    positive: Positive = None,
    seed: Seed = 0,
    detach: Detach = False,
    flower: Flower = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Train a model on all of DATA and store it."""

    def submit(submitter: "Submitter") -> list[int]:
        catalogue, chosen = _data_and_recipes(data, recipe, changes)
        if len(chosen) > 1:
            raise InputError(f"a model has one recipe, and that makes {len(chosen)}")
        return submitter.train(catalogue, chosen[0], model, seed, replace, positive)

    _submit(submit, detach, flower, workers, as_json)


@app.command()
def predict(
    data: Data,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="See `foveal models`.  [default: macula]")
    ] = None,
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

    def submit(submitter: "Submitter") -> list[int]:
        from orchestrator.reading import read_data

        return submitter.predict(read_data(data, not unlabelled), model, maps or ())

    _submit(submit, detach, flower, workers, as_json)


@app.command()
def resume(
    run: RunId,
    detach: Detach = False,
    flower: Flower = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Finish an interrupted, cancelled or failed run, and those interrupted with it."""

    def restart(database: "Database") -> list[int]:
        from db import ledger, queries
        from foveal.release import release_of, this_release

        with database.write() as connection:
            rows = [queries.run_row(connection, r) for r in queries.companions(connection, run)]
            for row in rows:
                if row.id != run and not (row.state == RunState.INTERRUPTED or row.unattended):
                    continue
                if row.state != RunState.DONE and release_of(row.versions) != this_release():
                    raise InputError(
                        f"run {row.id} was begun by Foveal {release_of(row.versions)} and this is "
                        f"{this_release()}: submit it again, which reuses all that still holds"
                    )
                ledger.restart_run(connection, row.id)
        return [row.id for row in rows]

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


def _data_and_recipes(
    data: Path, names: list[str] | None, changes: list[str] | None
) -> tuple["Catalogue", list["Variant"]]:
    from foveal.recipes import DEFAULTS
    from foveal.recipes.variants import variants
    from orchestrator.reading import read_data
    from orchestrator.suitability import dataset_kind

    if names:
        chosen = variants(names, changes or ())  # before the slow part, in case of a typo
        return read_data(data), chosen
    catalogue = read_data(data)
    if (kind := dataset_kind(catalogue)) is None:
        raise InputError(
            f"{catalogue.source}: the images are not plainly all B-scans or all photographs: "
            f"choose --recipe {' or '.join(DEFAULTS.values())}"
        )
    print(f"These are {kind}s, so the recipe is {DEFAULTS[kind]}.", file=sys.stderr)
    return catalogue, variants([DEFAULTS[kind]], changes or ())


def _submit(
    submit: Callable[["Submitter"], list[int]],
    detach: bool,
    flower: bool,
    workers: int | None,
    as_json: bool,
) -> None:
    def store_run(database: "Database") -> list[int]:
        from db.store import Store
        from orchestrator.submit import Submitter

        return submit(Submitter(database, Store(Settings.from_environment().store_url)))

    _carry_out(store_run, detach, flower, workers, as_json)


def _carry_out(
    store_run: Callable[["Database"], list[int]],
    detach: bool,
    flower: bool,
    workers: int | None,
    as_json: bool,
) -> None:
    from orchestrator.launch import Launch

    runs = Launch(detach, flower, workers).carry_out(Settings.from_environment(), store_run)
    one = len(runs) == 1
    state = show_run(runs[0], as_json, _FAILURES_SHOWN) if one else show_comparison(runs, as_json)
    if state not in (RunState.DONE, RunState.RUNNING):
        raise typer.Exit(1)
