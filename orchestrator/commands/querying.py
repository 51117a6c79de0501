"""Commands that only read."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from db.states import Level
from foveal.errors import InputError
from foveal.evaluation.wording import split_warning
from orchestrator.commands.common import (
    Json,
    Positive,
    RunId,
    show_comparison,
    show_run,
    transaction,
)
from orchestrator.tables import print_csv, print_json, print_parquet, print_table, printing_to

app = typer.Typer()


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"
    PARQUET = "parquet"


def _only(metavar: str, meaning: str) -> Any:
    return typer.Option(metavar=metavar, help=meaning)


@app.command()
def predictions(
    run: Annotated[
        int | None, typer.Argument(metavar="[RUN]", help="By default, the latest that has any.")
    ] = None,
    level: Annotated[Level, typer.Option(help="Voted volumes or single scans.")] = Level.VOLUME,
    form: Annotated[Format, typer.Option("--format", help="How to print them.")] = Format.TABLE,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write to a file.")] = None,
    dataset: Annotated[str | None, _only("NAME", "Of all runs on this dataset.")] = None,
    model: Annotated[str | None, _only("NAME", "Of all runs with this model.")] = None,
    patient: Annotated[str | None, _only("ID", "Only this patient.")] = None,
    pseudonym: Annotated[str | None, _only("P1|V1|S1", "What a report calls so.")] = None,
    truth: Annotated[str | None, _only("CLASS", "Only this label.")] = None,
    predicted: Annotated[str | None, _only("CLASS", "Only this call.")] = None,
    either: Annotated[
        str | None, typer.Option("--class", metavar="CLASS", help="Only this label or call.")
    ] = None,
    wrong: Annotated[bool, typer.Option("--wrong", help="Only errors.")] = False,
    review: Annotated[bool, typer.Option("--review", help="Only those marked for it.")] = False,
    min_confidence: Annotated[float | None, typer.Option(min=0, max=1)] = None,
    max_confidence: Annotated[float | None, typer.Option(min=0, max=1)] = None,
    as_json: Json = False,
) -> None:
    """List stored predictions."""
    from db import predictions as stored
    from db import queries

    if form == Format.PARQUET and out is None and sys.stdout.isatty():
        raise InputError("Parquet is not text: add --out FILE")
    wanted = stored.PredictionFilter(
        *(level, run, dataset, model, patient, pseudonym, truth, predicted, either),
        *(wrong, review, min_confidence, max_confidence),
    )
    with transaction() as connection:
        names, rows = stored.predictions(connection, wanted)
        divisions = (
            queries.division(connection, r) for r in stored.chosen_runs(connection, wanted)
        )
        for warning in dict.fromkeys(
            split_warning(d) for d in divisions if d["split_by"] in ("image", "volume")
        ):
            print(warning, file=sys.stderr)
        with printing_to(out):
            if as_json or form == Format.JSON:
                print_json([dict(zip(names, row, strict=True)) for row in rows])
            elif form == Format.CSV:
                print_csv(names, rows)
            elif form == Format.PARQUET:
                print_parquet({name: stored.column_type(name) for name in names}, rows)
            elif listed := list(rows):
                used = [
                    i
                    for i, name in enumerate(names)
                    if not name.startswith("probability_")
                    and any(row[i] is not None for row in listed)
                ]
                print_table([names[i] for i in used], ([row[i] for i in used] for row in listed))
            else:
                print("There are no such predictions.")


@app.command()
def compare(
    runs: Annotated[
        list[int],
        typer.Argument(metavar="RUN...", help="Runs on one dataset, or one of a comparison."),
    ],
    positive: Positive = None,
    as_json: Json = False,
) -> None:
    """Show stored runs side by side, with their paired differences from the first."""
    from db import queries

    with transaction() as connection:
        chosen = runs if len(runs) > 1 else queries.companions(connection, runs[0])
    show_comparison(chosen, as_json, positive)


@app.command()
def runs(as_json: Json = False) -> None:
    """List all runs, newest first."""
    from db import queries

    with transaction() as connection:
        summaries = [queries.summary(connection, run) for run in queries.run_ids(connection)]
    if as_json:
        print_json(summaries)
        return
    keys = ("run", "created", "kind", "dataset", "variant", "model", "split_by", "state")
    rows = (
        (
            *(run[key] for key in keys),
            run["scans"]["total"],
            run["scans"]["failed"],
            run["metrics"].get(Level.SCAN, {}).get("macro_f1"),
        )
        for run in summaries
    )
    titles = ({"variant": "recipe", "split_by": "split by"}.get(key, key) for key in keys)
    print_table((*titles, "scans", "failed", "scan macro-F1"), rows)


@app.command()
def status(run: RunId, as_json: Json = False) -> None:
    """Show a run's progress or result, and every failed scan."""
    show_run(run, as_json)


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
def recipes(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="Show these ones' parameters.")
    ] = None,
    as_json: Json = False,
) -> None:
    """List the recipes and their parameters."""
    from foveal.recipes import FAMILIES, RECIPES, SUMMARIES, named_recipe

    members = [member for name in names or RECIPES for member in FAMILIES.get(name, [name])]
    chosen = list(map(named_recipe, members))
    if as_json:
        print_json([recipe.model_dump(mode="json") for recipe in chosen])
        return
    print_table(
        ("recipe", "for", "what it is"), ((r.name, f"{r.KIND}s", SUMMARIES[r.name]) for r in chosen)
    )
    for recipe in chosen:
        print()
        rows = ((key, _as_typed(v), meaning) for key, (v, meaning) in recipe.parameters().items())
        print_table(("parameter", recipe.name, "meaning"), rows)


def _as_typed(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
