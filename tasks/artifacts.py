"""A run's intermediate results, each loaded from the store or else made from the one before it.

So a damaged or deleted artifact costs time, never a run.
"""

import tempfile
from collections.abc import Sequence
from functools import cached_property, partial

import numpy as np

from db import queries, rosters, services
from db.database import AnyRow, Database
from db.inputs import load_picture
from db.states import Role, RunKind, Stage
from db.store import Damaged, Store, cache_key, description_key, owner_key
from foveal.digest import digest_bytes
from foveal.errors import FovealError, ScanError, Unreachable
from foveal.io.arrays import Arrays, stack
from foveal.kinds import require_kind
from foveal.method import Encode, Training
from foveal.model import Model
from foveal.recipes import load_recipe
from foveal.training import numbered, train_model

_MAX_BYTES_IN_MEMORY = 2**30


class RunArtifacts:
    def __init__(self, database: Database, store: Store, run_id: int) -> None:
        self.database, self.store = database, store
        with database.read() as connection:
            self.run = queries.run_row(connection, run_id)
            site = services.site_id(connection)
        if not store.has(owner_key(site)):
            raise Unreachable("a worker's FOVEAL_STORE_URL is not the store that the run went to")
        self.recipe = load_recipe(self.run.recipe)
        self.method = self.recipe.build()
        self._describing = self.recipe.step_digest(Stage.DESCRIBE)

    def description_key(self, scan: AnyRow) -> str:
        return description_key(self._describing, scan.digest)

    def description(self, scan: AnyRow) -> Arrays:
        return self.store.cached(self.description_key(scan), partial(self._describe, scan))

    def key(self, step: Stage, scans: Sequence[AnyRow], *inputs: object) -> str:
        """Name what `step` makes of the descriptions of `scans`, and of other `inputs`."""
        described = [self._describing, *(scan.digest for scan in scans)]
        return cache_key(self.recipe.step_digest(step), [*inputs, *described])

    def _describe(self, scan: AnyRow) -> Arrays:
        picture = load_picture(self.store, scan)
        require_kind(picture, self.recipe.KIND)
        return self.method.describe(picture)

    def description_again(self, scan: AnyRow) -> Arrays:
        """As `description`, for a scan that the run has already counted on."""
        try:
            return self.description(scan)
        except ScanError as error:
            raise FovealError(f"{scan.path} is no longer in the cache, and {error}") from None


class FoldArtifacts:
    def __init__(self, run: RunArtifacts, fold_id: int) -> None:
        self._run, self._fold_id = run, fold_id

    @cached_property
    def model(self) -> Model:
        """The model that the fold was given, or has finished training."""
        with self._run.database.read() as connection:
            artifact = rosters.model_artifact(connection, self._fold_id)
        try:
            return self._run.store.load_model(artifact)
        except Damaged:
            if self._run.run.kind == RunKind.PREDICT:
                raise
        model = self.train()
        self._run.store.save_model(model)
        return model

    def train(self) -> Model:
        run, scans = self._run.run, self._training_scans()
        labels = [run.label_map[scan.label] for scan in scans]
        missing = sorted(set(run.classes) - set(labels))
        if missing and (run.kind == RunKind.TRAIN or len(set(labels)) < 2):
            raise FovealError(f"every training scan of class '{missing[0]}' failed")
        training = Training(
            self.features(scans),
            np.array([run.classes.index(label) for label in labels]),
            numbered([scan.group for scan in scans]),
            numbered([scan.volume_id for scan in scans]),
            tuple(run.classes),
            run.seed,
            run.positive,
        )
        return train_model(self._run.recipe, self.dictionary, training)

    @cached_property
    def dictionary_key(self) -> str:
        # Once it is recorded, no worker need read the whole roster to name it.
        return self._item(Stage.DICTIONARY).artifact or self._run.key(
            Stage.DICTIONARY, self._dictionary_scans(), self._run.run.seed
        )

    @cached_property
    def dictionary(self) -> np.ndarray | None:
        run = self._run
        if not run.recipe.has_dictionary:
            return None
        if run.run.kind == RunKind.PREDICT:
            return self.model.dictionary

        def learn() -> Arrays:
            loaders = [partial(run.description_again, scan) for scan in self._dictionary_scans()]
            return {"atoms": run.method.fit_dictionary(loaders, run.run.seed)}

        return run.store.cached(self.dictionary_key, learn)["atoms"]

    def members(self, start: int, stop: int) -> Sequence[AnyRow]:
        with self._run.database.read() as connection:
            return rosters.members(connection, self._run.run.id, self._fold_id, start, stop)

    def batch_key(self, scans: Sequence[AnyRow]) -> str:
        return self._run.key(Stage.ENCODE, scans, self._dictionary_digest, scans[0].role)

    def batch(self, scans: Sequence[AnyRow]) -> Arrays:
        """Return the features of one encode item's usable scans."""

        def encode() -> Arrays:
            training = scans[0].role == Role.TRAIN
            return stack([self._encoder(self._run.description_again(s), training) for s in scans])

        return self._run.store.cached(self.batch_key(scans), encode)

    def features(self, scans: Sequence[AnyRow]) -> Arrays:
        """Return the features of the usable scans of whole encode items; if many, on disk."""
        positions = [scan.position for scan in scans]
        with self._run.database.read() as connection:
            span = positions[0], positions[-1] + 1
            batches = rosters.items(connection, self._fold_id, Stage.ENCODE, *span)
        features: Arrays = {}
        for first, last in np.searchsorted(positions, [batch[:2] for batch in batches]):
            if first < last:
                for name, values in self.batch(scans[first:last]).items():
                    if name not in features:
                        features[name] = _room_for(len(scans), values[0])
                    features[name][first:last] = values
        return features

    def _item(self, stage: Stage) -> AnyRow:
        with self._run.database.read() as connection:
            return rosters.items(connection, self._fold_id, stage)[0]

    def _training_scans(self) -> list[AnyRow]:
        item = self._item(Stage.TRAIN)
        scans = [scan for scan in self.members(item.start, item.stop) if scan.usable]
        if not scans:
            raise FovealError("every training scan failed")
        return scans

    def _dictionary_scans(self) -> list[AnyRow]:
        """Return the training scans in an order that only their content decides."""
        return sorted(self._training_scans(), key=lambda scan: scan.digest)

    @cached_property
    def _dictionary_digest(self) -> str | None:
        return None if self.dictionary is None else digest_bytes(self.dictionary.tobytes())

    @cached_property
    def _encoder(self) -> Encode:
        return self._run.method.encoder(self.dictionary)


def _room_for(count: int, row: np.ndarray) -> np.ndarray:
    shape = count, *row.shape
    if count * row.nbytes <= _MAX_BYTES_IN_MEMORY:
        return np.empty(shape, row.dtype)
    with tempfile.TemporaryFile() as file:
        return np.asarray(np.memmap(file, row.dtype, "w+", shape=shape))
