"""Copying a submission's images into the store, so that no worker needs the submitter's disk."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Self, TypeVar

from db import rosters, services
from db.database import lock_store
from db.rosters import ScanOutcome
from db.states import WorkState
from db.store import input_key, owner_key, scan_key
from foveal.errors import FovealError
from foveal.io.scans import Scan, read_copies
from foveal.progress import Progress, Report, silent
from orchestrator.service.site import Site

_HOLD_SECONDS, _RENEW_SECONDS = 600, 10
_REMOTE_THREADS = 16
_CHUNK = 512
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class Intake:
    """While it is entered, `foveal gc` leaves all inputs alone, as no row refers to new ones."""

    def __init__(self, site: Site, report: Report = silent) -> None:
        self._database, self._store, self._report = site.database, site.store, report
        self._renewal_due = 0.0

    def __enter__(self) -> Self:
        with self._database.read() as connection:
            owner = owner_key(services.site_id(connection))
        if not self._store.has(owner):
            self._store.put(owner, b"")
        self._hold(_HOLD_SECONDS)
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(FovealError):
            self._hold(0)

    def outcomes(self, scans: Sequence[Scan], maker: str) -> list[ScanOutcome]:
        """Return what is known of each scan before any task: unreadable, cached, or pending."""

        def outcome(scan: Scan) -> ScanOutcome:
            if scan.problem:
                return rosters.failed(scan.problem)
            key = scan_key(maker, scan.digest, scan.geometry)
            return rosters.done(key) if self._store.has(key) else ScanOutcome(WorkState.PENDING)

        return self._for_each("checking the cache", outcome, scans)

    def copy(self, scans: Sequence[Scan], more_bytes: int) -> None:
        """Copy what the store lacks, if there is room for it and for `more_bytes`."""
        readable = list({scan.digest: scan for scan in scans if scan.digest}.values())
        keys = [input_key(str(scan.digest)) for scan in readable]
        stored = self._for_each("checking the store", self._store.has, keys)
        missing = [scan for scan, there in zip(readable, stored, strict=True) if not there]
        self._store.require_space(sum(scan.size for scan in missing) + more_bytes)
        by_file = defaultdict(list)
        for scan in missing:
            by_file[scan.path].append(scan)
        self._for_each("copying", self._copy_file, list(by_file.values()))

    def _copy_file(self, scans: list[Scan]) -> None:
        for digest, content in read_copies(scans):
            self._store.put(input_key(digest), content)

    def _hold(self, seconds: float) -> None:
        with self._database.write() as connection:
            lock_store(connection)
            services.report(connection, services.Part.SUBMITTER, seconds)
        self._renewal_due = time.monotonic() + _RENEW_SECONDS

    def _for_each(
        self, step: str, action: Callable[[_Item], _Result], items: Sequence[_Item]
    ) -> list[_Result]:
        """Return `action`'s results. Threads hide a remote store's round trips."""
        results: list[_Result] = []
        with ThreadPoolExecutor(_REMOTE_THREADS) as pool:
            for start in range(0, len(items), _CHUNK):
                chunk = items[start : start + _CHUNK]
                for result in (
                    map(action, chunk) if self._store.is_folder else pool.map(action, chunk)
                ):
                    results.append(result)
                    self._report(Progress(step, len(results), len(items)))
                    if time.monotonic() > self._renewal_due:
                        self._hold(_HOLD_SECONDS)
        return results
