"""Writing what a run produces: models, predictions and metrics."""

from typing import Any

from sqlalchemy import Connection, insert, select, update

from db import ledger, queries
from db.database import lock_store
from db.models import Fold, Metric, Prediction, StoredModel
from db.states import RunKind, RunState


def add_model(
    connection: Connection, work: ledger.Work, artifact: str, details: dict[str, Any]
) -> None:
    """Record the model that a fold has trained."""
    run = queries.run_row(connection, work.run_id)
    new = insert(StoredModel).values(
        run_id=run.id,
        recipe=run.recipe,
        classes=run.classes,
        artifact=artifact,
        details=details or None,
    )
    model = connection.execute(new.returning(StoredModel.id)).scalar_one()
    connection.execute(update(Fold).where(Fold.id == work.fold_id).values(model_id=model))


def add_predictions(connection: Connection, rows: list[dict[str, Any]]) -> None:
    if rows:
        connection.execute(insert(Prediction), rows)


def measure(connection: Connection, run_id: int) -> list[dict[str, Any]]:
    """Return the rows of a finished run's metrics. This takes a while, so it only reads."""
    from db.outcomes import run_outcomes
    from foveal.evaluation.intervals import estimates

    return [
        {"run_id": run_id, "level": level, "name": name, **estimate._asdict()}
        for level, outcomes in run_outcomes(connection, queries.run_row(connection, run_id)).items()
        for name, estimate in estimates(outcomes).items()
    ]


def finish_run(connection: Connection, run_id: int, metrics: list[dict[str, Any]]) -> None:
    """Close a run whose work is all finished: name its model, or store its metrics."""
    run = queries.run_row(connection, run_id)
    named = StoredModel.name == run.model_name
    problem = None
    if run.kind == RunKind.TRAIN:
        lock_store(connection)  # two runs may finish with one name at once
        if not run.replaces_model and connection.scalar(select(StoredModel.id).where(named)):
            problem = f"another run has meanwhile stored a model called '{run.model_name}'"
    elif not connection.scalar(select(Prediction.id).where(Prediction.run_id == run_id).limit(1)):
        problem = "every scan failed"
    state = RunState.FAILED if problem else RunState.DONE
    if not ledger.stop_run(connection, run_id, state, problem) or problem:
        return

    if run.kind == RunKind.TRAIN:
        connection.execute(update(StoredModel).where(named).values(name=None))
        trained = update(StoredModel).where(StoredModel.run_id == run_id)
        connection.execute(trained.values(name=run.model_name))
    if metrics:
        connection.execute(insert(Metric), metrics)
