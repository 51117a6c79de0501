"""The pages. Each shows what the API gives, and its forms send to the API."""

from dataclasses import asdict

from fastapi import APIRouter, Request
from fastapi.responses import Response

from db.states import UserRole
from foveal.report import eyes
from orchestrator.service import accounts, runs, sources, verdicts, viewing, worklist
from orchestrator.web import api_runs
from orchestrator.web.context import (
    Anyone,
    Id,
    Identified,
    Manager,
    Offset,
    OptionalId,
    TheRoom,
    Unmasked,
    Wanted,
)
from orchestrator.web.rendering import render

router = APIRouter()
_RUNS, _VOLUMES, _VERDICTS = 20, 50, 100


@router.get("/")
def home(
    request: Request, room: TheRoom, person: Anyone, names: Identified, offset: Offset = 0
) -> Response:
    page = api_runs.list_runs(room, person, names, offset, _RUNS)
    return render(request, "runs.html", page=page, offset=offset, limit=_RUNS, names=names)


@router.get("/runs/{run}")
def run_page(
    request: Request, room: TheRoom, person: Anyone, names: Identified, run: Id
) -> Response:
    status = runs.status(room.site, run)
    summary, told = api_runs.as_shown(status.summary, person, names), not person.masked
    compared = told and summary.comparison and summary.state == "done"
    return render(
        request,
        "run.html",
        run=summary,
        confusions=status.confusions if told else {},
        comparison=runs.compare(room.site, [run]) if compared else None,
        names=names,
    )


@router.get("/submit")
def submit_page(request: Request, room: TheRoom, _: Manager) -> Response:
    return render(
        request,
        "submit.html",
        models=api_runs.list_models(room),
        has_folders=bool(room.sources.allowed),
        most_bytes=sources.MAX_UPLOAD_BYTES,
        most_files=sources.MAX_UPLOAD_FILES,
    )


@router.get("/worklist")
def worklist_page(
    request: Request,
    room: TheRoom,
    person: Anyone,
    wanted: Wanted,
    names: Identified,
    offset: Offset = 0,
) -> Response:
    page = worklist.list_volumes(room.site, person, wanted, offset, _VOLUMES, names)
    place = {"offset": offset, "limit": _VOLUMES, "readings": list(worklist.Reading)}
    return render(request, "worklist.html", 200, page=page, wanted=wanted, names=names, **place)


@router.get("/volumes/{volume}")
def viewer(
    request: Request,
    room: TheRoom,
    person: Anyone,
    names: Identified,
    volume: Id,
    run: OptionalId = None,
) -> Response:
    view = viewing.volume_view(room.site, person, volume, run, names)
    return render(request, "viewer.html", view=asdict(view), names=names, scale=eyes.SCALE_UM)


@router.get("/verdicts")
def verdicts_page(
    request: Request, room: TheRoom, _: Unmasked, names: Identified, offset: Offset = 0
) -> Response:
    found, models = verdicts.list_verdicts(room.site, None, names), api_runs.list_models(room)
    return render(
        request,
        "verdicts.html",
        found=found,
        models=models,
        names=names,
        offset=offset,
        limit=_VERDICTS,
    )


@router.get("/account")
def account(request: Request, room: TheRoom, person: Anyone) -> Response:
    people = accounts.list_people(room.site) if person.role == UserRole.MANAGER else []
    return render(request, "account.html", people=people, roles=list(UserRole))
