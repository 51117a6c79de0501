"""Finding the cluster that a command should use, or bringing one up."""

import fcntl
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from db.settings import Settings
from foveal.errors import FovealError, InputError
from workers.broker import start_broker
from workers.flower import FlowerLogin, flower_auth, flower_login
from workers.processes import ProcessGroup


class Cluster:
    """A broker, and whichever of its processes this command runs itself."""

    def __init__(self, settings: Settings, group: ProcessGroup, broker_url: str | None) -> None:
        self._settings, self._group = settings, group
        self.private = broker_url is None
        self.broker_url = broker_url or start_broker(group)

    def start_workers(self, processes: int | None, watched: bool = True) -> None:
        self._start("worker", str(processes or 0), "watched" if watched else "unwatched")

    def start_flower(self, port: int | None = None) -> FlowerLogin:
        """Start Flower, wait until it hears the workers, and return how to log in."""
        auth, report = flower_auth(self._settings), self._group.scratch / "flower-port"
        report.touch()
        arguments = [str(report)] if port is None else [str(report), str(port)]
        self._start("flower", *arguments, FOVEAL_FLOWER_AUTH=auth)
        self._group.wait_for("flower", report.read_text)
        return flower_login(self._settings, auth, int(report.read_text()))

    def start_reporting(self, name: str, module: str, *arguments: str) -> str:
        """Start a module, and return what it writes to the file that is its last argument."""
        (report := self._group.scratch / f"{name}-ready").touch()
        self._start(name, *arguments, str(report), module=module)
        self._group.wait_for(name, report.read_text)
        return report.read_text()

    def supervise(self) -> None:
        """Keep this command's processes running, and notice if `foveal up` has gone."""
        self._group.supervise()
        if not self.private and known_broker(self._settings) != self.broker_url:
            raise FovealError("the cluster of `foveal up` has stopped")

    def _start(self, name: str, *arguments: str, module: str = "", **environment: str) -> None:
        # -P and our own root first: the user's folder may hold a db.py or a tasks.py.
        paths = filter(None, [str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH")])
        environment |= {"FOVEAL_BROKER_URL": self.broker_url, "PYTHONPATH": os.pathsep.join(paths)}
        command = [sys.executable, "-P", "-m", module or f"workers.{name}", *arguments]
        self._group.start(name, command, environment)


@contextmanager
def cluster_for_command(
    settings: Settings, processes: int | None, watched: bool
) -> Iterator[Cluster]:
    """Yield the configured or running cluster, else a private one that ends with the block.

    Only its own command's Flower can reach a private cluster; unless `watched`, it sends no events.
    """
    with _cluster(settings, known_broker(settings)) as cluster:
        if cluster.private:
            cluster.start_workers(processes, watched)
        yield cluster


@contextmanager
def lasting_cluster(settings: Settings, processes: int | None) -> Iterator[Cluster]:
    """Yield a cluster that other commands find while the block lasts."""
    _require_writable(settings)
    with _notice(settings).open("a") as notice:
        try:
            fcntl.flock(notice, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"`foveal up` is already running for {settings.home}") from None
        notice.truncate(0)
        with _cluster(settings, settings.broker_url) as cluster:
            cluster.start_workers(processes)
            if cluster.private:
                notice.write(cluster.broker_url)
                notice.flush()
            yield cluster


def known_broker(settings: Settings) -> str | None:
    """Return the URL of the configured broker, else that of a running `foveal up`, else None."""
    if settings.broker_url:
        return settings.broker_url
    with suppress(FileNotFoundError), _notice(settings).open() as notice:
        try:
            fcntl.flock(notice, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:  # the lock lives exactly as long as the cluster's process
            return notice.read() or None
    return None


def require_broker(settings: Settings, needed_by: str) -> str:
    url = known_broker(settings)
    if url is None:
        raise InputError(
            f"{needed_by} needs a lasting cluster: run `foveal up`, or set FOVEAL_BROKER_URL"
        )
    return url


@contextmanager
def _cluster(settings: Settings, broker_url: str | None) -> Iterator[Cluster]:
    if broker_url is None:
        _require_writable(settings)
    group = ProcessGroup(settings.home / "logs")
    try:
        yield Cluster(settings, group, broker_url)
    finally:
        group.ask_to_end("flower")  # so that it saves its history
        group.stop()


def _require_writable(settings: Settings) -> None:
    if not os.access(settings.home, os.W_OK):
        raise InputError(f"FOVEAL_HOME: {settings.home} is read-only, so nothing can be run")


def _notice(settings: Settings) -> Path:
    # Workers serve one database and one store, so a command with others must not find them.
    return settings.home / f"cluster-{settings.served}.lock"
