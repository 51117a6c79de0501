"""The reading room as a part of `foveal up`: its options as JSON, and a file for its address."""

import signal
import sys
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from orchestrator.service.site import Site
from orchestrator.web.options import WebOptions
from orchestrator.web.server import WebServer

if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), Site() as site:
        server = WebServer(site, TypeAdapter(WebOptions).validate_json(sys.argv[1]))
        Path(sys.argv[2]).write_text(server.url)
        server.serve()
