"""Checking a submission and storing it as runs. All that can be refused is refused here."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, insert, update

from db import datasets, named_models
from db.database import Clock, Database, refresh_statistics
from db.models import Run, WorkItem
from db.overlap import training_findings
from db.states import RunKind, RunState
from db.store import Store
from foveal.audit.findings import finding
from foveal.errors import InputError
from foveal.evaluation.classes import positive_class
from foveal.evaluation.protocols import Division, Protocol
from foveal.io.catalogue import Catalogue
from foveal.model import Model
from foveal.recipes import load_recipe
from foveal.recipes.variants import Variant
from foveal.release import versions
from orchestrator import suitability
from orchestrator.intake import holding_inputs, take_in
from orchestrator.plan import add_folds

_MANY_SCANS = 1000
_BUNDLED_DATA = finding(
    "training_data_unknown",
    "The model learnt from the Kermany and OCTDL sets, so any figures on those are too high.",
)


class Submitter:
    """Each public method stores one kind of run and returns the ids."""

    def __init__(self, database: Database, store: Store) -> None:
        self._database, self._store = database, store

    def evaluate(
        self,
        catalogue: Catalogue,
        variants: Sequence[Variant],
        protocol: Protocol,
        seed: int = 0,
        positive: str | None = None,
    ) -> list[int]:
        """Store a run for each variant, all with the same folds."""
        suitability.require_classes(catalogue)
        recipe = variants[0].recipe
        suitability.require_kind(catalogue, recipe.KIND, f"recipe {recipe.name}")
        try:
            divisions = protocol.divisions(catalogue.volumes, seed)
        except InputError as error:
            raise InputError(f"{catalogue.source}: {error}") from None
        return self._submit(
            catalogue,
            variants,
            divisions,
            kind=RunKind.EVALUATE,
            seed=seed,
            protocol=protocol.record(),
            positive=positive_class(catalogue.classes, positive),
            findings=suitability.protocol_findings(catalogue, protocol),
        )

    def train(
        self,
        catalogue: Catalogue,
        variant: Variant,
        name: str,
        seed: int = 0,
        replace: bool = False,
        positive: str | None = None,
    ) -> list[int]:
        with self._database.read() as connection:
            named_models.require_free_name(connection, name, replace)
        suitability.require_classes(catalogue)
        suitability.require_kind(catalogue, variant.recipe.KIND, f"recipe {variant.recipe.name}")
        return self._submit(
            catalogue,
            [variant],
            [Division(1, frozenset())],
            kind=RunKind.TRAIN,
            seed=seed,
            model_name=name,
            replaces_model=replace,
            positive=positive_class(catalogue.classes, positive),
        )

    def predict(
        self, catalogue: Catalogue, name: str | None, maps: Iterable[str] = ()
    ) -> list[int]:
        with self._database.read() as connection:
            model = named_models.find_model(connection, name)
            if isinstance(model, Model):
                recipe, findings = model.recipe, [_BUNDLED_DATA] if catalogue.classes else []
            else:
                recipe = load_recipe(model.recipe)
                findings = training_findings(connection, model.id, catalogue)
        name, classes = name or named_models.BUNDLED, list(model.classes)
        suitability.require_kind(catalogue, recipe.KIND, f"model '{name}'")
        everything = frozenset(range(sum(len(volume.scans) for volume in catalogue.volumes)))
        return self._submit(
            catalogue,
            [Variant(recipe.name, recipe)],
            [Division(1, everything)],
            model if isinstance(model, Model) else model.id,
            kind=RunKind.PREDICT,
            model_name=name,
            classes=classes,
            label_map=suitability.label_map(catalogue, classes, maps),
            findings=findings,
        )

    def _submit(
        self,
        catalogue: Catalogue,
        variants: Sequence[Variant],
        divisions: Sequence[Division],
        model: int | Model | None = None,
        **columns: Any,
    ) -> list[int]:
        for variant in variants:
            variant.recipe.require_installed()
        scans = [scan for volume in catalogue.volumes for scan in volume.scans]
        sizes = [len(volume.scans) for volume in catalogue.volumes]
        defaults = {
            "state": RunState.RUNNING,
            "seed": 0,
            "versions": versions(),
            "classes": catalogue.classes,
            "label_map": {label: label for label in catalogue.classes},
            "replaces_model": False,
        }
        with holding_inputs(self._database, self._store) as renew:
            describing = [
                take_in(self._store, scans, recipe, len(divisions) * len(variants), renew)
                for _, recipe in variants
            ]
            with self._database.write() as connection:
                dataset, scan_ids = datasets.register(connection, catalogue)
                if isinstance(model, Model):
                    model = named_models.add_model(connection, self._store, model)
                runs = []
                for variant, items in zip(variants, describing, strict=True):
                    run = _add_run(connection, dataset, variant, defaults | columns)
                    for item, scan in zip(items, scan_ids, strict=True):
                        item.update(run_id=run, scan_id=scan)
                    connection.execute(insert(WorkItem), items)
                    has_dictionary = variant.recipe.has_dictionary
                    add_folds(connection, run, scan_ids, sizes, divisions, has_dictionary, model)
                    runs.append(run)
                together = runs[0] if len(runs) > 1 else None
                stored = update(Run).where(Run.id.in_(runs))
                connection.execute(stored.values(comparison=together, driven_at=Clock()))
                if len(scans) >= _MANY_SCANS:
                    refresh_statistics(connection)
        return runs


def _add_run(
    connection: Connection, dataset: int, variant: Variant, columns: dict[str, Any]
) -> int:
    recipe = variant.recipe.model_dump(mode="json")
    row = insert(Run).values(
        dataset_id=dataset, recipe=recipe, variant=variant.title, driven_at=Clock(), **columns
    )
    return connection.execute(row.returning(Run.id)).scalar_one()
