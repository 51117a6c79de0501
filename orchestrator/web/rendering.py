"""Filling the pages' templates. Everything in them is escaped."""

from urllib.parse import urlencode

import jinja2
from fastapi import Request
from fastapi.responses import HTMLResponse

from foveal.datasets.findings import counted
from foveal.report import wording

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("orchestrator.web"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["thousands"] = "{:,.0f}".format


def render(request: Request, template: str, status: int = 200, **values: object) -> HTMLResponse:
    def query(**changes: object) -> str:
        """Return this page's query string with some values changed; None removes one."""
        merged = dict(request.query_params) | changes
        return urlencode({name: value for name, value in merged.items() if value is not None})

    page = _TEMPLATES.get_template(template).render(
        person=getattr(request.state, "person", None),
        path=request.scope["path"],
        flower_url=request.app.state.room.options.flower_url,
        query=query,
        wording=wording,
        counted=counted,
        **values,
    )
    return HTMLResponse(page, status)
