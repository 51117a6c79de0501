"""The command that says how a dataset is understood."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from orchestrator.cli.options import Columns, Json, Unlabelled
from orchestrator.cli.output import print_json, print_table, printable
from orchestrator.cli.progress import ProgressDisplay

if TYPE_CHECKING:
    from foveal.datasets.audit.record import Audit

app = typer.Typer()
_SIZES, _EXAMPLES, _VOLUMES = 3, 3, 10


@app.command()
def inspect(
    data: Annotated[
        Path, typer.Argument(metavar="DATA", help="A folder, zip archive, manifest or file.")
    ],
    unlabelled: Unlabelled = False,
    columns: Columns = None,
    whole: Annotated[
        bool, typer.Option("--all", help="List every volume, skipped file and example.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Say how DATA is understood, and audit it. Nothing is stored."""
    from orchestrator.service.inspection import inspect_data

    with ProgressDisplay(quick_steps=False) as display:
        summary = inspect_data(data, not unlabelled, whole, columns or (), display.show)
    if as_json:
        print_json(summary)
        return
    _print_counts(summary)
    _print_volumes(summary, None if whole else _VOLUMES)
    _print_files("unreadable", summary["unreadable"], summary["scans"]["unreadable"])
    _print_files("skipped", summary["skipped"]["files"], summary["skipped"]["total"])
    print("\nFindings:" if summary["findings"] else "\nNo findings.")
    for found in summary["findings"]:
        print(f"- {printable(found['message'])}")
        if found["kind"] not in ("unreadable", "skipped"):
            for example in found.get("examples", [])[: None if whole else _EXAMPLES]:
                print(f"    {printable(example)}")


def _print_counts(summary: "Audit") -> None:
    from foveal.datasets.audit.checks import describe_shortcut
    from foveal.datasets.findings import counted

    counts = summary["patients"], summary["volumes"], summary["scans"]["total"]
    print(", ".join(map(counted, counts, ("patient", "volume", "scan"))))
    sizes, (least, most) = summary["sizes"], summary["slices"].values()
    common = ["{width} by {height} ({scans:,})".format(**s) for s in sizes["commonest"][:_SIZES]]
    others = sizes["different"] - len(common)
    print(f"Sizes: {', '.join(common)}{f', and {others:,} more' if others else ''}")
    print(f"Scans a volume: {least}{f' to {most}' if most > least else ''}")
    for name, score in summary["shortcuts"].items():
        print(describe_shortcut(name, score))
    for level, groups in (("class", summary["by_class"]), ("split", summary["by_split"])):
        if groups:
            print()
            rows = [(name, *counts.values()) for name, counts in groups.items()]
            print_table((level, "patients", "volumes", "scans"), rows)


def _print_volumes(summary: "Audit", limit: int | None) -> None:
    listing = summary["listing"][:limit]
    names = ("volume", "patient", "label", "eye")
    rows = [
        (v["volume"], v["patient"], v["label"], v["eye"], len(scans), *ends)
        for v in listing
        for scans in [v["scans"]]
        for ends in [(Path(scans[0]).name, Path(scans[-1]).name)]
    ]
    print()
    print_table((*names, "scans", "first", "last"), rows)
    _print_rest(summary["volumes"] - len(listing))


def _print_files(heading: str, files: list[dict[str, str]], total: int) -> None:
    if files:
        print()
        print_table((heading, "reason"), [tuple(file.values()) for file in files])
        _print_rest(total - len(files))


def _print_rest(count: int) -> None:
    if count:
        print(f"and {count:,} more: see --all")
