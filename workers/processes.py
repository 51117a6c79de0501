"""Child processes that cannot outlive their parent."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from foveal.errors import FovealError

# Its input ends when the parent does, however the parent dies.
_KEEPER = 'read _; rm -rf "$0"; kill -s KILL 0'
_MAX_SCRATCH_PATH = 70  # a unix socket's whole path must fit in about 104 bytes
_STEADY_SECONDS = 10
_START_SECONDS, _END_SECONDS = 60, 2


class _Child(NamedTuple):
    process: subprocess.Popen[bytes]
    command: Sequence[str]
    environment: dict[str, str]
    started: float


class ProcessGroup:
    """Named processes, their logs, and a private `scratch` folder that goes when they do.

    They are in a process group of their own, so Ctrl-C reaches only the parent, which ends them.
    """

    def __init__(self, logs: Path) -> None:
        self._logs = logs
        self._children: dict[str, _Child] = {}
        short = len(os.fsencode(tempfile.gettempdir())) <= _MAX_SCRATCH_PATH
        self.scratch = Path(tempfile.mkdtemp(prefix="foveal-", dir=None if short else "/tmp"))
        self._keeper = subprocess.Popen(
            ["/bin/sh", "-c", _KEEPER, self.scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,
        )

    def start(self, name: str, command: Sequence[str], environment: dict[str, str]) -> None:
        """Start `command`, with `environment` added to this process's."""
        with self._log(name).open("ab") as log:
            process = subprocess.Popen(
                command,
                env=os.environ | environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=self._keeper.pid,
            )
        self._children[name] = _Child(process, command, environment, time.monotonic())

    def supervise(self) -> None:
        """Restart what has died, or raise `FovealError` if it died on starting."""
        for name, child in list(self._children.items()):
            if child.process.poll() is None:
                continue
            # Being killed from outside is no sign that it cannot start.
            killed = child.process.returncode == -signal.SIGKILL
            if not killed and time.monotonic() - child.started < _STEADY_SECONDS:
                raise FovealError(f"the {name} stopped on starting: see {self._log(name)}")
            self.start(name, child.command, child.environment)

    def wait_for(self, name: str, ready: Callable[[], object]) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while not ready():
            self.supervise()
            if time.monotonic() > deadline:
                raise FovealError(f"the {name} did not come up: see {self._log(name)}")
            time.sleep(0.005)

    def ask_to_end(self, name: str) -> None:
        if child := self._children.get(name):
            child.process.terminate()
            with suppress(subprocess.TimeoutExpired, KeyboardInterrupt):
                child.process.wait(_END_SECONDS)

    def stop(self) -> None:
        """Kill everything at once: all state is in the database, so nothing needs to wind down."""
        with suppress(ProcessLookupError):
            os.killpg(self._keeper.pid, signal.SIGKILL)
        self._keeper.communicate()
        for child in self._children.values():
            child.process.wait()
        shutil.rmtree(self.scratch, ignore_errors=True)

    def _log(self, name: str) -> Path:
        return self._logs / f"{name}.log"
