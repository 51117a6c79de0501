"""Copying a submission's images into the store, so that no worker needs the submitter's disk."""

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeVar

from db import ownership, rosters, services
from db.database import lock_store
from db.rosters import ScanOutcome
from db.states import WorkState
from db.store import input_key, scan_key
from foveal.datasets.catalogue import Catalogue, read_catalogue, read_loose_files
from foveal.errors import FovealError, Unreachable
from foveal.io.copies import picture_of
from foveal.io.files import File
from foveal.io.picture import Picture
from foveal.io.scans import Scan, read_copies, read_picture
from foveal.progress import Progress, Report, silent
from orchestrator.service.site import Site
from orchestrator.service.spreading import Spread, Spreader

_HOLD_SECONDS, _RENEW_SECONDS = 600, 10
_REMOTE_THREADS = 16
_CHUNK = 512
_PENDING = ScanOutcome(WorkState.PENDING)
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class Intake:
    """Once it has stored anything, and until it is left, `foveal gc` leaves all inputs alone."""

    def __init__(self, site: Site, report: Report = silent, workers: Spread | None = None) -> None:
        self._database, self._store, self._report = site.database, site.store, report
        self._renewal_due = 0.0
        with self._database.read() as connection:
            key = services.site_id(connection)
        self._spreader = Spreader(key, site.settings.store_url, workers, self.hold)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._renewal_due:
            with suppress(FovealError):
                self._hold(0)

    def catalogue(
        self,
        data: Path,
        columns: Sequence[str],
        labelled: bool = True,
        classes: Collection[str] = (),
        within: Sequence[Path] | None = None,
    ) -> Catalogue:
        """Large data is read by other processes, which store each copy as they go."""
        return read_catalogue(
            data,
            labelled,
            self._report,
            columns=columns,
            classes=classes,
            helper=self._spreader,
            within=within,
        )

    def loose_catalogue(self, root: Path, files: Sequence[File], by_patient: bool) -> Catalogue:
        return read_loose_files(root, files, by_patient, self._spreader)

    def picture(self, scan: Scan) -> Picture:
        """Return a readable scan's picture, without decoding its whole stack again."""
        is_stored = scan.digest in self._spreader.stored or not scan.file
        content = self._store.get(input_key(str(scan.digest))) if is_stored else None
        return picture_of(content, scan.geometry) if content else read_picture(scan)

    def hold(self) -> None:
        """Call this before storing, and often from then on."""
        if not self._renewal_due:
            ownership.stamp_store(self._database, self._store)
            self._hold(_HOLD_SECONDS)
        elif time.monotonic() > self._renewal_due:
            with suppress(Unreachable):  # the last hold lasts a good while yet
                self._hold(_HOLD_SECONDS)

    def outcomes(self, scans: Sequence[Scan], maker: str) -> list[ScanOutcome]:
        """Return what is known of each scan before any task: unreadable, cached, or pending."""

        def outcome(scan: Scan) -> ScanOutcome:
            if scan.problem:
                return rosters.failed(scan.problem)
            if self._spreader.stored.get(str(scan.digest)):
                return _PENDING
            key = scan_key(maker, scan.digest, scan.geometry)
            return rosters.done(key) if self._store.has(key) else _PENDING

        return self._for_each("checking the cache", outcome, scans)

    def copy(self, scans: Sequence[Scan], more_bytes: int) -> None:
        """Copy what the store lacks, if there is room for it and for `more_bytes`."""
        self.hold()
        done = self._spreader.stored
        readable = list({s.digest: s for s in scans if s.digest and s.digest not in done}.values())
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
                self.hold()
                results += map(action, chunk) if self._store.is_folder else pool.map(action, chunk)
                self._report(Progress(step, len(results), len(items)))
        return results
