"""Flower, read-only and behind a password."""

import errno
import logging
import os
import secrets
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from db.settings import Settings
from foveal.errors import InputError

LOOPBACK = "127.0.0.1"
_USUAL_PORT = 5555
_MAX_TASKS = 10_000
_OFFLINE_SECONDS, _SAVE_SECONDS = 300, 30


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
        from flower.options import options

        from workers.flower_app import GuardedFlower
        from workers.flower_runs import RunBoard

        auth = flower_auth(settings)
        options.address, options.port = address, _USUAL_PORT if port is None else port
        options.read_only, options.max_tasks = True, _MAX_TASKS
        options.persistent = os.access(settings.home, os.W_OK)
        options.db = str(settings.home / "logs" / f"flower-{settings.served}")
        options.purge_offline_workers = _OFFLINE_SECONDS
        options.enable_events = False  # our workers always send them
        options.tasks_columns = "name,kwargs,state,result,received,runtime,worker"
        self._board = RunBoard(settings)
        self._flower: Any = GuardedFlower(broker_url, auth, self._board)
        self._saved = self._seen = self._flower.events.state.task_count
        self._save_by = 0.0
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
            if any(
                w.heartbeats and w.heartbeats[-1] > began
                for w in self._flower.events.state.workers.values()
            ):
                poll.stop()
                self._flower.update_workers()
                if port_file:
                    port_file.write_text(str(self.port))

        began, poll = time.time(), PeriodicCallback(await_worker, 50)
        poll.start()
        self._flower.io_loop.add_callback(self._keep_up)
        try:
            self._flower.start()
        finally:
            self._flower.stop()

    async def _keep_up(self) -> None:
        """Follow the runs, and save the history once a burst of tasks is over, or now and then."""
        import asyncio

        events = self._flower.events
        while True:
            started = time.monotonic()
            try:
                await asyncio.to_thread(self._board.look)
                self._board.enter_as_tasks(events.state)
                count, is_due = events.state.task_count, started > self._save_by
                if events.persistent and count != self._saved and (count == self._seen or is_due):
                    events.save_state()
                    self._saved, self._save_by = count, started + _SAVE_SECONDS
                self._seen = count
            except Exception:
                logging.getLogger(__name__).exception("runs or history could not be updated")
            await asyncio.sleep(max(1, 5 * (time.monotonic() - started)))


if __name__ == "__main__":
    _settings = Settings.from_environment()
    _port = int(sys.argv[2]) if sys.argv[2:] else None
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        FlowerServer(_settings, str(_settings.broker_url), _port).serve(Path(sys.argv[1]))
