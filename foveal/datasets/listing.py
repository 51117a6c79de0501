"""Listing the files of a folder or a zip archive, in natural order and within the limits."""

import logging
import os
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from foveal.errors import InputError
from foveal.io import remote
from foveal.io.files import File, Version
from foveal.io.limits import MAX_FILES, MAX_UNPACKED_BYTES, MAX_ZIP_RATIO

logging.getLogger("bs4.dammit").disabled = True

_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini", "$recycle.bin", "@eadir"}
_MAX_DEPTH = 64
_UTF8_NAME = 0x800


def is_clutter(name: str) -> bool:
    """Say whether a relative path is, or lies in, something that a system or an editor left."""
    return any(part.startswith(".") or part.lower() in _CLUTTER for part in name.split("/"))


def is_a_folder(path: Path) -> bool:
    if not (key := remote.key_of(path)):
        return path.is_dir()
    with remote.reaching(key) as files:
        return bool(files.isdir(key))


def folder_files(root: Path, deep: bool = True) -> list[File]:
    """Return the files under `root` in natural order. A folder of clutter stands as one file."""
    if key := remote.key_of(root):
        files = _objects(root, key, deep)
    elif deep:
        files = list(islice(_walk(root, "", ()), MAX_FILES + 1))
    else:
        files = [File(path, path.name) for path in root.iterdir()]
    _check_count(root, len(files))
    return files


def archive_files(path: Path) -> tuple[Path, list[File]]:
    """Return a zip archive's root and its files in natural order.

    The root is the one folder that holds everything, if there is one: what the user zipped.
    """
    archive = open_archive(path)
    members = {}
    for member in archive.infolist():
        name = _name_of(member).replace("\\", "/")
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if ".." in parts or re.match(r"/|[A-Za-z]:/", name):
            raise InputError(f"{path}: the entry {name} points outside the archive")
        if parts in members:
            raise InputError(f"{path} holds two entries called {name}")
        if parts and not name.endswith("/"):
            members[parts] = member
    tops = {parts[:1] if parts[1:] else () for parts in members if not is_clutter("/".join(parts))}
    top = tops.pop() if len(tops) == 1 else ()
    files = []
    for parts in sorted(members, key=lambda parts: [_natural(part) for part in parts]):
        name = "/".join(parts[len(top) :] if parts[: len(top)] == top else parts)
        files.append(File(path.joinpath(*parts), name, (archive, members[parts])))
    return path.joinpath(*top), files


def open_archive(path: Path) -> zipfile.ZipFile:
    """Open a zip archive, unless it is damaged or would unpack to more than data does."""
    try:
        archive = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise InputError(f"{path} is damaged or truncated") from None
    _check_count(path, len(archive.infolist()))
    unpacked = sum(member.file_size for member in archive.infolist())
    if unpacked > max(MAX_ZIP_RATIO * path.stat().st_size, MAX_UNPACKED_BYTES // 4):
        raise InputError(f"{path} unpacks to over the limit of {MAX_ZIP_RATIO} times its size")
    return archive


def decoded(content: bytes, code_page: str) -> str:
    """Return Unicode text as it is, and any other as of the Windows `code_page`."""
    from bs4.dammit import UnicodeDammit

    return UnicodeDammit(content, user_encodings=["utf-8", code_page]).unicode_markup or ""


def _name_of(member: zipfile.ZipInfo) -> str:
    """Without its flag, a name is UTF-8 from a Mac, or in the code page of Windows Explorer."""
    if member.flag_bits & _UTF8_NAME or member.filename.isascii():
        return member.filename
    # zipfile has taken it for cp437, unless a later field gave it in Unicode.
    with suppress(UnicodeEncodeError):
        return decoded(member.filename.encode("cp437"), "cp850")
    return member.filename


def _check_count(root: Path, count: int) -> None:
    if count > MAX_FILES:
        raise InputError(f"{root} holds over the limit of {MAX_FILES:,} files")


def _objects(root: Path, key: str, deep: bool) -> list[File]:
    with remote.reaching(key) as files:
        found = files.find(key, maxdepth=None if deep else 1, detail=True)
    names = {path.removeprefix(f"{key}/"): details for path, details in found.items()}
    return [
        File(root / name, name, listed=Version.of_object(names[name]))
        for name in sorted(names, key=lambda name: [_natural(part) for part in name.split("/")])
        if name and not name.endswith("/")
    ]


def _walk(folder: Path, prefix: str, above: tuple[Path, ...]) -> Iterator[File]:
    real = folder.resolve()
    if real in above:
        raise InputError(f"{folder} links to a folder that contains it")
    if len(above) > _MAX_DEPTH:
        raise InputError(f"{folder} is nested too deep")
    with os.scandir(folder) as listing:
        children = sorted(listing, key=lambda child: _natural(child.name))
    for child in children:
        if child.is_dir() and not is_clutter(child.name):
            yield from _walk(folder / child.name, f"{prefix}{child.name}/", (*above, real))
        else:
            yield File(folder / child.name, prefix + child.name)


def _natural(name: str) -> tuple[list[str | int], str]:
    parts = re.split(r"(\d{1,255})", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name
