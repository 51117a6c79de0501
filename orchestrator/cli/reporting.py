"""Commands that write files of a run: its report, an explanation, or its masks."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from foveal.datasets.findings import counted
from orchestrator.cli.options import By, Json, RunId
from orchestrator.cli.output import (
    print_csv,
    print_json,
    print_note,
    printable,
    printing_to,
    write_file,
    write_in,
)
from orchestrator.service.site import Site

app = typer.Typer()
Out = Annotated[Path | None, typer.Option(metavar="FILE", help="Where to write it.")]
_NO_GEOMETRY = (
    "This scan was stored without its geometry, so if it was cropped or reduced, the patches are "
    "placed in that copy. Submit its data again to place them in the file."
)


@app.command()
def report(
    run: RunId,
    out: Out = None,
    paths: Annotated[
        bool, typer.Option("--paths", help="Show paths and patient ids beside the pseudonyms.")
    ] = False,
    images: Annotated[bool, typer.Option(help="Show each volume's clearest scans.")] = True,
    by: By = None,
) -> None:
    """Write a run's results as one HTML file."""
    from foveal.report.page import report_page
    from orchestrator.service.report import gather_study

    out = out or Path(f"foveal-run-{run}.html")
    with Site() as site:
        study = gather_study(site, run, paths, images, by or ())
    write_file(out, report_page(study).encode())
    print(printable(f"Wrote {out}"))


@app.command()
def explain(
    run: RunId,
    scan: Annotated[
        str,
        typer.Argument(
            metavar="SCAN",
            help="A path or pseudonym. For a volume, the scan that speaks most for the class.",
        ),
    ],
    out: Out = None,
    name: Annotated[
        str | None, typer.Option("--class", metavar="CLASS", help="[default: the predicted one]")
    ] = None,
    as_json: Json = False,
) -> None:
    """Draw a prediction's evidence on its image, with the steps of the alignment, as a PNG."""
    from foveal.oct.measuring import drawing
    from foveal.report import pictures
    from orchestrator.service import explain as service

    with Site() as site:
        found = service.explain(site, run, scan, name)
    panels = {found.pseudonym: found.picture.pixels}
    if found.segmentation:
        panels[drawing.LEGEND] = drawing.with_segmentation(found.picture, found.segmentation)
    if found.evidence:
        warm = "disease" if found.target == found.healthy else found.explained
        cold = "against" if found.healthy is None else "for health"
        title = f"evidence: orange for {warm}, blue {cold}"
        heat = pictures.disease_map(
            found.evidence, found.healthy, found.picture.pixels.shape, found.target
        )
        panels[title] = pictures.with_evidence(found.picture, heat)
    out = out or Path(f"foveal-run-{run}-{found.pseudonym}.png")
    write_file(out, pictures.captioned_sheet(panels | found.alignment))

    patches = found.patches
    if as_json:
        if patches and not found.geometry:
            print_note(_NO_GEOMETRY)
        print_json(
            {
                "scan": found.scan,
                "predicted": found.predicted,
                "class": found.explained,
                "score": found.score,
                "file": str(out),
                "geometry": found.geometry and found.geometry.to_json(),
                "base": found.base,
                "patches": [patch._asdict() for patch in patches] if patches else None,
                "lines": found.lines,
            }
        )
        return
    split = f"; recipe {found.recipe} has no patches to split it among"
    if patches:
        total = sum(patch.evidence for patch in patches)
        split = f": {total:.3f} from {len(patches):,} patches, on a base of {found.base:.3f}"
    print(printable(f"{found.scan} was called {found.predicted}."))
    print(printable(f"Its score for {found.explained} is {found.score:.3f}{split}."))
    print(printable(f"Wrote {out}"))


class MaskFormat(StrEnum):
    PNG = "png"
    NIFTI = "nifti"


@app.command()
def masks(
    run: RunId,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write them in.")],
    form: Annotated[
        MaskFormat, typer.Option("--format", help="An image a scan, or a file a volume.")
    ] = MaskFormat.PNG,
) -> None:
    """Write label images: 1 retina, 2 intraretinal fluid, 3 subretinal fluid, 4 drusen."""
    from orchestrator.service.masks import mask_files

    index, nifti = [], form == MaskFormat.NIFTI
    with Site() as site:
        files = mask_files(site, run, nifti)
        for name, content, scans in files:
            write_in(out, name, content)
            index += [(scan, name, at)[: 2 + nifti] for at, scan in scans.items()]
    with printing_to(out / "index.csv"):
        print_csv(("scan", "mask", "slice")[: 2 + nifti], index)
    print(printable(f"Wrote the masks of {counted(len(index), 'scan')}: see {out / 'index.csv'}"))
