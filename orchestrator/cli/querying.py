"""Commands that list or compare what is stored, and the recipes."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from db.states import Level
from foveal.errors import InputError
from orchestrator.cli.options import By, Json, Limit, Offset, Positive, RunId
from orchestrator.cli.output import (
    print_csv,
    print_json,
    print_note,
    print_parquet,
    print_table,
    printing_to,
)
from orchestrator.service.site import Site

if TYPE_CHECKING:
    from orchestrator.service.predictions import PredictionPage

_NOT_IN_A_TABLE = ("probability_", "slice", "depth_um", "lateral_um", "pattern", "covered_")
app = typer.Typer()


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"
    PARQUET = "parquet"


def require_a_file_for_parquet(form: Format, out: Path | None) -> None:
    if form == Format.PARQUET and out is None and sys.stdout.isatty():
        raise InputError("Parquet is not text: add --out FILE")


def _only(metavar: str, meaning: str) -> Any:
    return typer.Option(metavar=metavar, help=meaning)


@app.command("predictions", help="List stored predictions.")
@app.command("measurements", help="List stored thickness, fluid and drusen, each eye's by date.")
def results(
    context: typer.Context,
    run: Annotated[
        int | None, typer.Argument(metavar="[RUN]", help="By default, the latest that has any.")
    ] = None,
    level: Annotated[Level, typer.Option(help="Voted volumes or single scans.")] = Level.VOLUME,
    form: Annotated[Format, typer.Option("--format", help="How to print them.")] = Format.TABLE,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write to a file.")] = None,
    dataset: Annotated[str | None, _only("NAME", "Of all runs on this dataset.")] = None,
    model: Annotated[str | None, _only("NAME", "Of all runs with this model.")] = None,
    patient: Annotated[str | None, _only("ID", "Only this patient.")] = None,
    pseudonym: Annotated[str | None, _only("P1|V1|S1", "Only this pseudonym of a report.")] = None,
    truth: Annotated[str | None, _only("CLASS", "Only this label.")] = None,
    predicted: Annotated[str | None, _only("CLASS", "Only this predicted class.")] = None,
    either: Annotated[
        str | None,
        typer.Option("--class", metavar="CLASS", help="Only this label or predicted class."),
    ] = None,
    wrong: Annotated[bool, typer.Option("--wrong", help="Only errors.")] = False,
    review: Annotated[bool, typer.Option("--review", help="Only those marked for review.")] = False,
    min_confidence: Annotated[float | None, typer.Option(min=0, max=1)] = None,
    max_confidence: Annotated[float | None, typer.Option(min=0, max=1)] = None,
    limit: Limit = None,
    offset: Offset = 0,
    as_json: Json = False,
) -> None:
    from orchestrator.service import predictions as service

    what = str(context.info_name)
    listing = service.list_predictions if what == "predictions" else service.list_measurements
    require_a_file_for_parquet(form, out)
    wanted = service.PredictionFilter(
        *(level, run, dataset, model, patient, pseudonym, truth, predicted, either),
        *(wrong, review, min_confidence, max_confidence),
    )
    with Site() as site:
        page = listing(site, wanted, offset, limit)
        for warning in page.warnings:
            print_note(warning)
        with printing_to(out):
            _print_page(page, Format.JSON if as_json else form, what)
    _note_rest(page.total, offset, limit)


def _print_page(page: "PredictionPage", form: Format, what: str) -> None:
    names = list(page.columns)
    if form == Format.JSON:
        print_json([dict(zip(names, row, strict=True)) for row in page.rows])
    elif form == Format.CSV:
        print_csv(names, page.rows)
    elif form == Format.PARQUET:
        print_parquet(page.columns, page.rows)
    elif rows := list(page.rows):
        filled = [name for i, name in enumerate(names) if any(row[i] is not None for row in rows)]
        used = [names.index(name) for name in filled if _fits_a_table(name, filled)]
        cells = ([_shown(names[i], row[i]) for i in used] for row in rows)
        print_table([names[i] for i in used], cells)
    else:
        print(f"There are no such {what}.")


def _fits_a_table(name: str, filled: list[str]) -> bool:
    """A table leaves out details, and pixels where it has the same in a real unit."""
    in_units = any(name.replace("_px", unit) in filled for unit in ("_um", "_nl", "_mm2"))
    return not name.startswith(_NOT_IN_A_TABLE) and not (name.endswith("_px") and in_units)


def _shown(name: str, value: Any) -> Any:
    is_whole = isinstance(value, float) and any(unit in name for unit in ("_um", "_px", "_nl"))
    return round(value) if is_whole else value


def _note_rest(total: int, offset: int, limit: int | None) -> None:
    if limit is not None and (rest := total - offset - limit) > 0:
        print_note(f"{rest:,} more follow from --offset {offset + limit}")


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
    from orchestrator.cli.comparison import print_comparison
    from orchestrator.service import runs as service

    with Site() as site:
        print_comparison(service.compare(site, runs, positive), as_json)


@app.command()
def runs(limit: Limit = None, offset: Offset = 0, as_json: Json = False) -> None:
    """List the runs, newest first."""
    from orchestrator.service.runs import list_runs

    with Site() as site:
        page = list_runs(site, offset, limit)
    if as_json:
        print_json(page.items)
    else:
        keys = (
            "run",
            "name",
            "created",
            "kind",
            "dataset",
            "variant",
            "model",
            "split_by",
            "state",
        )
        rows = (
            (
                *(getattr(run, key) for key in keys),
                run.scans.total,
                run.scans.failed,
                run.metrics.get(Level.SCAN, {}).get("macro_f1"),
            )
            for run in page.items
        )
        titles = ({"variant": "recipe", "split_by": "split by"}.get(key, key) for key in keys)
        print_table((*titles, "scans", "failed", "scan macro-F1"), rows)
    _note_rest(page.total, offset, limit)


@app.command()
def status(run: RunId, by: By = None, as_json: Json = False) -> None:
    """Show a run's progress or result, and every failed scan."""
    from orchestrator.cli.results import print_runs

    with Site() as site:
        print_runs(site, [run], as_json, by or (), max_failures=None)


@app.command()
def datasets(limit: Limit = None, offset: Offset = 0, as_json: Json = False) -> None:
    """List the submitted datasets, newest first."""
    from orchestrator.service.storage import list_datasets

    with Site() as site:
        page = list_datasets(site, offset, limit)
    if as_json:
        print_json(page.items)
    else:
        rows = ((d.dataset, d.source, d.scans, " ".join(map(str, d.runs))) for d in page.items)
        print_table(("dataset", "source", "scans", "runs"), rows)
    _note_rest(page.total, offset, limit)


@app.command()
def recipes(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="Show these ones' parameters.")
    ] = None,
    as_json: Json = False,
) -> None:
    """List the recipes and their parameters."""
    from foveal.recipes import RECIPES, SUMMARIES, named_recipes

    chosen = [recipe for name in names or RECIPES for recipe in named_recipes(name)]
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
