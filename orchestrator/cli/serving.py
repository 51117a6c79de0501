"""Commands that run a lasting cluster or one of its parts, or check on one."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from foveal.errors import FovealError
from orchestrator.cli.options import Workers
from orchestrator.service.site import Site

if TYPE_CHECKING:
    from orchestrator.service.serving import FlowerLogin, Ready

app = typer.Typer()

Port = Annotated[
    int | None, typer.Option(min=0, max=65535, help="Flower's port.  [default: 5555, if free]")
]


@app.command()
def up(workers: Workers = None, port: Port = None) -> None:
    """Keep a broker, workers, the orchestrator and Flower running."""
    from orchestrator.service import serving

    with (
        suppress(KeyboardInterrupt),
        Site() as site,
        serving.whole_cluster(site, workers, port) as ready,
    ):
        _serve(ready, "The cluster is up, and commands will use it. Ctrl-C stops it.")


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
    address: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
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


def _serve(ready: "Ready", message: str | None = None) -> int | None:
    for line in filter(None, (ready.flower and login_line(ready.flower), message)):
        print(line, flush=True)
    return ready.serve()
