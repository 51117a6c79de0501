"""Arguments and options that several commands share."""

from typing import Annotated

import typer

RunId = Annotated[int, typer.Argument(metavar="RUN", help="The run's number.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Positive = Annotated[
    str | None, typer.Option(metavar="CLASS", help="[default: one that is not healthy]")
]
Workers = Annotated[
    int | None,
    typer.Option(min=1, max=1024, help="Worker processes to start.  [default: one a core]"),
]
Limit = Annotated[
    int | None, typer.Option(min=0, max=2**31, metavar="N", help="List at most this many.")
]
Offset = Annotated[int, typer.Option(min=0, max=2**31, metavar="N", help="Skip this many first.")]
Replace = Annotated[bool, typer.Option("--replace", help="Take the name from a model that has it.")]
Unlabelled = Annotated[
    bool,
    typer.Option("--unlabelled", help="Ignore labels, and do not read folders as class names."),
]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column", metavar="ROLE=NAME", help="Say what a manifest's column holds: path=file_name."
    ),
]
By = Annotated[
    list[str] | None,
    typer.Option(
        metavar="COLUMN", help="Also give metrics by a manifest's column, eye or scanner."
    ),
]
