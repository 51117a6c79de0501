"""Flower, read-only and behind a password."""

import errno
import secrets
import sys
from collections.abc import Callable
from typing import Any

from db.settings import Settings
from foveal.errors import InputError

LOOPBACK = "127.0.0.1"
_USUAL_PORT = 5555
_MAX_TASKS = 10_000


def flower_auth(settings: Settings) -> str:
    """Return `user:password` from the settings, or with a new password."""
    auth = settings.flower_auth or f"foveal:{secrets.token_urlsafe(12)}"
    user, _, password = auth.partition(":")
    if not (user and password):
        raise InputError("FOVEAL_FLOWER_AUTH must be user:password")
    return auth


def login_line(settings: Settings, auth: str, port: int, address: str = LOOPBACK) -> str:
    """Tell the user how to get in. A password that they chose is not repeated."""
    user, _, password = auth.partition(":")
    shown = "as in FOVEAL_FLOWER_AUTH" if settings.flower_auth else password
    return f"Flower: http://{address}:{port}  user: {user}  password: {shown}"


def run_flower(
    broker_url: str,
    auth: str,
    port: int | None,
    address: str = LOOPBACK,
    listening: Callable[[int], object] = lambda port: None,
    watching: Callable[[int], object] = lambda port: None,
) -> None:
    """Serve until interrupted, on `port`, else on 5555 or any free one.

    `listening` is told the port at once, `watching` when a first worker's event has arrived.
    """
    from flower.app import Flower
    from flower.options import options
    from flower.urls import settings as web_settings
    from tornado.ioloop import PeriodicCallback

    from tasks.app import App

    options.address, options.port = address, _USUAL_PORT if port is None else port
    options.basic_auth, options.read_only, options.max_tasks = [auth], True, _MAX_TASKS
    options.enable_events = False  # our workers always send them
    options.tasks_columns = "name,args,state,result,received,runtime,worker"
    flower: Any = Flower(capp=App(broker_url), options=options, **web_settings)
    try:
        bound = flower.start_http_server()
    except OSError as error:
        if port is not None or error.errno != errno.EADDRINUSE:
            raise InputError(
                f"Flower cannot use {address}:{options.port}: {error.strerror}"
            ) from None
        options.port = 0
        bound = flower.start_http_server()
    listening(bound)

    def await_worker() -> None:
        if flower.events.state.workers:
            poll.stop()
            flower.update_workers()
            watching(bound)

    poll = PeriodicCallback(await_worker, 50)
    poll.start()
    try:
        flower.start()
    finally:
        flower.stop()


if __name__ == "__main__":
    from pathlib import Path

    _settings = Settings.from_environment()
    _report = Path(sys.argv[1]).write_text
    _port = int(sys.argv[2]) if sys.argv[2:] else None
    run_flower(
        str(_settings.broker_url), flower_auth(_settings), _port, watching=lambda p: _report(str(p))
    )
