"""The models in the database, and their names."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from sqlalchemy import Connection, insert, select, update

from db.database import lock_store
from db.store import Store, model_key
from db.tables import Dataset, Fold, Run, StoredModel, timestamp
from foveal.errors import InputError

if TYPE_CHECKING:
    from foveal.models.model import Model


@dataclass(frozen=True)
class ModelSummary:
    name: str
    classes: list[str]
    dataset: str | None
    run: int | None
    created: str | None
    recipe: dict[str, object]


def add_model(
    connection: Connection,
    store: Store,
    model: "Model",
    run: int | None = None,
    name: str | None = None,
) -> int:
    """Add a row for a model, and return its id.

    `run` is the one that trained it. A model with neither run nor name is stored only once.
    """
    key = hold_file(connection, store, model)
    same = select(StoredModel.id).filter_by(artifact=key, name=None, run_id=None).limit(1)
    if run is name is None and (known := connection.scalar(same)):
        return known
    chosen = run and model.selected_features()
    new = insert(StoredModel).values(
        run_id=run,
        recipe=model.recipe.model_dump(mode="json"),
        classes=list(model.classes),
        artifact=key,
        details={"features": chosen} if chosen else None,
    )
    added = connection.execute(new.returning(StoredModel.id)).scalar_one()
    if name:
        give_name(connection, added, name)
    return added


def hold_file(connection: Connection, store: Store, model: "Model") -> str:
    """Return the key of a model's file, which `gc` leaves until this writing transaction ends."""
    lock_store(connection)
    key = model_key(model)
    return key if store.has(key) else store.save_model(model)


def give_to_fold(connection: Connection, model: int, fold: int) -> None:
    connection.execute(update(Fold).where(Fold.id == fold).values(model_id=model))


def give_name(connection: Connection, model: int, name: str) -> None:
    """Name a model. One that had the name loses it, and is kept."""
    connection.execute(update(StoredModel).where(StoredModel.name == name).values(name=None))
    connection.execute(update(StoredModel).where(StoredModel.id == model).values(name=name))


def model_called(connection: Connection, name: str) -> StoredModel | None:
    """Return a copy of the model's row."""
    query = select(StoredModel.__table__).where(StoredModel.name == name)
    row = connection.execute(query).mappings().first()
    return StoredModel(**row) if row else None


def named_models(connection: Connection) -> list[ModelSummary]:
    """Describe the models that have a name, newest first."""
    query = select(StoredModel.__table__, Dataset.name.label("dataset"))
    query = query.outerjoin(Run, Run.id == StoredModel.run_id).outerjoin(Dataset)
    query = query.where(StoredModel.name.is_not(None)).order_by(StoredModel.id.desc())
    return [
        ModelSummary(m.name, m.classes, m.dataset, m.run_id, timestamp(m.created_at), m.recipe)
        for m in connection.execute(query)
    ]


def require_model(connection: Connection, model: int) -> None:
    """Until this writing transaction ends, keep the model from being deleted."""
    lock_store(connection)
    if not connection.scalar(select(StoredModel.id).where(StoredModel.id == model)):
        raise InputError("the model was deleted while the data was being read")
