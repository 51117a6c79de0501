"""Finding the files that a manifest means, where its paths name none as they are written."""

import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from foveal.datasets.listing import folder_files, is_clutter
from foveal.datasets.other_files import SUFFIXES
from foveal.errors import InputError

_LABEL_STUDIO = re.compile(r"/data/upload/\d+/[0-9a-f]{8}-|/data/local-files/\?d=")

Steps = tuple[str, ...]


def locate(folder: Path, names: Iterable[str]) -> dict[str, list[Path]]:
    """Return the files that fit each name which, taken from `folder`, names none.

    Other folders are searched only if no name is found where it says. Otherwise a deleted scan
    could be replaced by its namesake.
    """
    wanted = list(dict.fromkeys(names))
    missing = [name for name in wanted if not os.path.lexists(folder / name)]
    fits = _within(folder, missing)
    if len(missing) == len(wanted) and not any(fits.values()):
        fits = _below(folder, missing)
        if not any(fits.values()):
            fits = _beside(folder, missing)
    claims = Counter(paths[0] for paths in fits.values() if len(paths) == 1)
    return {name: paths for name, paths in fits.items() if paths and claims[paths[0]] <= 1}


def _within(folder: Path, names: Sequence[str]) -> dict[str, list[Path]]:
    """Look where each name points, for a file that differs in its suffix or its case."""

    @cache
    def listing(parent: Path) -> dict[str, list[Path]]:
        with suppress(OSError, ValueError):
            return _by_name(parent.iterdir())
        return {}

    paths = {name: folder / name for name in names}
    return {name: listing(path.parent).get(_key(path.name), []) for name, path in paths.items()}


def _below(folder: Path, names: Sequence[str]) -> dict[str, list[Path]]:
    """Look for files whose path from `folder` ends as the name does, or the other way round."""
    try:
        files = [file for file in folder_files(folder) if not is_clutter(file.name)]
    except (InputError, OSError):
        return {}
    by_end: dict[Steps, list[Path]] = defaultdict(list)
    by_whole: dict[Steps, list[Path]] = defaultdict(list)
    for file in files:
        *folders, own = _steps(file.name)
        for name in _names_of(own):
            steps = (*folders, name)
            by_whole[steps].append(file.path)
            for start in range(len(steps)):
                by_end[steps[start:]].append(file.path)

    def fitting(name: str) -> list[Path]:
        steps = _steps(name[upload.end() :] if (upload := _LABEL_STUDIO.match(name)) else name)
        ends = (by_whole.get(steps[start:]) for start in range(len(steps)))
        return by_end.get(steps) or next(filter(None, ends), [])

    return {name: fitting(name) for name in names}


def _beside(folder: Path, names: Sequence[str]) -> dict[str, list[Path]]:
    """A table may have a folder of its own. Then one other folder must hold every file."""
    found = []
    with suppress(OSError):
        for base in (folder.parent, *folder.parent.iterdir()):
            if any(_within(base, names[:1]).values()):
                found.append(_within(base, names))
    whole = [fits for fits in found if all(fits.values())]
    return whole[0] if len(whole) == 1 else {}


def _by_name(paths: Iterable[Path]) -> dict[str, list[Path]]:
    found = defaultdict(list)
    for path in paths:
        for name in _names_of(_key(path.name)):
            found[name].append(path)
    return found


def _names_of(own: str) -> list[str]:
    """Return a scan's name with and without its suffix, and nothing for any other file."""
    suffixes = [suffix for suffix in (*SUFFIXES, ".xml") if own.endswith(suffix)]
    return [own, own.removesuffix(suffixes[0])] if suffixes else []


def _steps(name: str) -> Steps:
    return tuple(_key(step) for step in name.split("/") if step not in ("", ".", ".."))


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
