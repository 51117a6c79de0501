"""Deleting runs, models and datasets. Their files stay until `db.garbage` collects them."""

from sqlalchemy import ColumnElement, Connection, delete, select, update

from db import runs, stored_models, verdicts
from db.database import lock_store
from db.states import RunKind, RunState
from db.tables import (
    Arrival,
    Dataset,
    Fold,
    FoldScan,
    Measurement,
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
from foveal.datasets.findings import together
from foveal.errors import InputError

_LISTED = 20


def delete_run(connection: Connection, run: int) -> None:
    """Delete a run with its predictions. A model that has a name is kept."""
    runs.find_run(connection, run)
    _delete_runs(connection, Run.id == run)


def _delete_runs(connection: Connection, which: ColumnElement[bool]) -> None:
    chosen = select(Run.id).where(which)
    if run := connection.scalar(chosen.where(Run.state == RunState.RUNNING).limit(1)):
        raise InputError(f"run {run} is not finished: `foveal cancel {run}` first")
    lock_store(connection)  # a submission may be about to use a model that has no name
    # Items first: a worker that finishes one late then has nothing to store.
    for table in (WorkItem, RunScan, Prediction, Measurement, Metric):
        connection.execute(delete(table).where(table.run_id.in_(chosen)))
    folds = select(Fold.id).where(Fold.run_id.in_(chosen))
    connection.execute(delete(FoldScan).where(FoldScan.fold_id.in_(folds)))
    connection.execute(delete(Fold).where(Fold.run_id.in_(chosen)))
    trained = update(StoredModel).where(StoredModel.run_id.in_(chosen))
    connection.execute(trained.values(run_id=None))
    connection.execute(delete(Run).where(which))
    used = select(Fold.id).where(Fold.model_id == StoredModel.id).exists()
    connection.execute(delete(StoredModel).where(StoredModel.name.is_(None), ~used))


def delete_model(connection: Connection, name: str) -> None:
    """Delete a model. The predictions that it made are kept."""
    lock_store(connection)  # a submission may be about to use it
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
        listed = together([str(run) for run in sorted(its_runs)], ", ", _LISTED)
        raise InputError(f"dataset {dataset} has runs ({listed}): --with-runs deletes them too")
    _delete_runs(connection, Run.dataset_id == dataset)
    patients = select(Patient.id).where(Patient.dataset_id == dataset)
    volumes = select(Volume.id).where(Volume.patient_id.in_(patients))
    connection.execute(delete(Scan).where(Scan.volume_id.in_(volumes)))
    connection.execute(delete(Volume).where(Volume.patient_id.in_(patients)))
    connection.execute(delete(Patient).where(Patient.dataset_id == dataset))
    connection.execute(delete(Arrival).where(Arrival.dataset_id == dataset))
    connection.execute(delete(Dataset).where(Dataset.id == dataset))
    verdicts.forget_orphans(connection)
    forget_deleted_paths(connection)


def forget_deleted_paths(connection: Connection) -> None:
    """Findings of version 0.2 name training scans by path, as `test path = training path`."""
    old = select(Run.id, Run.findings).where(Run.versions["foveal"].as_string().startswith("0.2."))
    for run, findings in connection.execute(old.where(Run.kind == RunKind.PREDICT)).all():
        for finding in findings or []:
            if finding["kind"] == "training_shares_images":
                pairs = [example.partition(" = ") for example in finding.get("examples", [])]
                paths = select(Scan.path).where(Scan.path.in_([path for *_, path in pairs]))
                kept = set(connection.scalars(paths))
                finding["examples"] = [
                    "".join(pair) if pair[2] in kept else pair[0] for pair in pairs
                ]
                connection.execute(update(Run).where(Run.id == run).values(findings=findings))
