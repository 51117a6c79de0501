"""Copying a submission's images into the store, so that no worker needs the submitter's disk."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from db import services
from db.database import Database, lock_store
from db.states import Stage, WorkState
from db.store import Store, description_key, input_key, owner_key
from foveal.digest import digest_bytes
from foveal.errors import FovealError, InputError, ScanError
from foveal.io.catalogue import Scan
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
    described = each("looked up", lambda scan: store.has(keys[scan.digest]), files)
    copied = each("looked up", lambda scan: store.has(input_key(str(scan.digest))), files)
    missing = [scan for scan in files if not copied[scan.digest]]
    description_bytes, feature_bytes = recipe.stored_bytes()
    store.require_space(
        sum(scan.size for scan in missing)
        + sum(not done for done in described.values()) * description_bytes
        + len(scans) * folds * feature_bytes
    )
    problems = each("copied", partial(_copy, store), missing)

    def item(scan: Scan) -> dict[str, Any]:
        problem = scan.problem or problems.get(scan.digest)
        done = not problem and described[scan.digest]
        state = WorkState.FAILED if problem else WorkState.DONE if done else WorkState.PENDING
        artifact = keys[scan.digest] if done else None
        return {"stage": Stage.DESCRIBE, "state": state, "artifact": artifact, "error": problem}

    return list(map(item, scans))


def _copy(store: Store, scan: Scan) -> str | None:
    """Return why the scan fails, if it does."""
    from foveal.io.scrub import pixels_only

    content = b""
    with suppress(OSError):
        content = scan.path.read_bytes()
    if digest_bytes(content) != scan.digest:
        raise InputError(f"{scan.path} changed while it was being submitted: submit again")
    try:
        store.put(input_key(scan.digest), pixels_only(content))
    except ScanError as error:
        return str(error)
    return None


def _for_each(
    verb: str,
    action: Callable[[Scan], Any],
    files: list[Scan],
    threads: int,
    renew: Callable[[], None],
) -> dict[str | None, Any]:
    """Return `action`'s result by digest. Threads hide a remote store's round trips."""
    results: list[Any] = []
    due = time.monotonic() + _REPORT_SECONDS
    with ThreadPoolExecutor(threads or 1) as pool:
        for start in range(0, len(files), _CHUNK):
            chunk = files[start : start + _CHUNK]
            results += pool.map(action, chunk) if threads else map(action, chunk)
            if time.monotonic() > due:
                renew()
                print(f"{verb}: {len(results):,}/{len(files):,} files", file=sys.stderr)
                due = time.monotonic() + _REPORT_SECONDS
    return {scan.digest: result for scan, result in zip(files, results, strict=True)}
