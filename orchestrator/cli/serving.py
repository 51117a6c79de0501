"""Commands that run a lasting cluster or one of its parts, or check on one."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from foveal.errors import FovealError
from orchestrator.cli.options import Workers
from orchestrator.service.site import Site
from orchestrator.web.options import LOOPBACK, WebOptions

if TYPE_CHECKING:
    from orchestrator.service.serving import FlowerLogin, Ready

app = typer.Typer()

Port = Annotated[
    int | None, typer.Option(min=0, max=65535, help="Flower's port.  [default: 5555, if free]")
]
Allowed = Annotated[
    list[Path] | None, typer.Option(metavar="DIR", help="A folder that browsers may submit from.")
]
_WEB_PORT = "The reading room's port.  [default: 8555, if free]"


@app.command()
def up(
    workers: Workers = None,
    port: Port = None,
    web_port: Annotated[int | None, typer.Option(min=0, max=65535, help=_WEB_PORT)] = None,
    allow: Allowed = None,
) -> None:
    """Keep a broker, workers, the orchestrator, Flower and the reading room running."""
    from orchestrator.service import serving

    options = WebOptions(web_port, tuple(folder.absolute() for folder in allow or ()))
    with options.listen() as trial:  # a room that is restarted keeps its port
        options = replace(options, port=trial.getsockname()[1])
    with (
        suppress(KeyboardInterrupt),
        Site() as site,
        serving.whole_cluster(site, workers, port) as ready,
    ):
        assert ready.flower
        assert ready.start_part
        given = json.dumps(vars(options) | {"flower_url": ready.flower.url}, default=str)
        url = ready.start_part("web", "orchestrator.web", given)
        _serve(
            ready,
            _room_line(site, url),
            "The cluster is up, and commands will use it. Ctrl-C stops it.",
        )


@app.command()
def web(
    port: Annotated[int | None, typer.Option(min=0, max=65535, help=_WEB_PORT)] = None,
    allow: Allowed = None,
    address: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
    url: Annotated[
        str | None, typer.Option(metavar="https://HOST", help="The address as browsers reach it.")
    ] = None,
    certificate: Annotated[
        Path | None, typer.Option(metavar="FILE", help="For TLS, in PEM.")
    ] = None,
    key: Annotated[Path | None, typer.Option(metavar="FILE", help="The certificate's key.")] = None,
    behind_proxy: Annotated[
        bool, typer.Option("--behind-proxy", help="Only a proxy with TLS can reach the address.")
    ] = False,
    flower_url: Annotated[
        str | None, typer.Option(metavar="URL", help="For its link to Flower.")
    ] = None,
) -> None:
    """Serve the reading room alone."""
    options = WebOptions(
        port, tuple(allow or ()), flower_url, address, url, certificate, key, behind_proxy
    )
    from orchestrator.web.server import WebServer

    with suppress(KeyboardInterrupt), Site() as site:
        server = WebServer(site, options)
        print(_room_line(site, server.url), flush=True)
        server.serve()


@app.command()
def worker(workers: Workers = None) -> None:
    """Run workers for a lasting cluster."""
    from orchestrator.service import serving

    status = _serve(serving.worker(Site(), workers), "The worker is starting. Ctrl-C stops it.")
    raise typer.Exit(status or 0)


@app.command()
def orchestrator() -> None:
    """Send the work of all running runs to a lasting cluster."""
    from orchestrator.service import serving

    with suppress(KeyboardInterrupt), Site() as site, serving.orchestrator(site) as ready:
        _serve(ready, "The orchestrator is running. Ctrl-C stops it.")


@app.command()
def flower(
    port: Port = None,
    address: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
) -> None:
    """Serve Flower for a lasting cluster."""
    from orchestrator.service import serving

    with suppress(KeyboardInterrupt):
        _serve(serving.flower(Site(), port, address))


@app.command()
def health(part: Annotated[Literal["worker", "orchestrator"], typer.Argument()]) -> None:
    """Exit with 0 if a worker, or an orchestrator, is alive on this host."""
    from orchestrator.service import serving

    with Site() as site:
        if not serving.is_alive_here(site, part):
            raise FovealError(f"no {part} on this host has reported lately")


def login_line(login: "FlowerLogin") -> str:
    password = login.password or "as in FOVEAL_FLOWER_AUTH"
    return f"Flower: {login.url}  user: {login.user}  password: {password}"


def _room_line(site: Site, url: str) -> str:
    """Until someone has a login, the link makes the first one."""
    from orchestrator.service import accounts

    secret = accounts.first_invitation(site)
    return f"Reading room: {url}{accounts.link_for(secret) if secret else ''}"


def _serve(ready: "Ready", *messages: str) -> int | None:
    for line in filter(None, (ready.flower and login_line(ready.flower), *messages)):
        print(line, flush=True)
    return ready.serve()
