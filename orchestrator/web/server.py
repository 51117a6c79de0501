"""Serving the reading room with uvicorn."""

import socket

import uvicorn

from foveal.errors import InputError
from orchestrator.service.site import Site
from orchestrator.web.app import make_app
from orchestrator.web.options import WebOptions

_LAST_REQUESTS_SECONDS = 3


class WebServer:
    """Listens as soon as it is made."""

    def __init__(self, site: Site, options: WebOptions) -> None:
        config = uvicorn.Config(
            make_app(site, options),
            ssl_certfile=options.certificate,
            ssl_keyfile=options.key,
            log_level="warning",
            access_log=False,  # an address may hold an invitation or a path
            proxy_headers=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=_LAST_REQUESTS_SECONDS,
        )
        try:
            config.load()
        except OSError as error:
            raise InputError(f"{options.certificate} and its key cannot be used: {error}") from None
        self._server, self._socket = uvicorn.Server(config), options.listen()
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        host = f"[{options.address}]" if ":" in options.address else options.address
        own = f"http{'s' * options.is_secure}://{host}:{self._socket.getsockname()[1]}"
        self.url = (options.url or own).rstrip("/")

    def serve(self) -> None:
        self._server.run([self._socket])
