"""A run's intermediate results, each loaded from the store or else made from the one before it.

So a damaged or deleted artifact costs time, never a run.
"""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from db import queries, rosters
from db.database import AnyRow, Database
from db.states import RunKind, Stage
from db.store import Store, cache_key
from foveal.digest import digest_bytes
from foveal.errors import FovealError, ScanError
from foveal.io.images import decode_scan
from foveal.model import Model
from foveal.oct import steps
from foveal.recipes import Recipe


class RunArtifacts:
    def __init__(self, database: Database, store: Store, run_id: int) -> None:
        self.database, self.store = database, store
        with database.read() as connection:
            self.run = queries.run_row(connection, run_id)
        self.recipe = Recipe.model_validate(self.run.recipe)
        self._describing = self.recipe.step_digest(Stage.DESCRIBE)

    def description_key(self, scan: AnyRow) -> str:
        return cache_key(self._describing, [scan.digest])

    def description(self, scan: AnyRow) -> np.ndarray:
        return self.store.cached(self.description_key(scan), partial(self._describe, scan))

    def key(self, step: Stage, scans: Sequence[AnyRow], *inputs: object) -> str:
        """Name what `step` makes of the descriptions of `scans`, and of other `inputs`."""
        described = [self._describing, *(scan.digest for scan in scans)]
        return cache_key(self.recipe.step_digest(step), [*inputs, *described])

    def _describe(self, scan: AnyRow) -> np.ndarray:
        try:
            content = Path(scan.path).read_bytes()
        except OSError as error:
            raise ScanError(f"the worker cannot read the file: {error.strerror}") from None
        if digest_bytes(content) != scan.digest:
            raise ScanError("the file has changed since the run was submitted")
        return steps.describe(decode_scan(content), self.recipe)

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
        return self._run.store.load_model(artifact)

    @cached_property
    def dictionary_key(self) -> str:
        return self._run.key(Stage.DICTIONARY, self._dictionary_scans, self._run.run.seed)

    @cached_property
    def dictionary(self) -> np.ndarray:
        run = self._run
        if run.run.kind == RunKind.PREDICT:
            return self.model.dictionary
        loaders = [partial(run.description_again, scan) for scan in self._dictionary_scans]
        learn = partial(steps.fit_dictionary, loaders, run.recipe, run.run.seed)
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
        """Return the features of the usable scans of several whole encode items."""
        with self._run.database.read() as connection:
            spans = rosters.spans(connection, self._fold_id, Stage.ENCODE)
        features = np.empty((len(scans), self._run.recipe.feature_length), np.uint8)
        for first, last in np.searchsorted([scan.position for scan in scans], spans):
            if first < last:
                features[first:last] = self.batch(scans[first:last])
        return features

    @cached_property
    def _dictionary_scans(self) -> list[AnyRow]:
        """The fold's usable training scans, in an order that only their content decides."""
        with self._run.database.read() as connection:
            [(start, stop)] = rosters.spans(connection, self._fold_id, Stage.DICTIONARY)
        scans = [scan for scan in self.members(start, stop) if scan.usable]
        if not scans:
            raise FovealError("every training scan failed")
        return sorted(scans, key=lambda scan: scan.digest)

    @cached_property
    def _dictionary_digest(self) -> str:
        return digest_bytes(self.dictionary.tobytes())

    @cached_property
    def _encoder(self) -> steps.Encoder:
        return steps.Encoder(self.dictionary, self._run.recipe)
