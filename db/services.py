"""Who is at work on this database right now, and the database's own name."""

import os
import socket
from enum import StrEnum

from sqlalchemy import Connection, delete, func, insert, select, update

from db.database import Clock
from db.tables import Service, Site
from foveal.release import this_release


class Part(StrEnum):
    WORKER = "worker"
    ORCHESTRATOR = "orchestrator"
    SUBMITTER = "submitter"


def report(connection: Connection, part: Part, seconds: float) -> None:
    """Say that this process counts as alive for `seconds` more; with 0, that it has finished."""
    this = {"host": socket.gethostname(), "pid": os.getpid(), "part": part}
    values = {"release": this_release(), "alive_until": Clock() + seconds}
    if not connection.execute(update(Service).filter_by(**this).values(values)).rowcount:
        connection.execute(delete(Service).where(Service.alive_until < Clock() - 3600))
        connection.execute(insert(Service).values(this | values))


def live_releases(connection: Connection, part: Part, host: str | None = None) -> set[str]:
    """Return the releases of which some `part` is alive, on `host` or anywhere."""
    query = select(Service.release).where(Service.part == part, Service.alive_until > Clock())
    return set(
        connection.scalars((query.where(Service.host == host) if host else query).distinct())
    )


def site_id(connection: Connection) -> str:
    """Return the random name that this database got when it was made."""
    return connection.execute(select(Site.id)).scalar_one()


def live_workers(connection: Connection) -> int:
    """Count the worker processes of this release."""
    ours = select(func.count()).where(
        Service.part == Part.WORKER, Service.release == this_release()
    )
    return connection.execute(ours.where(Service.alive_until > Clock())).scalar_one()
