"""The parts of a lasting cluster: bringing each up, and asking whether one is alive."""

import socket
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import NamedTuple

from orchestrator.service.site import Site
from workers.cluster import lasting_cluster, require_broker
from workers.flower import FlowerLogin, FlowerServer


class Ready(NamedTuple):
    """A part that has been checked and set up."""

    serve: Callable[[], int | None]
    """Runs until it is interrupted. A worker then returns its exit status."""
    flower: FlowerLogin | None = None
    start_part: Callable[..., str] | None = None
    """Adds a process to the cluster: see `Cluster.start_reporting`."""


@contextmanager
def whole_cluster(site: Site, workers: int | None, flower_port: int | None) -> Iterator[Ready]:
    """A broker, workers and Flower as child processes, and the orchestrator in this one."""
    with (
        lasting_cluster(site.settings, workers) as cluster,
        _orchestrating(site, cluster.broker_url, cluster.supervise) as ready,
    ):
        yield ready._replace(
            flower=cluster.start_flower(flower_port), start_part=cluster.start_reporting
        )


@contextmanager
def orchestrator(site: Site) -> Iterator[Ready]:
    with _orchestrating(site, require_broker(site.settings, "the orchestrator")) as ready:
        yield ready


def worker(site: Site, processes: int | None) -> Ready:
    from workers.worker import run_worker

    broker_url = require_broker(site.settings, "a worker")
    # A wrong setting is refused here, not once in every pool process.
    _ = site.database, site.store
    site.close()  # a connection must not cross a fork
    return Ready(partial(run_worker, site.settings, broker_url, processes))


def flower(site: Site, port: int | None, address: str) -> Ready:
    server = FlowerServer(site.settings, require_broker(site.settings, "Flower"), port, address)
    return Ready(server.serve, server.login)


def is_alive_here(site: Site, part: str) -> bool:
    """Whether a "worker" or an "orchestrator" on this host has reported lately."""
    from db import services

    with site.database.read() as connection:
        return bool(services.live_releases(connection, services.Part(part), socket.gethostname()))


@contextmanager
def _orchestrating(
    site: Site, broker_url: str, supervise: Callable[[], None] = lambda: None
) -> Iterator[Ready]:
    from orchestrator.driver.drive import serve
    from orchestrator.driver.sender import Sender

    database = site.database
    with closing(Sender(broker_url)) as sender:
        sender.check()
        yield Ready(partial(serve, database, sender, site.settings.lease_seconds, supervise))
