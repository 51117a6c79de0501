"""Inspecting and submitting for a server, each time in a process of its own.

A damaged file or a lack of memory then cannot take the server down.
"""

import multiprocessing
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING, Any

from db.settings import Settings
from foveal.errors import FovealError, Unreachable
from orchestrator.service.requests import Evaluate, Predict, Request, Train
from orchestrator.service.site import Site

if TYPE_CHECKING:
    from foveal.datasets.audit.record import Audit
    from orchestrator.service.submit import Submission

_AT_ONCE = 2
_WAIT_SECONDS = 60
Reply = Callable[[object], None]


class Jobs:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._turns = settings, threading.Semaphore(_AT_ONCE)

    def inspect(self, request: Predict | Evaluate | Train) -> "Audit":
        """Say how the request would understand its data."""
        audit: Audit = self._first_reply(_inspect, request)
        return audit

    def submit(self, request: Request) -> "Submission":
        """Return once the runs are stored. With no lasting cluster, their process goes on."""
        submission: Submission = self._first_reply(_submit, request)
        return submission

    def stop(self) -> None:
        """Runs that have no lasting cluster are left interrupted."""
        for process in multiprocessing.active_children():
            process.terminate()
            process.join()

    def _first_reply(self, work: Callable[[Site, Any, Reply], None], request: Request) -> Any:
        if not self._turns.acquire(timeout=_WAIT_SECONDS):
            raise Unreachable("other data is being read: try again in a while")
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe(duplex=False)
        try:
            with theirs:
                context.Process(target=_run, args=(work, self._settings, request, theirs)).start()
            reply = ours.recv()
        except EOFError:
            raise FovealError("the data could not be read: see the server's log") from None
        finally:
            ours.close()
            self._turns.release()
        if isinstance(reply, FovealError):
            raise reply
        return reply


def _run(
    work: Callable[[Site, Any, Reply], None], settings: Settings, request: Request, pipe: Connection
) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt, BrokenPipeError), Site(settings) as site:
        try:
            work(site, request, pipe.send)
        except FovealError as error:
            pipe.send(error)


def _inspect(site: Site, request: Predict | Evaluate | Train, reply: Reply) -> None:
    from orchestrator.service import models
    from orchestrator.service.inspection import inspect_data

    assert request.data
    classes: tuple[str, ...] = ()
    labelled = True
    if isinstance(request, Predict):
        classes, labelled = tuple(models.find_model(site, request.model).classes), request.labelled
    reply(inspect_data(request.data, labelled, False, classes=classes, within=request.within))


def _submit(site: Site, request: Request, reply: Reply) -> None:
    from orchestrator.service.launch import launched

    with launched(site) as launch:
        reply(launch.start(request))
        for _ in launch.watch() if launch.private else ():
            pass
