"""Removing from the store what the database no longer refers to, while runs go on.

Whoever is about to rely on a file takes `lock_store` first, and each batch is checked again under
that lock. The cache needs no such care: an artifact removed too early is made again.
"""

import time
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, select

from db import deletion, ownership, readings, runs, services
from db.database import Database, lock_store
from db.states import RunState
from db.store import CACHE, INPUTS, MODELS, Store, StoredFile, input_key
from db.tables import Run, RunScan, Scan, StoredModel, WorkItem
from foveal.errors import InputError
from foveal.saving import PARTIAL

_BATCH = 50
_ABANDONED_SECONDS = 3600


class Collected(NamedTuple):
    files: int
    size: int
    inputs_spared: bool
    """Whether a submission was copying inputs, which nothing refers to yet."""


def collect_garbage(database: Database, store: Store) -> Collected:
    if ownership.is_shared(database, store):
        raise InputError(
            "another database uses this store, or this one is a backup of it, so files that are "
            "needed could be lost. If the other is gone for good, use `foveal gc --take-over`"
        )
    sizes: list[int] = []
    spared = False

    def sweep(folder: str, needed: Callable[[Connection, list[str]], set[str]]) -> None:
        found = {
            key: file for key, file in store.listing(folder).items() if not _in_progress(key, file)
        }
        with database.read() as connection:
            cached = select(WorkItem.artifact).union(select(RunScan.artifact))
            kept = set(connection.scalars(cached)) if folder == CACHE else set()
        keys = sorted(set(found) - kept)
        for start in range(0, len(keys), _BATCH):
            batch = keys[start : start + _BATCH]
            with database.write() as connection:
                lock_store(connection)
                garbage = set(batch) - needed(connection, batch)
                store.remove(garbage)
            sizes.extend(found[key].size for key in garbage)

    def needed_inputs(connection: Connection, keys: list[str]) -> set[str]:
        nonlocal spared
        if services.live_releases(connection, services.Part.SUBMITTER):
            spared = True
            return set(keys)
        digests = select(Scan.digest).where(
            Scan.digest.in_([key.rpartition("/")[2] for key in keys])
        )
        return {input_key(str(digest)) for digest in connection.scalars(digests)}

    sweep(CACHE, lambda *_: set())
    sweep(MODELS, lambda connection, _: _needed_models(connection))
    sweep(INPUTS, needed_inputs)
    with database.write() as connection:
        if not services.live_releases(connection, services.Part.SUBMITTER):
            readings.forget_all(connection)
        deletion.forget_deleted_paths(connection)
        is_idle = not runs.running(connection)
    if is_idle:  # rebuilding a large file would hold up the workers
        database.compact()
    return Collected(len(sizes), sum(sizes), spared)


def _needed_models(connection: Connection) -> set[str]:
    """Those that have a row, and those that an unfinished run adapts."""
    unfinished = connection.scalars(select(Run.recipe).where(Run.state != RunState.DONE))
    bases = {str(recipe.get("base")) for recipe in unfinished}
    return bases | set(connection.scalars(select(StoredModel.artifact)))


def _in_progress(key: str, file: StoredFile) -> bool:
    return key.endswith(PARTIAL) and file.modified > time.time() - _ABANDONED_SECONDS
