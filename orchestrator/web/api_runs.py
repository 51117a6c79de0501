"""The API of runs and models."""

from dataclasses import dataclass, replace

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from foveal.report.page import report_page
from foveal.report.summary import RunSummary
from orchestrator.service import models, runs
from orchestrator.service.accounts import Person
from orchestrator.service.pseudonyms import without_names
from orchestrator.service.report import gather_study
from orchestrator.service.requests import Resume
from orchestrator.web.context import (
    Anyone,
    Id,
    Identified,
    Limit,
    Manager,
    Offset,
    TheRoom,
    Unmasked,
)

router = APIRouter(tags=["runs"])


@dataclass(frozen=True)
class RunPage:
    items: list[RunSummary]
    total: int


@dataclass(frozen=True)
class ListedModel:
    name: str
    classes: list[str]
    adaptable: bool


@router.get("/runs")
def list_runs(
    room: TheRoom, person: Anyone, names: Identified, offset: Offset = 0, limit: Limit = 20
) -> RunPage:
    """Newest first."""
    page = runs.list_runs(room.site, offset, limit)
    return RunPage([as_shown(each, person, names) for each in page.items], page.total)


@router.get("/runs/{run}")
def get_run(room: TheRoom, person: Anyone, names: Identified, run: Id) -> RunSummary:
    return as_shown(runs.status(room.site, run).summary, person, names)


@router.post("/runs/{run}/cancel")
def cancel_run(room: TheRoom, person: Manager, run: Id) -> RunSummary:
    return as_shown(runs.cancel(room.site, run).summary, person, False)


@router.post("/runs/{run}/resume")
def resume_run(room: TheRoom, person: Manager, run: Id) -> RunSummary:
    runs.status(room.site, run)
    room.jobs.submit(Resume(run))
    return get_run(room, person, False, run)


@router.get("/runs/{run}/report", response_class=HTMLResponse)
def get_report(room: TheRoom, _: Unmasked, names: Identified, run: Id) -> HTMLResponse:
    # The file has a stricter policy of its own, which lets only its inline parts through.
    policy = {"Content-Security-Policy": "sandbox allow-scripts; frame-ancestors 'none'"}
    return HTMLResponse(report_page(gather_study(room.site, run, names)), headers=policy)


@router.get("/models")
def list_models(room: TheRoom) -> list[ListedModel]:
    return [
        ListedModel(model.name, model.classes, "adaptation" in model.recipe)
        for model in models.list_models(room.site)
    ]


def as_shown(run: RunSummary, person: Person, identified: bool) -> RunSummary:
    if person.masked:
        run = replace(run, metrics={}, intervals={}, review={}, findings=[])
    return run if identified else without_names(run)
