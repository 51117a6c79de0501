"""Watching a folder, and predicting what arrives in it once that is whole."""

import os
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from posixpath import dirname
from typing import NamedTuple

from sqlalchemy import Connection

from db import inbox, runs
from db.datasets import NewDataset
from db.inbox import Seen
from foveal.datasets.catalogue import Catalogue
from foveal.datasets.listing import archive_files, folder_files
from foveal.errors import InputError
from foveal.io.files import File
from orchestrator.service.intake import Intake
from orchestrator.service.launch import Launch
from orchestrator.service.requests import Predict
from orchestrator.service.site import Site
from orchestrator.service.submit import Predictor

_PATIENCE = 6  # times the quiet that is asked of a sound file, before a damaged one counts as such
_LONGEST_PAUSE = 2


class Refused(NamedTuple):
    """Something arrived that cannot be used."""

    cause: str


class Inbox:
    """A folder's files are taken once none of them has changed for `settle` seconds."""

    def __init__(self, site: Site, request: Predict, settle: float, by_patient: bool) -> None:
        self._site, self._request, self._settle, self._by_patient = (
            site,
            request,
            settle,
            by_patient,
        )
        self._root = request.data.resolve()
        if not self._root.is_dir():
            raise InputError(f"{request.data} is no folder")
        Predictor(site, request)
        self._states: dict[str, tuple[dict[str, str], float]] = {}
        """By folder: its files' versions, and since when they have been so."""
        self._doubtful: set[str] = set()
        with site.database.read() as connection:
            self._seen = inbox.seen_files(connection, inbox.find_inbox(connection, str(self._root)))

    def watch(self, launch: Launch, once: bool = False) -> Iterator[int | Refused]:
        """Yield each run when it has ended. With `once`, stop when nothing is left to wait for."""
        with self._site.database.write() as connection:
            unfinished = runs.take_up(connection, inbox.find_inbox(connection, str(self._root)))
        yield from self._finished(launch, unfinished)
        while True:
            began = time.monotonic()
            ready, waiting = self._look()
            pause = max(min(self._settle / 4, _LONGEST_PAUSE), 5 * (time.monotonic() - began), 0.05)
            if ready:
                yield from self._take(launch, ready)
            elif once and not waiting:
                return
            launch.look_after_cluster()
            time.sleep(pause)

    def _look(self) -> tuple[list[str], bool]:
        """Return the folders with news that have settled, and whether any other has news."""
        now, found = time.monotonic(), defaultdict[str, dict[str, str]](dict)
        try:
            files = folder_files(self._root)
        except FileNotFoundError:  # something was moved while it was being listed
            return [], True
        for file in files:
            with suppress(OSError, UnicodeEncodeError):
                details, _ = file.path.stat(), file.name.encode()
                found[dirname(file.name)][file.name] = f"{details.st_size} {details.st_mtime_ns}"
        states, ready = {}, []
        for folder, versions in found.items():
            if any(self._is_new(name, version) for name, version in versions.items()):
                before, since = self._states.get(folder, ({}, now))
                if before != versions:
                    since = now
                    self._doubtful.discard(folder)
                states[folder] = versions, since
                if now - since >= self._settle * (_PATIENCE if folder in self._doubtful else 1):
                    ready.append(folder)
        self._states = states
        return ready, len(states) > len(ready)

    def _is_new(self, name: str, version: str) -> bool:
        return name not in self._seen or self._seen[name].version != version

    def _take(self, launch: Launch, folders: Sequence[str]) -> Iterator[int | Refused]:
        versions = {
            name: version
            for folder in folders
            for name, version in self._states[folder][0].items()
            # A new slice may belong to older ones beside it.
            if self._is_new(name, version) or not self._seen[name].is_whole
        }
        with Intake(self._site, workers=launch.readers) as intake:
            try:
                files = [each for name in versions for each in self._unpacked(name)]
                catalogue = intake.loose_catalogue(self._root, files, self._by_patient)
                if self._put_off(catalogue, folders):
                    return
                started = self._store(catalogue, versions, intake)
            except InputError as error:
                yield from self._refuse(launch, folders, versions, error)
                return
        yield from self._finished(launch, started)

    def _unpacked(self, name: str) -> list[File]:
        path = self._root / name
        if path.suffix.lower() != ".zip":
            return [File(path, name)]
        return [replace(file, name=f"{name}/{file.name}") for file in archive_files(path)[1]]

    def _put_off(self, catalogue: Catalogue, folders: Sequence[str]) -> bool:
        """A file that cannot be read may still be being written, by a sender that has stalled."""
        damaged = {self._folder_of(scan.path) for scan in catalogue.scans if scan.problem}
        newly = damaged.intersection(folders) - self._doubtful
        self._doubtful |= newly
        return bool(newly)

    def _folder_of(self, path: Path) -> str:
        return dirname(os.path.relpath(path, self._root))

    def _store(self, catalogue: Catalogue, versions: dict[str, str], intake: Intake) -> list[int]:
        with self._site.database.read() as connection:
            dataset = inbox.find_inbox(connection, str(self._root))
            by_content = {v.content or v.name: v for v in catalogue.volumes}
            fresh = [v for v in by_content.values() if not inbox.holds(connection, dataset, v)]
        in_parts = {
            scan.path
            for volume in catalogue.volumes
            for scan in volume.scans
            if scan.problem or (scan.frame is None and scan.path.parent != self._root)
        }
        seen = {
            name: Seen(
                version, self._root / name not in in_parts and not name.lower().endswith(".xml")
            )
            for name, version in versions.items()
        }
        if not fresh:
            self._note(seen)
            return []
        new = NewDataset(replace(catalogue, volumes=fresh))

        def register(connection: Connection) -> tuple[int, list[int]]:
            dataset = inbox.open_inbox(connection, str(self._root))
            inbox.note_files(connection, dataset, seen)
            return dataset, inbox.append(connection, dataset, new)

        predictor = Predictor(
            self._site, self._request
        )  # its name may have passed to a newer model
        started = predictor.store(new.catalogue, intake, register, new.audit["findings"])
        self._seen |= seen
        return started

    def _refuse(
        self, launch: Launch, folders: Sequence[str], versions: dict[str, str], error: InputError
    ) -> Iterator[int | Refused]:
        """Find what is to blame, so that it holds up nothing else."""
        if len(folders) > 1:
            for folder in folders:
                yield from self._take(launch, [folder])
        elif folders[0] not in self._doubtful:
            self._doubtful.add(folders[0])
        elif blamed := {n: v for n, v in versions.items() if str(self._root / n) in str(error)}:
            self._note({name: Seen(version, True) for name, version in blamed.items()})
            yield Refused(str(error))
        else:
            raise error

    def _note(self, seen: dict[str, Seen]) -> None:
        with self._site.database.write() as connection:
            inbox.note_files(connection, inbox.open_inbox(connection, str(self._root)), seen)
        self._seen |= seen

    def _finished(self, launch: Launch, started: list[int]) -> Iterator[int]:
        if started:
            launch.take_on(started)
            for _ in launch.watch():
                pass
        yield from started
