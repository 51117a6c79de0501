"""Flower, read-only and behind a password."""

import errno
import secrets
import sys
from pathlib import Path
from typing import Any, NamedTuple

from db.settings import Settings
from foveal.errors import InputError

LOOPBACK = "127.0.0.1"
_USUAL_PORT = 5555
_MAX_TASKS = 10_000


class FlowerLogin(NamedTuple):
    url: str
    user: str
    password: str | None
    """None if the user chose it, so that it is not repeated."""


def flower_auth(settings: Settings) -> str:
    """Return `user:password` from the settings, or with a new password."""
    auth = settings.flower_auth or f"foveal:{secrets.token_urlsafe(12)}"
    user, _, password = auth.partition(":")
    if not (user and password):
        raise InputError("FOVEAL_FLOWER_AUTH must be user:password")
    return auth


def flower_login(settings: Settings, auth: str, port: int, address: str = LOOPBACK) -> FlowerLogin:
    user, _, password = auth.partition(":")
    return FlowerLogin(f"http://{address}:{port}", user, None if settings.flower_auth else password)


class FlowerServer:
    """Listens as soon as it is made: on `port`, else on 5555 or any free one."""

    def __init__(
        self, settings: Settings, broker_url: str, port: int | None, address: str = LOOPBACK
    ) -> None:
        from flower.app import Flower
        from flower.options import options
        from flower.urls import settings as web_settings

        from tasks.app import App

        auth = flower_auth(settings)
        options.address, options.port = address, _USUAL_PORT if port is None else port
        options.basic_auth, options.read_only, options.max_tasks = [auth], True, _MAX_TASKS
        options.enable_events = False  # our workers always send them
        options.tasks_columns = "name,args,state,result,received,runtime,worker"
        self._flower: Any = Flower(capp=App(broker_url), options=options, **web_settings)
        try:
            self.port = self._flower.start_http_server()
        except OSError as error:
            if port is not None or error.errno != errno.EADDRINUSE:
                raise InputError(
                    f"Flower cannot use {address}:{options.port}: {error.strerror}"
                ) from None
            options.port = 0
            self.port = self._flower.start_http_server()
        self.login = flower_login(settings, auth, self.port, address)

    def serve(self, port_file: Path | None = None) -> None:
        """Serve until interrupted. The port is written to `port_file` once a worker is heard."""
        from tornado.ioloop import PeriodicCallback

        def await_worker() -> None:
            if self._flower.events.state.workers:
                poll.stop()
                self._flower.update_workers()
                if port_file:
                    port_file.write_text(str(self.port))

        poll = PeriodicCallback(await_worker, 50)
        poll.start()
        try:
            self._flower.start()
        finally:
            self._flower.stop()


if __name__ == "__main__":
    _settings = Settings.from_environment()
    _port = int(sys.argv[2]) if sys.argv[2:] else None
    FlowerServer(_settings, str(_settings.broker_url), _port).serve(Path(sys.argv[1]))
