"""Commands that take results out for a manuscript or another tool, or bring that tool's in."""

import io
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from foveal.datasets.findings import counted
from orchestrator.cli.options import By, Json, RunId
from orchestrator.cli.output import print_csv, printable, write_file, write_in
from orchestrator.service.site import Site

app = typer.Typer()


@app.command()
def export(
    runs: Annotated[
        list[int], typer.Argument(metavar="RUN...", help="A run, and any to compare it with.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write in.")],
    by: By = None,
) -> None:
    """Write a run's tables as CSV, Markdown and LaTeX, and its figures as SVG and PDF."""
    from foveal.report.tables import as_latex, as_markdown
    from orchestrator.service.exporting import manuscript

    with Site() as site:
        tables, figures = manuscript(site, runs, by or ())
    for table in tables:
        with redirect_stdout(io.StringIO()) as sheet:
            print_csv(table.headings, table.rows)
        texts = {"csv": sheet.getvalue(), "md": as_markdown(table), "tex": as_latex(table)}
        for suffix, text in texts.items():
            write_in(out, f"{table.name}.{suffix}", text.encode())
    for name, content in figures.items():
        write_in(out, name, content)
    made = counted(len(tables), "table"), counted(len(figures) // 2, "figure")
    print(printable(f"Wrote {' and '.join(made)} in {out}"))


@app.command()
def features(
    run: RunId, out: Annotated[Path, typer.Option(metavar="FILE", help="An .npz file.")]
) -> None:
    """Write the features of each scan of a `predict` run."""
    from orchestrator.service.exporting import features_file

    with Site() as site:
        write_file(out, features_file(site, run))
    print(printable(f"Wrote {out}"))


@app.command("import")
def import_(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A table of scan, and probability_CLASS or predicted."),
    ],
    like: Annotated[int, typer.Option(metavar="RUN", help="The run whose scans and folds it has.")],
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="[default: the file's]")] = None,
    as_json: Json = False,
) -> None:
    """Store another tool's predictions as a run, to compare with one of yours."""
    from orchestrator.cli.results import print_runs
    from orchestrator.service.importing import import_predictions

    with Site() as site:
        print_runs(site, [import_predictions(site, file, like, name)], as_json)
