"""Commands that run until they are stopped."""

import socket
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Annotated, Literal

import typer

from db.settings import Settings
from foveal.errors import FovealError
from orchestrator.commands.common import Workers, transaction

app = typer.Typer()

Port = Annotated[
    int | None, typer.Option(min=0, max=65535, help="Flower's port.  [default: 5555, if free]")
]


@app.command()
def up(workers: Workers = None, port: Port = None) -> None:
    """Keep a broker, workers, the orchestrator and Flower running."""
    from workers.cluster import lasting_cluster

    settings = Settings.from_environment()
    with suppress(KeyboardInterrupt), lasting_cluster(settings, workers) as cluster:

        def announce() -> None:
            print(cluster.start_flower(port))
            print("The cluster is up, and commands will use it. Ctrl-C stops it.", flush=True)

        _orchestrate(settings, cluster.broker_url, announce, cluster.supervise)


@app.command()
def worker(workers: Workers = None) -> None:
    """Run workers for a lasting cluster."""
    from db.database import Database
    from db.store import Store
    from workers.cluster import require_broker
    from workers.worker import run_worker

    settings = Settings.from_environment()
    broker_url = require_broker(settings, "a worker")
    Database(settings).migrated().close()
    Store(settings.store_url)  # a wrong URL is refused here, not once in every pool process
    print("The worker is starting. Ctrl-C stops it.", flush=True)
    raise typer.Exit(run_worker(settings, broker_url, workers))


@app.command()
def orchestrator() -> None:
    """Send the work of all running runs to a lasting cluster."""
    from workers.cluster import require_broker

    settings = Settings.from_environment()
    with suppress(KeyboardInterrupt):
        _orchestrate(
            settings,
            require_broker(settings, "the orchestrator"),
            lambda: print("The orchestrator is running. Ctrl-C stops it.", flush=True),
            lambda: None,
        )


@app.command()
def flower(
    port: Port = None,
    address: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Serve Flower for a lasting cluster."""
    from workers.cluster import require_broker
    from workers.flower import flower_auth, login_line, run_flower

    settings = Settings.from_environment()
    broker_url, auth = require_broker(settings, "Flower"), flower_auth(settings)

    def announce(bound: int) -> None:
        print(login_line(settings, auth, bound, address), flush=True)

    with suppress(KeyboardInterrupt):
        run_flower(broker_url, auth, port, address, listening=announce)


@app.command()
def health(part: Annotated[Literal["worker", "orchestrator"], typer.Argument()]) -> None:
    """Exit with 0 if a worker, or an orchestrator, is alive on this host."""
    from db import services

    with transaction() as connection:
        if not services.live_releases(connection, services.Part(part), socket.gethostname()):
            raise FovealError(f"no {part} on this host has reported lately")


def _orchestrate(
    settings: Settings, broker_url: str, ready: Callable[[], None], supervise: Callable[[], None]
) -> None:
    from db.database import Database
    from orchestrator.drive import serve
    from orchestrator.sender import Sender

    with closing(Database(settings).migrated()) as database, closing(Sender(broker_url)) as sender:
        sender.check()
        ready()
        serve(database, sender, settings.lease_seconds, supervise)
