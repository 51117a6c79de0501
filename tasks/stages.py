"""What each stage does with a claimed item."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import Connection

from db import results, rosters
from db.database import AnyRow, Database, lock_store
from db.ledger import Work
from db.states import Level
from db.store import Store
from foveal.evaluation.vote import majority_vote
from foveal.oct import steps
from tasks.artifacts import FoldArtifacts, RunArtifacts

_SCORE_DECIMALS = 6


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
            results.add_model(connection, work, key)

        return Outcome(key, record)

    def vote(self, work: Work) -> Outcome:
        fold, run = self._fold(work.run_id, work.fold_id), self._run(work.run_id).run
        members = fold.members(work.start, work.stop)
        features = fold.features([scan for scan in members if scan.usable])
        scores = iter(steps.classifier_scores(features, fold.model.classifier).astype(float))
        rows = []
        for _, group in groupby(members, lambda scan: scan.volume_id):
            volume = list(group)
            scored = {scan.id: next(scores) for scan in volume if scan.usable}
            if scored:
                rows += _prediction_rows(work, run, volume, scored)
        return Outcome(record=partial(results.add_predictions, rows=rows))


def _prediction_rows(
    work: Work, run: AnyRow, volume: list[AnyRow], scored: dict[int, np.ndarray]
) -> list[dict[str, Any]]:
    """Return a row for each scored scan of one volume, and the voted row."""

    def row(scan: int | None, scores: np.ndarray, winner: int, review: str = "") -> dict[str, Any]:
        return {
            "run_id": run.id,
            "fold_id": work.fold_id,
            "level": Level.SCAN if scan else Level.VOLUME,
            "volume_id": volume[0].volume_id,
            "scan_id": scan,
            "truth": run.label_map.get(volume[0].label),
            "predicted": run.classes[winner],
            "review": review or None,
            "scores": dict(zip(run.classes, scores.round(_SCORE_DECIMALS).tolist(), strict=True)),
        }

    stacked = np.stack(list(scored.values()))
    vote = majority_vote(stacked)
    doubts = ["tied vote"] if vote.tied else []
    if len(scored) < len(volume):
        doubts.append(f"{len(volume) - len(scored)} of {len(volume)} scans failed")
    voted = row(None, stacked.mean(axis=0), vote.winner, "; ".join(doubts))
    return [*(row(scan, scores, int(scores.argmax())) for scan, scores in scored.items()), voted]
