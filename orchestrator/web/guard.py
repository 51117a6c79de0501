"""What every request passes first: its host, its origin, its size and its login.

A route is closed unless it is named here, so a new one cannot be left open by mistake.
"""

from contextlib import suppress
from urllib.parse import quote, urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from foveal.errors import FovealError
from orchestrator.service import accounts
from orchestrator.service.accounts import Kind, Person
from orchestrator.web.context import Room
from orchestrator.web.options import is_loopback

OPEN_PATHS = "/login", "/join", "/static/room.css", "/static/icon.svg"
_MAX_BODY_BYTES = 2**16
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, room: Room) -> None:
        self._app, self._room = app, room
        self._public = (room.options.url or "").rstrip("/").lower()
        always_tls = {"Strict-Transport-Security": "max-age=31536000"}
        self._headers = _HEADERS | (always_tls if self._public.startswith("https:") else {})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in self._headers.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = await self._refusal(Request(scope)) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, with_headers)

    async def _refusal(self, request: Request) -> Response | None:
        path, headers = request.scope["path"], request.headers
        if not self._is_our_name(headers.get("host", "")):
            return _error(400, "this server does not go by that host name: see --url")
        if self._is_cross_site(request):
            return _error(403, "requests from another site are refused")
        if path not in OPEN_PATHS:
            try:
                request.state.person = await run_in_threadpool(self._person, request)
            except FovealError:
                return _error(503, "the database does not answer")
            if request.state.person is None:
                return _no_login(request)
        if "transfer-encoding" in headers:
            return _error(411, "give the body's Content-Length")
        is_upload = request.method == "PUT" and path.startswith("/api/uploads/")
        if int(headers.get("content-length", 0)) > _MAX_BODY_BYTES and not is_upload:
            return _error(413, f"a request holds at most {_MAX_BODY_BYTES:,} bytes")
        return None

    def _is_our_name(self, host: str) -> bool:
        """Any other name may be a stranger's that has been pointed at this address."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname
            ours = is_loopback(name) or name == urlsplit(self._public).hostname
            return bool(name) and ours and "@" not in host
        return False

    def _is_cross_site(self, request: Request) -> bool:
        headers = request.headers
        if request.method == "GET" and headers.get("sec-fetch-dest") == "document":
            return False  # a link that was followed
        own = f"{request.scope['scheme']}://{headers['host']}".lower()
        foreign = headers.get("origin", own).lower() not in (own, self._public or own)
        return foreign or headers.get("sec-fetch-site", "none") not in ("none", "same-origin")

    def _person(self, request: Request) -> Person | None:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return accounts.holder(self._room.site, token.strip(), Kind.TOKEN)
        session = request.cookies.get(self._room.cookie)
        return accounts.holder(self._room.site, session, Kind.SESSION) if session else None


def _no_login(request: Request) -> Response:
    path, query = request.scope["path"], request.scope["query_string"].decode("latin-1")
    if request.method == "GET" and not path.startswith(("/api/", "/static/")):
        wanted = quote(f"{path}?{query}".rstrip("?"))
        return Response(status_code=303, headers={"Location": f"/login?next={wanted}"})
    refusal = _error(401, "log in, or send a token as `Authorization: Bearer TOKEN`")
    refusal.headers["WWW-Authenticate"] = "Bearer"
    return refusal


def _error(status: int, detail: str) -> Response:
    return JSONResponse({"detail": detail}, status)
