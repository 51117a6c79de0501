"""Copying a submission's images into the store, so that no worker needs the submitter's disk."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from db import services
from db.database import Database, lock_store
from db.states import Stage, WorkState
from db.store import Store, description_key, input_key, owner_key
from foveal.errors import FovealError
from foveal.io.scans import Scan, read_copies
from foveal.recipes import Recipe

_HOLD_SECONDS = 600
_REPORT_SECONDS = 10
_REMOTE_THREADS = 16
_CHUNK = 512


@contextmanager
def holding_inputs(database: Database, store: Store) -> Iterator[Callable[[], None]]:
    """Keep `foveal gc` off the inputs during the block, which must call the yielded renewal."""

    def hold(seconds: float = _HOLD_SECONDS) -> None:
        with database.write() as connection:
            lock_store(connection)
            services.report(connection, services.Part.SUBMITTER, seconds)

    with database.read() as connection:
        owner = owner_key(services.site_id(connection))
    if not store.has(owner):
        store.put(owner, b"")
    hold()
    try:
        yield hold
    finally:
        with suppress(FovealError):
            hold(0)


def take_in(
    store: Store, scans: Sequence[Scan], recipe: Recipe, folds: int, renew: Callable[[], None]
) -> list[dict[str, Any]]:
    """Copy what the store lacks, and return each scan's describe item.

    One that is already described needs no task, and neither does one that cannot be read.
    """
    step = recipe.step_digest(Stage.DESCRIBE)
    files = list({scan.digest: scan for scan in scans if scan.digest}.values())
    each = partial(_for_each, threads=0 if store.is_folder else _REMOTE_THREADS, renew=renew)
    keys = {scan.digest: description_key(step, scan.digest) for scan in files}
    described = dict(zip(keys, each("looked up", store.has, list(keys.values())), strict=True))
    copied = each("looked up", store.has, [input_key(str(digest)) for digest in keys])
    missing = [scan for scan, there in zip(files, copied, strict=True) if not there]
    description_bytes, feature_bytes = recipe.stored_bytes()
    store.require_space(
        sum(scan.size for scan in missing)
        + sum(not done for done in described.values()) * description_bytes
        + len(scans) * folds * feature_bytes
    )
    by_file = defaultdict(list)
    for scan in missing:
        by_file[scan.path, scan.box, scan.depth_spacing].append(scan)
    each("copied", partial(_copy, store), list(by_file.values()))

    def item(scan: Scan) -> dict[str, Any]:
        problem = scan.problem
        done = not problem and described[scan.digest]
        state = WorkState.FAILED if problem else WorkState.DONE if done else WorkState.PENDING
        artifact = keys[scan.digest] if done else None
        return {"stage": Stage.DESCRIBE, "state": state, "artifact": artifact, "error": problem}

    return list(map(item, scans))


def _copy(store: Store, scans: list[Scan]) -> None:
    for digest, content in read_copies(scans):
        store.put(input_key(digest), content)


def _for_each(
    verb: str,
    action: Callable[[Any], Any],
    files: list[Any],
    threads: int,
    renew: Callable[[], None],
) -> list[Any]:
    """Return `action`'s results. Threads hide a remote store's round trips."""
    results: list[Any] = []
    due = time.monotonic() + _REPORT_SECONDS
    with ThreadPoolExecutor(threads or 1) as pool:
        for start in range(0, len(files), _CHUNK):
            chunk = files[start : start + _CHUNK]
            for result in pool.map(action, chunk) if threads else map(action, chunk):
                results.append(result)
                if time.monotonic() > due:
                    renew()
                    print(f"{verb}: {len(results):,}/{len(files):,} files", file=sys.stderr)
                    due = time.monotonic() + _REPORT_SECONDS
    return results
