"""Deleting runs, models and datasets. Their files stay until `db.garbage` collects them."""

from sqlalchemy import Connection, delete, select, update

from db import runs, stored_models
from db.states import RunState
from db.tables import (
    Dataset,
    Fold,
    FoldScan,
    Metric,
    Patient,
    Prediction,
    Run,
    RunScan,
    Scan,
    StoredModel,
    Volume,
    WorkItem,
)
from foveal.errors import InputError


def delete_run(connection: Connection, run: int) -> None:
    """Delete a run with its predictions. A model that has a name is kept."""
    if runs.find_run(connection, run).state == RunState.RUNNING:
        raise InputError(f"run {run} is not finished: `foveal cancel {run}` first")
    # Items first: a worker that finishes one late then has nothing to store.
    for table in (WorkItem, RunScan, Prediction, Metric):
        connection.execute(delete(table).where(table.run_id == run))
    folds = select(Fold.id).where(Fold.run_id == run)
    connection.execute(delete(FoldScan).where(FoldScan.fold_id.in_(folds)))
    connection.execute(delete(Fold).where(Fold.run_id == run))
    connection.execute(update(StoredModel).where(StoredModel.run_id == run).values(run_id=None))
    connection.execute(delete(Run).where(Run.id == run))
    used = select(Fold.id).where(Fold.model_id == StoredModel.id).exists()
    connection.execute(delete(StoredModel).where(StoredModel.name.is_(None), ~used))


def delete_model(connection: Connection, name: str) -> None:
    """Delete a model. The predictions that it made are kept."""
    model = stored_models.model_called(connection, name)
    if model is None:
        raise InputError(f"no model is called '{name}': `foveal models` lists them")
    users = select(Run.id).join(Fold).where(Fold.model_id == model.id, Run.state != RunState.DONE)
    if run := connection.scalar(users.limit(1)):
        raise InputError(f"run {run} still needs model '{name}': finish or delete that run first")
    connection.execute(update(Fold).where(Fold.model_id == model.id).values(model_id=None))
    connection.execute(delete(StoredModel).where(StoredModel.id == model.id))


def delete_dataset(connection: Connection, dataset: int, with_runs: bool) -> None:
    """Delete a dataset's patients, volumes and scans. The user's own files are not touched."""
    if dataset not in connection.scalars(select(Dataset.id)).all():
        raise InputError(f"there is no dataset {dataset}: `foveal datasets` lists them")
    its_runs = connection.scalars(select(Run.id).where(Run.dataset_id == dataset)).all()
    if its_runs and not with_runs:
        listed = ", ".join(map(str, sorted(its_runs)))
        raise InputError(f"dataset {dataset} has runs ({listed}): --with-runs deletes them too")
    for run in its_runs:
        delete_run(connection, run)
    patients = select(Patient.id).where(Patient.dataset_id == dataset)
    volumes = select(Volume.id).where(Volume.patient_id.in_(patients))
    connection.execute(delete(Scan).where(Scan.volume_id.in_(volumes)))
    connection.execute(delete(Volume).where(Volume.patient_id.in_(patients)))
    connection.execute(delete(Patient).where(Patient.dataset_id == dataset))
    connection.execute(delete(Dataset).where(Dataset.id == dataset))
