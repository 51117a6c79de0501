"""Commands that list models, and move them between sites."""

from pathlib import Path
from typing import Annotated

import typer

from db.settings import Settings
from orchestrator.commands.common import Json, transaction, write_file
from orchestrator.tables import print_json, print_table, printable

app, models = typer.Typer(), typer.Typer()
app.add_typer(models, name="models")


@models.callback(invoke_without_command=True)
def listing(context: typer.Context, as_json: Json = False) -> None:
    """List the models, or export or import one."""
    if context.invoked_subcommand:
        return
    from db import named_models

    with transaction() as connection:
        stored = named_models.listing(connection)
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


@models.command()
def export(
    name: Annotated[str, typer.Argument(metavar="NAME")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write it.")],
    with_samples: Annotated[
        bool, typer.Option("--with-samples", help="Allow a model that holds training samples.")
    ] = False,
) -> None:
    """Write a model as one checked file, with no patient or path in it."""
    from db import named_models
    from db.store import Store
    from foveal.model import Model
    from foveal.model_exchange import exported

    with transaction() as connection:
        found = named_models.find_model(connection, name)
    store = Store(Settings.from_environment().store_url)
    model = found if isinstance(found, Model) else store.load_model(found.artifact)
    write_file(out, exported(model, with_samples))
    print(printable(f"Wrote {out}"))


@models.command("import")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    name: Annotated[
        str | None,
        typer.Option("--model", "--name", metavar="NAME", help="[default: the file's name]"),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Take the name from a model that has it.")
    ] = False,
) -> None:
    """Check an exported model, and store it."""
    from db import named_models
    from db.store import Store
    from foveal.model_exchange import read_exported

    model, name = read_exported(file), file.stem if name is None else name
    with transaction(writes=True) as connection:
        named_models.require_free_name(connection, name, replace)
        store = Store(Settings.from_environment().store_url)
        named_models.add_model(connection, store, model, name)
    print(printable(f"Stored model '{name}' ({model.recipe.name}): {', '.join(model.classes)}"))
