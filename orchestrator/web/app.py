"""Putting the reading room together, and turning errors into replies."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from importlib.resources import files

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from foveal.digest import digest_values
from foveal.errors import DatabaseFull, Forbidden, FovealError, InputError, NotFound, Unreachable
from foveal.release import this_release
from orchestrator.service.jobs import Jobs
from orchestrator.service.site import Site
from orchestrator.service.sources import Sources, TooLarge
from orchestrator.web import api_people, api_reading, api_runs, api_sources, logins, pages
from orchestrator.web.context import Room
from orchestrator.web.guard import Guard
from orchestrator.web.options import WebOptions
from orchestrator.web.rendering import render

_STATUSES = {NotFound: 404, Forbidden: 403, TooLarge: 413, InputError: 400, Unreachable: 503}
_STATUSES |= {DatabaseFull: 507, FovealError: 409}
_SWEEP_SECONDS = 60


class Problem(BaseModel):
    detail: str


def make_app(site: Site, options: WebOptions) -> FastAPI:
    _ = site.database, site.store
    # Browsers share cookies among a host's ports, and so among its homes.
    cookie = f"{'__Host-' * options.is_secure}foveal-{digest_values(site.settings.served)[:8]}"
    sources = Sources(site.settings.home, options.allowed)
    room = Room(site, options, sources, Jobs(site.settings), cookie)
    app = FastAPI(
        title="Foveal",
        version=this_release(),
        description="For research, not for diagnosis. A number such as volume 12 is that of V12.",
        openapi_url="/api/openapi.json",
        docs_url=None,  # those pages load from another host
        redoc_url=None,
        redirect_slashes=False,
        lifespan=_upkeep,
    )
    app.state.room = room
    for api in (api_runs, api_sources, api_reading, api_people):
        app.include_router(
            api.router,
            prefix="/api",
            dependencies=[Depends(HTTPBearer(auto_error=False))],
            responses={"4XX": {"model": Problem}},
        )
    for part in (logins, pages):
        app.include_router(part.router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=str(files("orchestrator.web") / "static")))
    for kind in (FovealError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _refusal)
    app.add_middleware(Guard, room=room)
    return app


@asynccontextmanager
async def _upkeep(app: FastAPI) -> AsyncIterator[None]:
    async def sweep() -> None:
        while True:
            await asyncio.to_thread(app.state.room.sources.remove_idle_uploads)
            await asyncio.sleep(_SWEEP_SECONDS)

    sweeping = asyncio.create_task(sweep())
    try:
        yield
    finally:
        sweeping.cancel()
        app.state.room.jobs.stop()


def _refusal(request: Request, error: Exception) -> Response:
    headers = None
    if isinstance(error, HTTPException):
        status, detail, headers = error.status_code, error.detail, error.headers
    elif isinstance(error, RequestValidationError):
        faults = (f"{each['loc'][-1]}: {each['msg']}" for each in error.errors())
        status, detail = 422, "; ".join(faults)
    else:
        status, detail = (
            next(s for kind, s in _STATUSES.items() if isinstance(error, kind)),
            str(error),
        )
    detail = detail.encode(errors="backslashreplace").decode()
    if request.scope["path"].startswith(("/api/", "/static/")):
        return JSONResponse({"detail": detail}, status, headers)
    return render(request, "error.html", status, title=HTTPStatus(status).phrase, detail=detail)
