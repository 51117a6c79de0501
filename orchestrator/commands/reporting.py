"""Commands that write a report, or draw why a prediction came out as it did."""

import os
from pathlib import Path
from typing import Annotated

import typer

from db.settings import Settings
from foveal.errors import InputError
from orchestrator.commands.common import Json, RunId, transaction, write_file
from orchestrator.tables import print_json, printable

app = typer.Typer()
Out = Annotated[Path | None, typer.Option(metavar="FILE", help="Where to write it.")]


@app.command()
def report(
    run: RunId,
    out: Out = None,
    paths: Annotated[
        bool, typer.Option("--paths", help="Show paths and patient ids beside the pseudonyms.")
    ] = False,
    images: Annotated[bool, typer.Option(help="Show the most telling scans.")] = True,
) -> None:
    """Write a run's results as one HTML file."""
    from db.store import Store
    from foveal.report.page import report_page
    from orchestrator.study import gather_study

    store, out = Store(Settings.from_environment().store_url), out or Path(f"foveal-run-{run}.html")
    with transaction() as connection:
        study = gather_study(connection, store, run, paths, images)
    write_file(out, report_page(study).encode())
    print(printable(f"Wrote {out}"))


@app.command()
def explain(
    run: RunId,
    scan: Annotated[
        str,
        typer.Argument(
            metavar="SCAN",
            help="A path or pseudonym. For a volume, its most telling scan is taken.",
        ),
    ],
    out: Out = None,
    name: Annotated[
        str | None, typer.Option("--class", metavar="CLASS", help="[default: the predicted one]")
    ] = None,
    as_json: Json = False,
) -> None:
    """Draw a prediction's evidence on its image, with the steps of the alignment, as a PNG."""
    from db import cases, queries
    from db.inputs import load_picture
    from db.store import Store
    from foveal.evaluation.classes import class_called
    from foveal.report import pictures
    from orchestrator.study import most_telling

    with transaction() as connection:
        classes = queries.run_row(connection, run).classes
        found = cases.scans_called(connection, run, scan, os.path.normpath(Path(scan).absolute()))
        if not found:
            raise InputError(f"run {run} has no prediction for '{scan}': see `foveal predictions`")
        if len({row.volume_id for row in found}) > 1:
            raise InputError(f"'{scan}' fits several volumes: give a whole path or a pseudonym")
        found = [row for row in found if row.fold_id == found[0].fold_id]
        called = found[0].predicted if len(found) == 1 else cases.voted_class(connection, found[0])
    name = called if name is None else class_called(name, classes)
    row, target = most_telling(found, name)[0], classes.index(name)
    if row.artifact is None:
        raise InputError(f"the model of run {run} has been deleted")
    store = Store(Settings.from_environment().store_url)
    model, picture = store.load_model(row.artifact), load_picture(store, row)
    evidence, panels = model.evidence(picture), {f"S{row.scan_id}": picture.pixels}
    if evidence:
        title = f"evidence: orange for {name}, blue against"
        panels[title] = pictures.with_evidence(picture, evidence, target)
    out = out or Path(f"foveal-run-{run}-S{row.scan_id}.png")
    write_file(out, pictures.captioned_sheet(panels | model.method.alignment_steps(picture)))

    facts = {"scan": row.path, "predicted": row.predicted, "class": name, "score": row.scores[name]}
    if as_json:
        patches = evidence and [
            {"row": down, "column": across, "evidence": value}
            for (down, across), value in zip(
                evidence.centres.tolist(), evidence.values[:, target].tolist(), strict=True
            )
        ]
        base = evidence and float(evidence.base[target])
        print_json(facts | {"file": str(out), "base": base, "patches": patches})
        return
    split = f"; recipe {model.recipe.name} has no patches to split it among"
    if evidence:
        total = evidence.values[:, target].sum()
        split = (
            f": {total:.3f} from {len(evidence.values):,} patches, on {evidence.base[target]:.3f}"
        )
    print(printable(f"{row.path} was called {row.predicted}."))
    print(printable(f"Its score for {name} is {row.scores[name]:.3f}{split}."))
    print(printable(f"Wrote {out}"))
