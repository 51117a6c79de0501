"""A run's intermediate results, each loaded from the store or else made from the one before it.

So a damaged or deleted artifact costs time, never a run.
"""

import tempfile
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from db import queries, rosters, services
from db.database import AnyRow, Database
from db.states import RunKind, Stage
from db.store import Damaged, Store, cache_key, description_key, input_key, owner_key
from foveal.digest import digest_bytes, digest_file
from foveal.errors import FovealError, ScanError, Unreachable
from foveal.io.images import decode_scan
from foveal.io.scrub import pixels_only
from foveal.model import Model
from foveal.oct import steps
from foveal.recipes import Recipe

_MAX_BYTES_IN_MEMORY = 2**30


class RunArtifacts:
    def __init__(self, database: Database, store: Store, run_id: int) -> None:
        self.database, self.store = database, store
        with database.read() as connection:
            self.run = queries.run_row(connection, run_id)
            site = services.site_id(connection)
        if not store.has(owner_key(site)):
            raise Unreachable("a worker's FOVEAL_STORE_URL is not the store that the run went to")
        self.recipe = Recipe.model_validate(self.run.recipe)
        self._describing = self.recipe.step_digest(Stage.DESCRIBE)

    def description_key(self, scan: AnyRow) -> str:
        return description_key(self._describing, scan.digest)

    def description(self, scan: AnyRow) -> np.ndarray:
        return self.store.cached(self.description_key(scan), partial(self._describe, scan))

    def key(self, step: Stage, scans: Sequence[AnyRow], *inputs: object) -> str:
        """Name what `step` makes of the descriptions of `scans`, and of other `inputs`."""
        described = [self._describing, *(scan.digest for scan in scans)]
        return cache_key(self.recipe.step_digest(step), [*inputs, *described])

    def _describe(self, scan: AnyRow) -> np.ndarray:
        return steps.describe(decode_scan(self._image(scan)), self.recipe)

    def _image(self, scan: AnyRow) -> bytes:
        key = input_key(scan.digest)
        if content := self.store.get(key):
            return content
        # This worker may happen to see the original.
        with suppress(OSError):
            if Path(scan.path).is_file() and digest_file(Path(scan.path)) == scan.digest:
                self.store.put(key, content := pixels_only(Path(scan.path).read_bytes()))
                return content
        self.store.remove([key])  # so that the next submission copies it again
        raise Damaged(f"the store's copy of {scan.path} is damaged or missing: submit it again")

    def description_again(self, scan: AnyRow) -> np.ndarray:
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
        run, recipe, scans = self._run.run, self._run.recipe, self._training_scans()
        labels = [run.label_map[scan.label] for scan in scans]
        missing = sorted(set(run.classes) - set(labels))
        if missing and (run.kind == RunKind.TRAIN or len(set(labels)) < 2):
            raise FovealError(f"every training scan of class '{missing[0]}' failed")
        targets = np.array([run.classes.index(label) for label in labels])
        classifier = steps.fit_classifier(self.features(scans), targets, len(run.classes), recipe)
        return Model(recipe, tuple(run.classes), self.dictionary, classifier)

    @cached_property
    def dictionary_key(self) -> str:
        # Once it is recorded, no worker need read the whole roster to name it.
        return self._dictionary_item().artifact or self._run.key(
            Stage.DICTIONARY, self._dictionary_scans(), self._run.run.seed
        )

    @cached_property
    def dictionary(self) -> np.ndarray:
        run = self._run
        if run.run.kind == RunKind.PREDICT:
            return self.model.dictionary

        def learn() -> np.ndarray:
            loaders = [partial(run.description_again, scan) for scan in self._dictionary_scans()]
            return steps.fit_dictionary(loaders, run.recipe, run.run.seed)

        return run.store.cached(self.dictionary_key, learn)

    def members(self, start: int, stop: int) -> Sequence[AnyRow]:
        with self._run.database.read() as connection:
            return rosters.members(connection, self._run.run.id, self._fold_id, start, stop)

    def batch_key(self, scans: Sequence[AnyRow]) -> str:
        return self._run.key(Stage.ENCODE, scans, self._dictionary_digest)

    def batch(self, scans: Sequence[AnyRow]) -> np.ndarray:
        """Return the features of one encode item's usable scans."""

        def encode() -> np.ndarray:
            return np.stack([self._encoder(self._run.description_again(scan)) for scan in scans])

        return self._run.store.cached(self.batch_key(scans), encode)

    def features(self, scans: Sequence[AnyRow]) -> np.ndarray:
        """Return the features of the usable scans of whole encode items; if many, on disk."""
        shape = len(scans), self._run.recipe.feature_length
        if shape[0] * shape[1] <= _MAX_BYTES_IN_MEMORY:
            features = np.empty(shape, np.uint8)
        else:
            with tempfile.TemporaryFile() as file:
                features = np.asarray(np.memmap(file, np.uint8, "w+", shape=shape))
        if not scans:
            return features
        positions = [scan.position for scan in scans]
        with self._run.database.read() as connection:
            span = positions[0], positions[-1] + 1
            batches = rosters.items(connection, self._fold_id, Stage.ENCODE, *span)
        for first, last in np.searchsorted(positions, [batch[:2] for batch in batches]):
            if first < last:
                features[first:last] = self.batch(scans[first:last])
        return features

    def _dictionary_item(self) -> AnyRow:
        with self._run.database.read() as connection:
            return rosters.items(connection, self._fold_id, Stage.DICTIONARY)[0]

    def _training_scans(self) -> list[AnyRow]:
        item = self._dictionary_item()
        scans = [scan for scan in self.members(item.start, item.stop) if scan.usable]
        if not scans:
            raise FovealError("every training scan failed")
        return scans

    def _dictionary_scans(self) -> list[AnyRow]:
        """Return the training scans in an order that only their content decides."""
        return sorted(self._training_scans(), key=lambda scan: scan.digest)

    @cached_property
    def _dictionary_digest(self) -> str:
        return digest_bytes(self.dictionary.tobytes())

    @cached_property
    def _encoder(self) -> steps.Encoder:
        return steps.Encoder(self.dictionary, self._run.recipe)
