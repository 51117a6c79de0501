"""A run's intermediate results, each loaded from the store or else made from the one before it.

So a damaged or deleted artifact costs time, never a run.
"""

import tempfile
from collections.abc import Iterator, Sequence
from functools import cached_property, partial

import numpy as np

from db import rosters, runs, services
from db.database import Database
from db.inputs import StoredScan, load_picture
from db.rosters import FoldItem, Member
from db.states import Role, RunKind, Stage
from db.store import Damaged, Store, cache_key, owner_key, result_maker, salted, scan_key
from foveal.digest import digest_bytes
from foveal.errors import FovealError, ScanError, Unreachable
from foveal.io.arrays import Arrays, arrays_to_bytes, stack
from foveal.io.kinds import require_kind
from foveal.models.adaptation import starting_point
from foveal.models.model import Model
from foveal.models.protocols import FittedState, LearnsDictionary, Trainable, Training
from foveal.models.recipe import TrainableRecipe
from foveal.models.training import numbered, train_model
from foveal.recipes import load_recipe
from tasks.measuring import ScanOutput, segmentation_part

_MAX_BYTES_IN_MEMORY = 2**30
_DESCRIPTIONS_AT_ONCE = 32


class RunArtifacts:
    """What a run makes of each scan: its result if the run predicts, else its description."""

    def __init__(self, database: Database, store: Store, run_id: int) -> None:
        self.database, self.store = database, store
        with database.read() as connection:
            self.run = runs.find_run(connection, run_id)
            site = services.site_id(connection)
        if not store.has(owner_key(site)):
            raise Unreachable("a worker's FOVEAL_STORE_URL is not the store that the run went to")
        self.predicts = self.run.kind == RunKind.PREDICT
        self._recipe = load_recipe(self.run.recipe)

    @cached_property
    def model(self) -> Model:
        """The model that a run predicts with."""
        return self.store.load_model(self._model_key).limited_to(self.run.classes)

    @cached_property
    def starting_point(self) -> Arrays:
        """The dictionary of the model that a run adapts; else empty."""
        return starting_point(self.store.load_model(self.recipe.base)) if self.recipe.base else {}

    @property
    def recipe(self) -> TrainableRecipe:
        """The recipe that a run trains."""
        assert isinstance(self._recipe, TrainableRecipe)
        return self._recipe

    @cached_property
    def maker(self) -> str:
        """Names what makes a scan's artifact."""
        run = self.run
        if not self.predicts:
            return salted(self.recipe.step_digest(Stage.DESCRIBE), run.salt)
        return salted(result_maker(self._model_key, run.classes, run.segmenter), run.salt)

    def key(self, scan: StoredScan) -> str:
        return scan_key(self.maker, scan.digest, scan.geometry)

    def artifact(self, scan: StoredScan) -> Arrays:
        """Raises `ScanError` if the scan cannot be used."""
        return self.store.cached(self.key(scan), partial(self._make, scan))

    def artifact_again(self, scan: StoredScan) -> Arrays:
        """As `artifact`, for a scan that the run has already counted on."""
        try:
            return self.artifact(scan)
        except ScanError as error:
            raise FovealError(f"{scan.path} is no longer in the cache, and {error}") from None

    @cached_property
    def _method(self) -> Trainable:
        return self.recipe.build(FittedState(dictionary=self.starting_point))

    @cached_property
    def _model_key(self) -> str:
        with self.database.read() as connection:
            return rosters.fold_model(connection, self.run.id)

    def _make(self, scan: StoredScan) -> Arrays:
        picture = load_picture(self.store, scan)
        require_kind(picture, self._recipe.KIND)
        if not self.predicts:
            return self._method.describe(picture)
        [result] = self.model.predict([picture])
        return result.to_arrays() | (
            segmentation_part(picture, result) if self.run.segmenter else {}
        )


class FoldArtifacts:
    """A fold's dictionary, features, model and results."""

    def __init__(self, run: RunArtifacts, fold_id: int) -> None:
        self._run, self._fold_id = run, fold_id

    @cached_property
    def model(self) -> Model:
        """The model that the fold was given, or has finished training."""
        if self._run.predicts:
            return self._run.model
        with self._run.database.read() as connection:
            key = rosters.fold_model(connection, self._run.run.id, self._fold_id)
        try:
            return self._run.store.load_model(key)
        except Damaged:
            model = self.train()
            self._run.store.save_model(model)
            return model

    def train(self) -> Model:
        run, members = self._run.run, self._training_members()
        labels = [run.label_map[str(member.label)] for member in members]
        missing = sorted(set(run.label_map.values()) - set(labels))
        if missing and (run.kind == RunKind.TRAIN or len(set(labels)) < 2):
            raise FovealError(f"every training scan of class '{missing[0]}' failed")
        training = Training(
            self._features(members),
            np.array([run.classes.index(label) for label in labels]),
            numbered([member.group for member in members]),
            numbered([member.volume_id for member in members]),
            tuple(run.classes),
            run.seed,
            run.positive,
        )
        return train_model(self._run.recipe, self.dictionary, training)

    def results(self, members: Sequence[Member]) -> list[ScanOutput]:
        """Return the results of usable test scans."""
        if self._run.predicts:
            return [ScanOutput.of(self._run.artifact_again(m.scan)) for m in members]
        return list(map(ScanOutput, self.model.predict_encoded(self._features(members))))

    @cached_property
    def dictionary_key(self) -> str:
        # Once it is recorded, no worker need read the whole roster to name it.
        return self._item(Stage.DICTIONARY).artifact or self._key(
            Stage.DICTIONARY, self._dictionary_scans(), self._run.run.seed
        )

    @cached_property
    def dictionary(self) -> Arrays:
        run, method = self._run, self._run.recipe.build()
        if not isinstance(method, LearnsDictionary):
            return run.starting_point

        def learn() -> Arrays:
            loaders = [partial(run.artifact_again, scan) for scan in self._dictionary_scans()]
            return method.fit_dictionary(loaders, run.run.seed)

        return run.store.cached(self.dictionary_key, learn)

    def members(self, start: int, stop: int) -> list[Member]:
        with self._run.database.read() as connection:
            return rosters.members(connection, self._run.run.id, self._fold_id, start, stop)

    def batch_key(self, members: Sequence[Member]) -> str:
        scans = [member.scan for member in members]
        return self._key(Stage.ENCODE, scans, self._dictionary_digest, members[0].role)

    def batch(self, members: Sequence[Member]) -> Arrays:
        """Return the features of one encode item's usable scans."""

        def encode() -> Arrays:
            descriptions = (self._run.artifact_again(member.scan) for member in members)
            return self._encoder.features(descriptions, members[0].role == Role.TRAIN)

        return self._run.store.cached(self.batch_key(members), encode)

    def _features(self, members: Sequence[Member]) -> Arrays:
        """Return the features of usable scans; if many, on disk."""
        features: Arrays = {}
        for rows, batch in self._batches(members):
            for name, values in batch.items():
                if name not in features:
                    features[name] = _room_for(len(members), values[0])
                features[name][rows] = values
        return features

    def _batches(self, members: Sequence[Member]) -> Iterator[tuple[slice, Arrays]]:
        """With a dictionary, `members` must be those of whole encode items."""
        if not self._run.recipe.has_dictionary:
            for start in range(0, len(members), _DESCRIPTIONS_AT_ONCE):
                rows = slice(start, start + _DESCRIPTIONS_AT_ONCE)
                yield rows, stack([self._run.artifact_again(m.scan) for m in members[rows]])
            return
        positions = [member.position for member in members]
        with self._run.database.read() as connection:
            span = positions[0], positions[-1] + 1
            items = rosters.fold_items(connection, self._fold_id, Stage.ENCODE, *span)
        for first, last in np.searchsorted(positions, [(i.start, i.stop) for i in items]):
            if first < last:
                yield slice(first, last), self.batch(members[first:last])

    def _key(self, step: Stage, scans: Sequence[StoredScan], *inputs: object) -> str:
        """Name what `step` makes of the descriptions of `scans`, and of other `inputs`."""
        return cache_key(self._run.recipe.step_digest(step), [*inputs, *map(self._run.key, scans)])

    def _item(self, stage: Stage) -> FoldItem:
        with self._run.database.read() as connection:
            return rosters.fold_items(connection, self._fold_id, stage)[0]

    def _training_members(self) -> list[Member]:
        item = self._item(Stage.TRAIN)
        if usable := [member for member in self.members(item.start, item.stop) if member.usable]:
            return usable
        raise FovealError("every training scan failed")

    def _dictionary_scans(self) -> list[StoredScan]:
        """Return the training scans in an order that only their content decides."""
        scans = (member.scan for member in self._training_members())
        return sorted(scans, key=lambda s: (s.source_digest, s.digest[len(s.source_digest) :]))

    @cached_property
    def _dictionary_digest(self) -> str:
        return digest_bytes(arrays_to_bytes(self.dictionary))

    @cached_property
    def _encoder(self) -> Trainable:
        return self._run.recipe.build(FittedState(dictionary=self.dictionary))


def _room_for(count: int, row: np.ndarray) -> np.ndarray:
    shape = count, *row.shape
    if count * row.nbytes <= _MAX_BYTES_IN_MEMORY:
        return np.empty(shape, row.dtype)
    with tempfile.TemporaryFile() as file:
        return np.asarray(np.memmap(file, row.dtype, "w+", shape=shape))
