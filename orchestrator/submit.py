"""Checking a submission and storing it as a run. All that can be refused is refused here."""

import re
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from sqlalchemy import insert

from db import datasets, queries
from db.database import Clock, Database, refresh_statistics
from db.models import Run, WorkItem
from db.states import RunKind, RunState
from db.store import Store
from foveal.errors import InputError
from foveal.evaluation.folds import patient_folds
from foveal.io.catalogue import Catalogue, label_key
from foveal.recipes import Recipe, load_recipe
from foveal.release import versions
from orchestrator.intake import holding_inputs, take_in
from orchestrator.plan import Split, add_fold

_MODEL_NAME = re.compile(r"\w[\w .+-]{0,99}")
_MANY_SCANS = 1000


class Submitter:
    """Each public method stores one kind of run and returns its id."""

    def __init__(self, database: Database, store: Store) -> None:
        self._database, self._store = database, store

    def evaluate(self, catalogue: Catalogue, recipe: Recipe, folds: int, seed: int) -> int:
        _require_classes(catalogue)
        try:
            tested_in = patient_folds(catalogue.volumes, folds, seed)
        except InputError as error:
            raise InputError(f"{catalogue.source}: {error}") from None

        def is_test(fold: int, volume: int) -> bool:
            return tested_in[volume] == fold

        return self._submit(catalogue, recipe, folds, is_test, kind=RunKind.EVALUATE, seed=seed)

    def train(
        self, catalogue: Catalogue, recipe: Recipe, name: str, seed: int, replace: bool = False
    ) -> int:
        if not _MODEL_NAME.fullmatch(name):
            raise InputError(
                f"a model's name is up to 100 letters, digits and ' ._+-', not '{name}'"
            )
        _require_classes(catalogue)
        with self._database.read() as connection:
            if queries.model_row(connection, name) and not replace:
                raise InputError(
                    f"a model is already called '{name}': add --replace to move the name"
                )
        columns: dict[str, Any] = {
            "kind": RunKind.TRAIN,
            "model_name": name,
            "replaces_model": replace,
        }
        return self._submit(catalogue, recipe, 1, lambda *_: False, seed=seed, **columns)

    def predict(self, catalogue: Catalogue, name: str | None, maps: Iterable[str] = ()) -> int:
        with self._database.read() as connection:
            model = queries.model_row(connection, name) if name else None
            if model is None:
                names = ", ".join(model["name"] for model in queries.named_models(connection))
                problem = f"no model is called '{name}'" if name else "name a model with --model"
                choice = f"there are {names}" if names else "`foveal train` makes one"
                raise InputError(f"{problem}: {choice}")
        return self._submit(
            catalogue,
            load_recipe(model.recipe),
            1,
            lambda *_: True,
            model.id,
            kind=RunKind.PREDICT,
            model_name=name,
            classes=model.classes,
            label_map=_label_map(catalogue, model.classes, maps),
        )

    def _submit(
        self,
        catalogue: Catalogue,
        recipe: Recipe,
        folds: int,
        is_test: Callable[[int, int], bool],
        model: int | None = None,
        **columns: Any,
    ) -> int:
        recipe.require_installed()
        scans = [scan for volume in catalogue.volumes for scan in volume.scans]
        defaults = {
            "state": RunState.RUNNING,
            "recipe": recipe.model_dump(mode="json"),
            "seed": 0,
            "versions": versions(),
            "classes": catalogue.classes,
            "label_map": {label: label for label in catalogue.classes},
            "replaces_model": False,
            "driven_at": Clock(),
        }
        with holding_inputs(self._database, self._store) as renew:
            describing = take_in(self._store, scans, recipe, folds, renew)
            with self._database.write() as connection:
                dataset, scan_ids = datasets.register(connection, catalogue)
                row = insert(Run).values(defaults | columns | {"dataset_id": dataset})
                run = connection.execute(row.returning(Run.id)).scalar_one()
                for item, scan in zip(describing, scan_ids, strict=True):
                    item.update(run_id=run, scan_id=scan)
                connection.execute(insert(WorkItem), describing)
                remaining = iter(scan_ids)
                volumes = [list(islice(remaining, len(v.scans))) for v in catalogue.volumes]
                for fold in range(folds):
                    train = [ids for at, ids in enumerate(volumes) if not is_test(fold, at)]
                    test = [ids for at, ids in enumerate(volumes) if is_test(fold, at)]
                    add_fold(
                        connection, run, fold + 1, Split(train, test, recipe.has_dictionary), model
                    )
                if len(scans) >= _MANY_SCANS:
                    refresh_statistics(connection)
        return run


def _require_classes(catalogue: Catalogue) -> None:
    unlabelled = next((volume for volume in catalogue.volumes if volume.label is None), None)
    if unlabelled:
        raise InputError(
            f"{catalogue.source}: {unlabelled.scans[0].path} has no label: give every image one, "
            "by a folder for each class or in a manifest's 'label' column"
        )
    if len(catalogue.classes) < 2:
        raise InputError(
            f"{catalogue.source} has only one class, '{catalogue.classes[0]}': two are needed"
        )


def _label_map(catalogue: Catalogue, classes: list[str], maps: Iterable[str]) -> dict[str, str]:
    """Match the data's labels to a model's classes, by `LABEL=CLASS` maps or else by name."""
    known = {label_key(name): name for name in classes}
    meaning = dict(known)
    for entry in maps:
        label, equals, target = (label_key(part.strip()) for part in entry.partition("="))
        if not equals or target not in known:
            raise InputError(
                f"--map {entry}: expected LABEL=CLASS, with one of {', '.join(classes)}"
            )
        meaning[label] = known[target]
    unknown = [label for label in catalogue.classes if label_key(label) not in meaning]
    if unknown:
        raise InputError(
            f"{catalogue.source}: the model knows {', '.join(classes)}, but not "
            f"{', '.join(unknown[:5])}{' and more' * (len(unknown) > 5)}: map labels with "
            "--map LABEL=CLASS, or use --unlabelled if these are no classes"
        )
    return {label: meaning[label_key(label)] for label in catalogue.classes}
