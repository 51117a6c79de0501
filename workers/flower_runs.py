"""Runs in Flower: a page of them, and an entry for each among the tasks."""

import logging
import time
from collections import deque
from datetime import timedelta
from pathlib import Path
from typing import Any, NamedTuple

from celery import states
from flower.views import BaseHandler
from tornado import template

from db.database import Database
from db.overview import Glance, glances
from db.settings import Settings
from db.states import RunState
from foveal.datasets.findings import counted
from foveal.errors import FovealError

_log = logging.getLogger(__name__)
_PACE_OVER = 30  # looks, which are a second apart
_STATES = {
    RunState.RUNNING: states.STARTED,
    RunState.DONE: states.SUCCESS,
    RunState.FAILED: states.FAILURE,
}
_NAVIGATION = '<ul class="app-nav navbar-nav">'
_TAB = """<li class="nav-item">
  <a class="nav-link{% if active_tab == 'runs' %} active{% end %}" href="/runs">Runs</a></li>"""
_PAGE = """{% extends "base.html" %}
{% block title %}Runs · Flower{% end %}
{% block navbar %}{% module Template("navbar.html", active_tab="runs") %}{% end %}
{% block container %}
<meta http-equiv="refresh" content="2">
<div class="page-section"><section class="tasks-table-card" aria-label="Runs">
<table id="runs" class="tasks-table table align-middle w-100 mb-0">
  <thead><tr><th>Run<th>Kind<th>Recipe<th>State<th>Stage<th>Of the stage<th>Time left
    <th>Failed scans<th>Result</tr></thead>
  <tbody>{% for glance, percent, left in rows %}<tr>
    <td>{{ glance.run }}<td>{{ glance.kind }}<td>{{ glance.recipe }}<td>{{ glance.state }}
    <td>{{ glance.stage }}
    <td class="text-nowrap"><progress max="100" value="{{ percent }}"></progress> {{ percent }}%
    <td>{{ left }}<td>{{ glance.failed_scans }}<td>{{ glance.headline }}
  </tr>{% end %}</tbody>
</table>
{% if not rows %}<p class="p-3 mb-0">There is no run yet.</p>{% end %}
</section></div>
{% end %}"""


class Row(NamedTuple):
    glance: Glance
    percent: int
    left: str
    """Both are of the stage that the run is in."""


class RunBoard:
    """Follows the runs in the database, so it knows them whenever Flower was started."""

    def __init__(self, settings: Settings) -> None:
        self.rows: dict[int, Row] = {}
        self._database, self._is_open = Database(settings), False
        self._marks: dict[tuple[int, str], deque[tuple[float, int]]] = {}

    def look(self) -> None:
        """Read the database. This may be slow, so it is called in a thread."""
        done = {run for run, row in self.rows.items() if row.glance.state == RunState.DONE}
        try:
            self._is_open = self._is_open or bool(self._database.migrated())
            with self._database.read() as connection:
                found = glances(connection, done)
        except FovealError as error:
            _log.warning("%s", error)
            return
        running = [(g.run, g.stage) for g in found.values() if g and g.state == RunState.RUNNING]
        self._marks = {key: self._marks.get(key, deque(maxlen=_PACE_OVER)) for key in running}
        rows = {run: self._row(g) if g else self.rows.get(run) for run, g in found.items()}
        self.rows = {run: row for run, row in rows.items() if row}

    def enter_as_tasks(self, state: Any) -> None:
        """Give each run an entry in Flower's `state`."""
        for glance, percent, left in self.rows.values():
            name, is_running = f"run-{glance.run}", glance.state == RunState.RUNNING
            progress = f"{glance.stage} {percent}%" + (f", {left} left" if left else "")
            result = f"{glance.headline or progress}; {counted(glance.failed_scans, 'failed scan')}"
            fields = {
                "result": result,
                "state": _STATES.get(RunState(glance.state), states.REVOKED),
            }
            if not (task := state.tasks.get(name)):
                if len(state.tasks) >= state.tasks.limit:
                    state.search_engine.remove(state.tasks.popitem(last=False)[0])
                task = state.tasks[name] = state.Task(name, cluster_state=state, name="foveal.run")
            elif not is_running and vars(task).items() >= fields.items():
                continue
            latest = time.time() if is_running else glance.ended or glance.began
            kwargs = {"run": glance.run, "kind": glance.kind, "recipe": glance.recipe}
            vars(task).update(fields, args="()", kwargs=str(kwargs), started=glance.began)
            vars(task).update(
                received=glance.began, timestamp=latest, runtime=latest - glance.began
            )
            state.search_engine.upsert(task)

    def _row(self, glance: Glance) -> Row:
        left = ""
        if (marks := self._marks.get((glance.run, glance.stage))) is not None:
            marks.append((time.monotonic(), glance.finished))
            (then, before), (now, finished) = marks[0], marks[-1]
            if finished > before:
                pace = (now - then) / (finished - before)
                left = str(timedelta(seconds=round(pace * (glance.total - finished))))
        return Row(glance, 100 * glance.finished // glance.total, left)


class RunsPage(BaseHandler):
    def initialize(self, board: RunBoard) -> None:
        self._board = board

    def get(self) -> None:
        self.render("runs.html", rows=list(self._board.rows.values()))


class Templates(template.Loader):
    """Flower's own, with a tab and a page for runs."""

    def _create_template(self, name: str) -> template.Template:
        source = _PAGE if name == "runs.html" else Path(self.root, name).read_text("utf-8")
        return template.Template(source.replace(_NAVIGATION, _NAVIGATION + _TAB), name, self)
