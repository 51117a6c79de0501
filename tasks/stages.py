"""What each stage does with a claimed item."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Connection

from db import results, rosters
from db.database import Database, lock_store
from db.ledger import Work
from db.store import Store
from tasks.artifacts import FoldArtifacts, RunArtifacts
from tasks.predictions import volume_rows


class Outcome(NamedTuple):
    artifact: str | None = None
    record: Callable[[Connection], None] | None = None
    """Stores rows, in the transaction that marks the item done."""


class Stages:
    """One method a stage, named after it. None holds a transaction while it computes."""

    def __init__(self, database: Database, store: Store) -> None:
        self._database, self._store = database, store
        self._run = lru_cache(16)(partial(RunArtifacts, database, store))
        self._fold = lru_cache(4)(lambda run, fold: FoldArtifacts(self._run(run), fold))

    def describe(self, work: Work) -> Outcome:
        with self._database.read() as connection:
            scan = rosters.scan(connection, work.scan_id)
        run = self._run(work.run_id)
        run.description(scan)
        return Outcome(run.description_key(scan))

    def dictionary(self, work: Work) -> Outcome:
        fold = self._fold(work.run_id, work.fold_id)
        _ = fold.dictionary
        return Outcome(fold.dictionary_key)

    def encode(self, work: Work) -> Outcome:
        fold = self._fold(work.run_id, work.fold_id)
        scans = [scan for scan in fold.members(work.start, work.stop) if scan.usable]
        if not scans:
            return Outcome()
        fold.batch(scans)
        return Outcome(fold.batch_key(scans))

    def train(self, work: Work) -> Outcome:
        model = self._fold(work.run_id, work.fold_id).train()
        key = self._store.save_model(model)

        def record(connection: Connection) -> None:
            lock_store(connection)
            if not self._store.has(key):  # `foveal gc` came by before there was a row for it
                self._store.save_model(model)
            results.add_model(connection, work, key, model.method.details(model.classifier))

        return Outcome(key, record)

    def vote(self, work: Work) -> Outcome:
        fold, run = self._fold(work.run_id, work.fold_id), self._run(work.run_id).run
        members = fold.members(work.start, work.stop)
        usable = [scan for scan in members if scan.usable]
        if not usable:
            return Outcome()
        judged, rows, start = fold.model.judge(fold.features(usable)), [], 0
        for volume, group in groupby(members, lambda scan: scan.volume_id):
            scans = list(group)
            done = [scan.id for scan in scans if scan.usable]
            if done:
                place = {"run_id": run.id, "fold_id": work.fold_id, "volume_id": volume}
                place["truth"] = run.label_map.get(scans[0].label)
                ours = judged.subset(slice(start, start := start + len(done)))
                rows += [place | row for row in volume_rows(fold.model, done, ours, len(scans))]
        return Outcome(record=partial(results.add_predictions, rows=rows))
