"""Models that have a name: trained here, imported, or bundled with Foveal."""

import re
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, insert, select, update

from db import queries
from db.database import AnyRow, lock_store
from db.models import StoredModel
from db.store import Store
from foveal.bundled import NAME as BUNDLED
from foveal.bundled import bundled_model
from foveal.errors import InputError

if TYPE_CHECKING:
    from foveal.model import Model

_NAME = re.compile(r"\w[\w .+-]{0,99}")


def require_free_name(connection: Connection, name: str, replace: bool) -> None:
    if not _NAME.fullmatch(name):
        raise InputError(f"a model's name is up to 100 letters, digits and ' ._+-', not '{name}'")
    if queries.model_row(connection, name):
        if not replace:
            raise InputError(f"a model is already called '{name}': add --replace to move the name")
    elif name == BUNDLED:
        raise InputError(f"'{name}' is the bundled model: choose another name")


def find_model(connection: Connection, name: str | None) -> "AnyRow | Model":
    """Return a stored model's row, or the bundled model, which is the one meant by no name."""
    if name is not None and (row := queries.model_row(connection, name)):
        return row
    if name in (None, BUNDLED):
        return bundled_model()
    names = ", ".join(dict.fromkeys(model["name"] for model in listing(connection)))
    raise InputError(f"no model is called '{name}': there are {names}")


def add_model(connection: Connection, store: Store, model: "Model", name: str | None = None) -> int:
    """Store a model that was trained elsewhere, in a writing transaction, and return its id."""
    lock_store(connection)
    columns = {"artifact": store.save_model(model), "name": name}
    if name is not None:
        connection.execute(update(StoredModel).where(StoredModel.name == name).values(name=None))
    elif known := connection.scalar(select(StoredModel.id).filter_by(**columns).limit(1)):
        return known
    recipe, classes = model.recipe.model_dump(mode="json"), list(model.classes)
    new = insert(StoredModel).values(recipe=recipe, classes=classes, **columns)
    return connection.execute(new.returning(StoredModel.id)).scalar_one()


def listing(connection: Connection) -> list[dict[str, Any]]:
    """Describe the stored models, newest first, and then the bundled one."""
    model = bundled_model()
    bundled = {
        "name": BUNDLED,
        "classes": list(model.classes),
        "dataset": "Kermany and OCTDL (bundled)",
        "run": None,
        "created": None,
        "recipe": model.recipe.model_dump(mode="json"),
    }
    return [*queries.named_models(connection), bundled]
