"""Reading a batch of a submission's files in another process: the request, and the reply."""

import json
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from db.store import Store, input_key
from foveal.datasets.contents import (
    Contents,
    Wanted,
    contents_from_json,
    contents_to_json,
    read_contents,
)
from foveal.io.files import File, Version
from foveal.io.geometry import Box, Geometry
from foveal.io.scans import Scan

Batch = dict[int, tuple[Wanted, Version]]
"""By each file's index among all."""


class Reply(NamedTuple):
    contents: list[Contents | None]
    """None for a file that is missing or another one there."""
    all_new: bool
    """Whether the store had none of the copies before."""


def request_for(batch: Batch) -> str:
    return json.dumps(
        [
            [
                str(file.path),
                file.name,
                file.member and [file.member[0].filename, file.member[1].filename],
                box,
                geometry and geometry.to_json(),
                version,
            ]
            for (file, box, geometry), version in batch.values()
        ]
    )


def read_batch(request: str, key: str, store: Store | None) -> str:
    """Read the files, put their copies in `store`, and return all else that was found."""
    all_new = True

    def keep(scan: Scan) -> Scan:
        nonlocal all_new
        if store and scan.digest and scan.copy:
            if store.has(name := input_key(scan.digest)):
                all_new = False
            else:
                store.put(name, scan.copy)
        return replace(scan, copy=None)

    found = []
    for path, name, member, box, geometry, version in json.loads(request):
        file = File(Path(path), name, member and _member(*member))
        placed = None if geometry is None else Geometry.from_json(geometry)
        is_same = file.version() == Version(*version)
        wanted = Wanted(file, box and Box(*box), placed)
        found.append(contents_to_json(read_contents(wanted, key, keep)) if is_same else None)
    return json.dumps([found, all_new])


def reply_of(result: str, files: Sequence[File]) -> Reply:
    found, all_new = json.loads(result)
    pairs = zip(found, files, strict=True)
    return Reply(
        [contents_from_json(each, file) if each else None for each, file in pairs], all_new
    )


def _member(archive: str, name: str) -> tuple[zipfile.ZipFile, zipfile.ZipInfo] | None:
    try:
        opened = _archive(archive, Path(archive).stat().st_mtime_ns)
        return opened, opened.getinfo(name)
    except (OSError, KeyError, zipfile.BadZipFile):
        return None


@lru_cache(1)
def _archive(path: str, _modified: int) -> zipfile.ZipFile:
    """Kept open, as reading a large one's index takes longer than a batch."""
    return zipfile.ZipFile(path)
