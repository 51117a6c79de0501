"""Saving files whole or not at all, for no more readers than their folder was made for."""

import os
import stat
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

PARTIAL = ".partial"
_NO_EXECUTING = 0o666


def home_folder() -> Path:
    return Path(os.environ.get("FOVEAL_HOME") or "~/.foveal").expanduser().absolute()


def rights_within(folder: Path) -> int:
    """Return the mode for a folder in `folder`: the owner's alone, unless that is set up to share.

    A folder is so if its group may write to it, or is inherited. Others get rights only where all
    may write and delete, which rules out /tmp.
    """
    mode = folder.stat().st_mode
    is_public = mode & stat.S_IWOTH and mode & stat.S_ISVTX
    if is_public or not mode & (stat.S_IWGRP | stat.S_ISGID):
        return stat.S_IRWXU
    others = mode & stat.S_IRWXO if mode & stat.S_IWOTH else 0
    return stat.S_IRWXU | mode & (stat.S_IRWXG | stat.S_ISGID) | others


def make_folder(folder: Path) -> None:
    """Make a folder and those above it, each with the rights that its parent calls for."""
    if not folder.is_dir():
        make_folder(folder.parent)
        with suppress(FileExistsError):
            folder.mkdir(stat.S_IRWXU)
            with suppress(PermissionError):  # some network disks have no modes
                folder.chmod(rights_within(folder.parent))


@contextmanager
def replacing(path: Path, mode: int | None = None, durably: bool = False) -> Iterator[BinaryIO]:
    """Yield a file that takes the place of `path` once the block has ended well."""
    mode = rights_within(path.parent) & _NO_EXECUTING if mode is None else mode
    partial = path.with_name(f"{path.name[:64]}.{uuid.uuid4().hex}{PARTIAL}")
    try:
        with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            with suppress(PermissionError):
                os.fchmod(file.fileno(), mode)
            yield file
            if durably:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    except BaseException:
        with suppress(OSError):
            partial.unlink()
        raise
