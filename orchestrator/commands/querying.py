"""Commands that only read."""

from enum import StrEnum
from typing import Annotated

import typer

from db.states import Level
from orchestrator.commands.common import Json, RunId, show_run, transaction
from orchestrator.tables import print_csv, print_json, print_table

app = typer.Typer()


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


@app.command()
def predictions(
    run: Annotated[
        int | None, typer.Argument(metavar="[RUN]", help="By default, the latest that has any.")
    ] = None,
    level: Annotated[Level, typer.Option(help="Voted volumes or single scans.")] = Level.VOLUME,
    form: Annotated[Format, typer.Option("--format", help="How to print them.")] = Format.TABLE,
    patient: Annotated[str | None, typer.Option(metavar="ID", help="Only this patient.")] = None,
    truth: Annotated[str | None, typer.Option(metavar="CLASS", help="Only this label.")] = None,
    predicted: Annotated[str | None, typer.Option(metavar="CLASS", help="Only this call.")] = None,
    wrong: Annotated[bool, typer.Option("--wrong", help="Only errors.")] = False,
    as_json: Json = False,
) -> None:
    """List a run's stored predictions."""
    from db import queries

    wanted = queries.PredictionFilter(level, patient, truth, predicted, wrong)
    with transaction() as connection:
        run = queries.latest_run_with_predictions(connection) if run is None else run
        names, rows = queries.predictions(connection, run, wanted)
        if as_json or form == Format.JSON:
            print_json([dict(zip(names, row, strict=True)) for row in rows])
        elif form == Format.CSV:
            print_csv(names, rows)
        elif listed := list(rows):
            used = [i for i in range(len(names)) if any(row[i] is not None for row in listed)]
            print_table([names[i] for i in used], ([row[i] for i in used] for row in listed))
        else:
            print(f"Run {run} has no such predictions.")


@app.command()
def runs(as_json: Json = False) -> None:
    """List all runs, newest first."""
    from db import queries

    with transaction() as connection:
        summaries = [queries.summary(connection, run) for run in queries.run_ids(connection)]
    if as_json:
        print_json(summaries)
        return
    keys = ("run", "created", "kind", "dataset", "recipe", "model", "state")
    rows = (
        (
            *(run[key] for key in keys),
            run["scans"]["total"],
            run["scans"]["failed"],
            run["metrics"].get(Level.SCAN, {}).get("macro_f1"),
        )
        for run in summaries
    )
    print_table((*keys, "scans", "failed", "scan macro-F1"), rows)


@app.command()
def status(run: RunId, as_json: Json = False) -> None:
    """Show a run's progress or result, and every failed scan."""
    show_run(run, as_json)


@app.command()
def models(as_json: Json = False) -> None:
    """List the stored models."""
    from db import queries

    with transaction() as connection:
        stored = queries.named_models(connection)
    if as_json:
        print_json(stored)
        return
    rows = (
        (
            m["name"],
            m["recipe"]["name"],
            ", ".join(m["classes"]),
            m["dataset"],
            m["run"],
            m["created"],
        )
        for m in stored
    )
    print_table(("name", "recipe", "classes", "trained on", "run", "created"), rows)


@app.command()
def datasets(as_json: Json = False) -> None:
    """List the submitted datasets."""
    from db import queries

    with transaction() as connection:
        stored = queries.datasets(connection)
    if as_json:
        print_json(stored)
        return
    rows = ((d["dataset"], d["source"], d["scans"], " ".join(map(str, d["runs"]))) for d in stored)
    print_table(("dataset", "source", "scans", "runs"), rows)


@app.command()
def recipes(as_json: Json = False) -> None:
    """List the recipes and their parameters."""
    from foveal.recipes import RECIPES, SUMMARIES

    if as_json:
        print_json([recipe.model_dump(mode="json") for recipe in RECIPES.values()])
        return
    print_table(("recipe", "what it is"), SUMMARIES.items())
    print()
    tables = [recipe.parameters() for recipe in RECIPES.values()]
    rows = (
        (key, *(_as_typed(table[key][0]) for table in tables), meaning)
        for key, (_, meaning) in tables[0].items()
    )
    print_table(("parameter", *RECIPES, "meaning"), rows)


def _as_typed(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
