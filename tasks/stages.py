"""What each stage does with a claimed item."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Connection

from db import ownership, results, rosters, stored_models
from db.database import Database
from db.ledger import Work
from db.measurements import add_measurements
from db.outcomes import run_outcomes
from db.store import Store
from foveal.errors import ScanError
from foveal.evaluation.levels import all_estimates
from foveal.models.urgency import urgency
from foveal.recipes import load_recipe
from tasks.artifacts import FoldArtifacts, RunArtifacts
from tasks.measuring import measured, shows_fluid


class Outcome(NamedTuple):
    artifact: str | None = None
    """The key of what the item made, or of the first of those."""
    record: Callable[[Connection], None] | None = None
    """Stores rows, in the transaction that finishes the item."""
    failure: str | None = None
    """The first cause, if every scan of the item failed."""


class Stages:
    """One method a stage, named after it. None holds a writing transaction while it computes."""

    def __init__(self, database: Database, store: Store) -> None:
        self._database, self._store = database, store
        self._run = lru_cache(16)(partial(RunArtifacts, database, store))
        self._fold = lru_cache(4)(lambda run, fold: FoldArtifacts(self._run(run), fold))

    def describe(self, work: Work) -> Outcome:
        return self._each_scan(work)

    def predict(self, work: Work) -> Outcome:
        return self._each_scan(work)

    def dictionary(self, work: Work) -> Outcome:
        fold = self._fold(work.run_id, work.fold_id)
        _ = fold.dictionary
        return Outcome(fold.dictionary_key)

    def encode(self, work: Work) -> Outcome:
        fold = self._fold(work.run_id, work.fold_id)
        usable = [member for member in fold.members(work.start, work.stop) if member.usable]
        if not usable:
            return Outcome()
        fold.batch(usable)
        return Outcome(fold.batch_key(usable))

    def train(self, work: Work) -> Outcome:
        model = self._fold(work.run_id, work.fold_id).train()
        ownership.stamp_store(self._database, self._store)
        key = self._store.save_model(model)

        def record(connection: Connection) -> None:
            assert work.fold_id
            added = stored_models.add_model(connection, self._store, model, work.run_id)
            stored_models.give_to_fold(connection, added, work.fold_id)

        return Outcome(key, record)

    def vote(self, work: Work) -> Outcome:
        assert work.fold_id
        fold, run = self._fold(work.run_id, work.fold_id), self._run(work.run_id).run
        members = fold.members(work.start, work.stop)
        usable = [member for member in members if member.usable]
        scored = iter(fold.results(usable) if usable else ())
        volumes, measurements = [], []
        for (volume, label), group in groupby(members, lambda m: (m.volume_id, m.volume_label)):
            ours = list(group)
            if outputs := {member.scan.id: next(scored) for member in ours if member.usable}:
                scans = {scan: output.result for scan, output in outputs.items()}
                voted = fold.model.vote(list(scans.values()), failed=len(ours) - len(scans))
                labels = {None: label} | {member.scan.id: member.label for member in ours}
                rows = measured(ours, outputs) if run.segmenter else []
                rank = urgency(voted, fold.model.healthy, any(map(shows_fluid, rows)))
                volumes.append(results.VotedVolume(volume, labels, voted, scans, rank))
                measurements += rows

        def record(connection: Connection) -> None:
            assert work.fold_id
            results.add_predictions(connection, run, work.fold_id, volumes)
            if measurements:
                add_measurements(connection, run.id, measurements)

        return Outcome(record=record)

    def metrics(self, work: Work) -> Outcome:
        run = self._run(work.run_id).run
        with self._database.read() as connection:
            levels = {str(level): found for level, found in run_outcomes(connection, run).items()}
        metrics = all_estimates(levels, load_recipe(run.recipe).healthy_class(run.classes))
        return Outcome(record=partial(results.add_metrics, run=run.id, metrics=metrics))

    def _each_scan(self, work: Work) -> Outcome:
        with self._database.read() as connection:
            scans = rosters.pending_scans(connection, work.run_id, work.start, work.stop)
        run, outcomes = self._run(work.run_id), {}
        for position, scan in scans.items():
            try:
                run.artifact(scan)
                outcomes[position] = rosters.done(run.key(scan))
            except ScanError as error:
                outcomes[position] = rosters.failed(str(error))
            except Exception as error:
                # OpenCV has an error of its own for this.
                if not isinstance(error, MemoryError) and "Insufficient memory" not in str(error):
                    raise
                outcomes[position] = rosters.failed("a worker had too little memory for it")
        record = partial(rosters.record_outcomes, run=work.run_id, outcomes=outcomes)
        artifact, failure = rosters.span_outcome(outcomes.values())
        return Outcome(artifact, record, failure)
