"""Flower's web application, with one password before every page."""

import hmac
import secrets
from base64 import b64encode
from typing import Any

from flower.app import Flower
from flower.options import options
from flower.urls import settings as web_settings
from tornado.httputil import HTTPMessageDelegate, HTTPServerRequest
from tornado.web import RequestHandler

from tasks.app import App
from workers.flower_runs import RunBoard, RunsPage, Templates


class GuardedFlower(Flower):
    """Flower's own check leaves out /metrics, and fails on a password that is not ASCII."""

    def __init__(self, broker_url: str, auth: str, board: RunBoard) -> None:
        # Browsers send UTF-8, and some libraries Latin-1.
        spellings = [auth.encode(errors="surrogateescape")]
        spellings += [auth.encode("latin-1")] if max(auth) <= "\xff" else []
        self._accepted = [b"Basic " + b64encode(each) for each in spellings]
        options.basic_auth = [f"foveal:{secrets.token_hex()}"]
        self._passed = f"Basic {b64encode(options.basic_auth[0].encode()).decode()}"
        app = App(broker_url)
        if broker_url.startswith("rediss://"):  # the Broker tab does not read the URL's options
            app.conf.broker_use_ssl = app.connection_for_read().ssl
        templates = Templates(web_settings["template_path"])
        super().__init__(capp=app, options=options, template_loader=templates, **web_settings)
        self.add_handlers(".*", [("/runs", RunsPage, {"board": board})])

    def find_handler(self, request: HTTPServerRequest, **options: Any) -> HTTPMessageDelegate:
        given = request.headers.get("Authorization", "").encode()
        if any(hmac.compare_digest(given, each) for each in self._accepted):
            request.headers["Authorization"] = self._passed
        elif request.path != "/healthcheck":
            return self.get_handler_delegate(request, _Denied)
        return super().find_handler(request, **options)


class _Denied(RequestHandler):
    def check_xsrf_cookie(self) -> None:
        """It is denied either way."""

    def prepare(self) -> None:
        self.set_status(401)
        self.set_header("WWW-Authenticate", 'Basic realm="flower", charset="UTF-8"')
        self.finish("Access denied")
