"""Models that have a name: trained here, imported, or bundled with Foveal."""

import re
from pathlib import Path

from sqlalchemy import Connection

from db import ownership, stored_models
from db.database import lock_store
from db.stored_models import ModelSummary
from db.tables import StoredModel
from foveal import bundled
from foveal.errors import InputError
from foveal.models.model import Model
from foveal.recipes.exchange import exported, read_exported
from orchestrator.service.site import Site

_NAME = re.compile(r"\w[\w .+-]{0,99}")


def list_models(site: Site) -> list[ModelSummary]:
    """Describe the stored models, newest first, and then the bundled one."""
    with site.database.read() as connection:
        stored = stored_models.named_models(connection)
    return [
        *stored,
        _summary(bundled.NAME, bundled.bundled_model(), "Kermany, OCTDL and Bogota (bundled)"),
    ]


def find_model(site: Site, name: str | None) -> StoredModel | Model:
    """Return a stored model's row, or the bundled model, which is the one meant by no name."""
    with site.database.read() as connection:
        if name is not None and (row := stored_models.model_called(connection, name)):
            return row
    if name in (None, bundled.NAME):
        return bundled.bundled_model()
    names = ", ".join(dict.fromkeys(model.name for model in list_models(site)))
    raise InputError(f"no model is called '{name}': there are {names}")


def load_model(site: Site, name: str) -> Model:
    found = find_model(site, name)
    return found if isinstance(found, Model) else site.store.load_model(found.artifact)


def export_model(site: Site, name: str, with_samples: bool = False) -> bytes:
    return exported(load_model(site, name), with_samples)


def import_model(site: Site, file: Path, name: str | None, replace: bool = False) -> ModelSummary:
    """Check an exported model, and store it under `name`, or else under the file's."""
    model, name = read_exported(file), file.stem if name is None else name
    ownership.stamp_store(site.database, site.store)
    site.store.save_model(model)
    with site.database.write() as connection:
        lock_store(connection)  # or two imports could take one name
        require_free_name(connection, name, replace)
        stored_models.add_model(connection, site.store, model, name=name)
    return _summary(name, model)


def require_free_name(connection: Connection, name: str, replace: bool) -> None:
    if not _NAME.fullmatch(name):
        raise InputError(f"a model's name is up to 100 letters, digits and ' ._+-', not '{name}'")
    if stored_models.model_called(connection, name):
        if not replace:
            raise InputError(f"a model is already called '{name}': add --replace to move the name")
    elif name == bundled.NAME:
        raise InputError(f"'{name}' is the bundled model: choose another name")


def _summary(name: str, model: Model, dataset: str | None = None) -> ModelSummary:
    recipe = model.recipe.model_dump(mode="json")
    return ModelSummary(name, list(model.classes), dataset, None, None, recipe)
