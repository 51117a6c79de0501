"""The pages that need no login: logging in, and following an invitation."""

import re
from typing import Annotated

from fastapi import APIRouter, Form, Query, Request
from fastapi.responses import RedirectResponse, Response

from foveal.errors import Forbidden, InputError
from orchestrator.service import accounts
from orchestrator.service.accounts import Kind, TooManyTries
from orchestrator.web.context import Room, TheRoom, text
from orchestrator.web.rendering import render

router = APIRouter()
Typed = Annotated[str, Form(), text(1000)]
Given = Annotated[str, Query(), text(2000)]
_OWN_PAGE = re.compile(r"/(?:\w[\w/]*)?(?:\?[\w=&%+.-]*)?", re.ASCII)


@router.get("/login")
def login_page(request: Request) -> Response:
    return render(request, "login.html", problem=None, name="")


@router.post("/login")
def log_in(
    request: Request, room: TheRoom, name: Typed = "", password: Typed = "", next: Given = ""
) -> Response:
    try:
        session = accounts.log_in(room.site, name, password)
    except TooManyTries as error:
        page = render(request, "login.html", 429, problem=str(error), name=name)
        page.headers["Retry-After"] = str(error.seconds)
        return page
    except Forbidden as error:
        return render(request, "login.html", 403, problem=str(error), name=name)
    return _with_session(room, session, next if _OWN_PAGE.fullmatch(next) else "/")


@router.get("/join")
def join_page(request: Request, room: TheRoom, code: Given = "") -> Response:
    return _joining(request, room, code, 200, None)


@router.post("/join")
def join(
    request: Request, room: TheRoom, code: Given = "", name: Typed = "", password: Typed = ""
) -> Response:
    try:
        return _with_session(room, accounts.join(room.site, code, name, password), "/")
    except InputError as error:
        return _joining(request, room, code, 400, str(error))


@router.post("/logout")
def log_out(request: Request, room: TheRoom) -> Response:
    accounts.log_out(room.site, request.cookies.get(room.cookie, ""))
    reply = RedirectResponse("/login", 303)
    reply.delete_cookie(room.cookie, secure=room.options.is_secure)
    return reply


def _joining(request: Request, room: Room, code: str, status: int, problem: str | None) -> Response:
    name, least = accounts.invited(room.site, code), accounts.MIN_PASSWORD
    return render(request, "join.html", status, name=name, least=least, problem=problem)


def _with_session(room: Room, session: str, page: str) -> Response:
    reply, seconds = RedirectResponse(page, 303), accounts.LIFETIMES[Kind.SESSION]
    secure = room.options.is_secure
    reply.set_cookie(room.cookie, session, seconds, secure=secure, httponly=True, samesite="strict")
    return reply
