"""Commands that list models, and move them between sites."""

from pathlib import Path
from typing import Annotated

import typer

from orchestrator.cli.options import Json, Replace
from orchestrator.cli.output import print_json, print_table, printable, write_file
from orchestrator.service.site import Site

app, models = typer.Typer(), typer.Typer()
app.add_typer(models, name="models")


@models.callback(invoke_without_command=True)
def listing(context: typer.Context, as_json: Json = False) -> None:
    """List the models, or export or import one."""
    if context.invoked_subcommand:
        return
    from orchestrator.service.models import list_models

    with Site() as site:
        stored = list_models(site)
    if as_json:
        print_json(stored)
        return
    rows = (
        (m.name, m.recipe["name"], ", ".join(m.classes), m.dataset, m.run, m.created)
        for m in stored
    )
    print_table(("name", "recipe", "classes", "trained on", "run", "created"), rows)


@models.command()
def export(
    name: Annotated[str, typer.Argument(metavar="NAME")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write it.")],
    with_samples: Annotated[
        bool, typer.Option("--with-samples", help="Allow a model that holds training samples.")
    ] = False,
) -> None:
    """Write a model as one checked file, with no patient or path in it."""
    from orchestrator.service.models import export_model

    with Site() as site:
        write_file(out, export_model(site, name, with_samples))
    print(printable(f"Wrote {out}"))


@models.command("import")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    name: Annotated[
        str | None,
        typer.Option("--model", "--name", metavar="NAME", help="[default: the file's name]"),
    ] = None,
    replace: Replace = False,
) -> None:
    """Check an exported model, and store it."""
    from orchestrator.service.models import import_model

    with Site() as site:
        model = import_model(site, file, name, replace)
    classes = ", ".join(model.classes)
    print(printable(f"Stored model '{model.name}' ({model.recipe['name']}): {classes}"))
