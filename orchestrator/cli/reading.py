"""Commands around the reading room: the inbox, verdicts and logins."""

from contextlib import suppress
from dataclasses import astuple, fields
from pathlib import Path
from typing import Annotated

import typer

from db.states import UserRole
from foveal.datasets.findings import counted
from orchestrator.cli.options import Json, Workers
from orchestrator.cli.output import (
    print_csv,
    print_json,
    print_note,
    print_parquet,
    print_table,
    printable,
    printing_to,
)
from orchestrator.cli.querying import Format, require_a_file_for_parquet
from orchestrator.service.requests import Predict
from orchestrator.service.site import Site
from orchestrator.web.options import LOOPBACK, USUAL_PORT

app, users = typer.Typer(), typer.Typer()
app.add_typer(users, name="users")
Name = Annotated[str, typer.Argument(metavar="NAME")]
_VERDICT_TYPES = {"verdict": int, "masked": bool, "is_latest": bool}


@app.command()
def watch(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where exports arrive.")],
    model: Annotated[str | None, typer.Option(metavar="NAME", help="[default: macula]")] = None,
    by_patient: Annotated[
        bool, typer.Option("--by-patient", help="Each top folder is a patient's.")
    ] = False,
    settle: Annotated[
        float,
        typer.Option(
            min=0, max=86400, metavar="SECONDS", help="How long a folder must not change."
        ),
    ] = 5,
    once: Annotated[bool, typer.Option("--once", help="Stop when nothing new is left.")] = False,
    workers: Workers = None,
) -> None:
    """Classify what arrives in a folder, once it is whole, and only what is new."""
    from orchestrator.service import runs
    from orchestrator.service.inbox import Inbox, Refused
    from orchestrator.service.launch import launched

    with suppress(KeyboardInterrupt), Site() as site:
        inbox = Inbox(site, Predict(folder, model), settle, by_patient)
        with launched(site, workers=workers) as launch:
            print_note(f"Watching {folder}. Ctrl-C stops it.")
            for event in inbox.watch(launch, once):
                if isinstance(event, Refused):
                    print_note(f"Left out: {event.cause}")
                    continue
                run = runs.status(site, event).summary
                failed = f", {counted(run.scans.failed, 'scan')} failed" * bool(run.scans.failed)
                outcome = f"{run.state}: {run.error}" if run.error else run.state
                line = f"Run {run.run}: {counted(run.volumes, 'volume')}{failed}: {outcome}"
                print(printable(line), flush=True)


@app.command()
def verdicts(
    run: Annotated[
        int | None, typer.Argument(metavar="[RUN]", help="Only on its volumes, and against it.")
    ] = None,
    form: Annotated[Format, typer.Option("--format", help="How to print them.")] = Format.TABLE,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write to a file.")] = None,
    as_json: Json = False,
) -> None:
    """List the graders' verdicts, and how well they agree with each other and with the model."""
    from orchestrator.service.verdicts import ListedVerdict, list_verdicts

    require_a_file_for_parquet(form, out)
    with Site() as site:
        found = list_verdicts(site, run)
    names, rows = [field.name for field in fields(ListedVerdict)], map(astuple, found.verdicts)
    with printing_to(out):
        if as_json or form == Format.JSON:
            print_json(found)
        elif form == Format.CSV:
            print_csv(names, rows)
        elif form == Format.PARQUET:
            print_parquet({name: _VERDICT_TYPES.get(name, str) for name in names}, rows)
        elif found.verdicts:
            shown = "pseudonym", "volume", "grader", "label", "predicted", "given", "comment"
            latest = (each for each in found.verdicts if each.is_latest)
            print_table(shown, ([getattr(each, name) for name in shown] for each in latest))
            print()
            titles = "by", "between", "and", "both graded", "agreement", "kappa"
            print_table(titles, map(astuple, found.agreement))
        else:
            print("There are no verdicts: graders give them in the reading room of `foveal up`.")


@users.callback(invoke_without_command=True)
def list_users(context: typer.Context, as_json: Json = False) -> None:
    """List who may log in to the reading room, or change that."""
    from orchestrator.service import accounts

    if context.invoked_subcommand is None:
        with Site() as site:
            people = accounts.list_people(site)
        if as_json:
            print_json(people)
        else:
            rows = ((p.name, p.role, "joined" if p.joined else "invited") for p in people)
            print_table(("name", "role", "state"), rows)


@users.command()
def invite(
    name: Name,
    role: Annotated[UserRole | None, typer.Option(help="[default: grader, or as it is]")] = None,
    url: Annotated[
        str, typer.Option(help="The reading room's.")
    ] = f"http://{LOOPBACK}:{USUAL_PORT}",
) -> None:
    """Print a link with which a new or a known person sets their password."""
    from orchestrator.service import accounts

    with Site() as site:
        print(url.rstrip("/") + accounts.link_for(accounts.invite(site, name, role)))


@users.command()
def token(name: Name) -> None:
    """Print a token that gives a script this person's rights for a year."""
    from orchestrator.service import accounts

    with Site() as site:
        print(accounts.new_token(site, name))


@users.command()
def remove(name: Name) -> None:
    """End a person's login, sessions and tokens. Their verdicts stay."""
    from orchestrator.service import accounts

    with Site() as site:
        accounts.remove(site, name)
    print(printable(f"Removed {name}."))
