"""Runs at a glance, with nothing that could name a patient or a file."""

from collections.abc import Collection
from datetime import UTC
from typing import NamedTuple

from sqlalchemy import Connection, func, literal_column, select

from db import runs
from db.states import Level, RunState
from db.tables import Metric, Prediction, Run, RunScan

_NEWEST = 200


class Glance(NamedTuple):
    run: int
    kind: str
    recipe: str
    state: str
    stage: str
    """The first that is not finished, else the last."""
    finished: int
    total: int
    """Of that stage's tasks."""
    failed_scans: int
    headline: str
    began: float
    ended: float | None


def glances(connection: Connection, known_done: Collection[int]) -> dict[int, Glance | None]:
    """Describe the newest runs, newest first. Those `known_done` cannot change, and get None."""
    columns = Run.id, Run.kind, Run.variant, Run.state, Run.created_at, Run.finished_at
    newest = connection.execute(select(*columns).order_by(Run.id.desc()).limit(_NEWEST)).all()
    found: dict[int, Glance | None] = {}
    for run, kind, recipe, state, created, finished in newest:
        if run in known_done or not (stages := runs.progress(connection, run)):
            found[run] = None
            continue
        stage = next((name for name, n in stages.items() if n.finished < n.total), [*stages][-1])
        # Written out, so that the planner sees that the index of failures fits.
        failures = select(func.count()).where(RunScan.state == literal_column("'failed'"))
        found[run] = Glance(
            *(run, kind, str(recipe), state, stage, stages[stage].finished, stages[stage].total),
            connection.execute(failures.where(RunScan.run_id == run)).scalar_one(),
            _headline(connection, run) if state == RunState.DONE else "",
            created.replace(tzinfo=UTC).timestamp(),
            finished.replace(tzinfo=UTC).timestamp() if finished else None,
        )
    return found


def _headline(connection: Connection, run: int) -> str:
    figure = select(Metric.value, Metric.low, Metric.high).filter_by(run_id=run, name="accuracy")
    if row := connection.execute(figure.filter_by(level=Level.SCAN)).first():
        interval = "" if row.low is None else f" ({row.low:.3f} to {row.high:.3f})"
        return f"scan accuracy {row.value:.3f}{interval}"
    ours = select(func.count(), func.count(Prediction.review)).where(Prediction.run_id == run)
    volumes, marked = connection.execute(ours.where(Prediction.level == Level.VOLUME)).one()
    return f"{volumes:,} volumes, {marked:,} for review" if volumes else "the model is stored"
