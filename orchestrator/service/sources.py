"""Where a browser's data may come from: an upload, or a folder that the operator has allowed."""

import os
import re
import secrets
import shutil
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from foveal.datasets.confinement import Confinement
from foveal.datasets.listing import is_clutter
from foveal.digest import digest_values
from foveal.errors import InputError, NotFound
from foveal.saving import make_folder, replacing

MAX_UPLOAD_BYTES, MAX_UPLOAD_FILES, MAX_OPEN_UPLOADS = 4 * 2**30, 50_000, 5
IDLE_SECONDS = 3600
_LISTED, _MAX_DEPTH = 1000, 16
_UPLOAD = re.compile(r"[0-9a-f]{32}")


class TooLarge(InputError):
    """An upload is over its limit."""


@dataclass(frozen=True)
class FolderListing:
    path: str | None
    """None above the allowed folders."""
    parent: str | None
    folders: list[str]
    files: list[str]
    """Whole paths, of the first thousand."""


class Sources:
    def __init__(self, home: Path, allowed: Sequence[Path]) -> None:
        self.allowed = [folder.resolve() for folder in allowed]
        self._uploads, self._confinement = home / "uploads", Confinement(self.allowed)
        self._bytes, self._files, self._counting = Counter[str](), Counter[str](), threading.Lock()

    def listing(self, path: str | None) -> FolderListing:
        if not path:
            return FolderListing(None, None, list(map(str, self.allowed)), [])
        folder = self.allowed_path(path)
        try:
            children = sorted(folder.iterdir())
        except OSError as error:
            raise NotFound(f"{folder}: {error.strerror}") from None
        shown = [c for c in children if c.name.isprintable() and not is_clutter(c.name)][:_LISTED]
        shown = list(filter(self._confinement.allows, shown))
        return FolderListing(
            str(folder),
            str(folder.parent) if folder not in self.allowed else None,
            [str(child) for child in shown if child.is_dir()],
            [str(child) for child in shown if child.is_file()],
        )

    def allowed_path(self, path: str) -> Path:
        self._confinement.require(whole := Path("/", path))
        return whole.resolve()

    def new_upload(self, owner: str) -> str:
        """Beyond a few, a person's oldest upload goes."""
        make_folder(own := self._uploads / digest_values(owner)[:12])
        for old in sorted(own.iterdir(), key=os.path.getmtime)[: 1 - MAX_OPEN_UPLOADS]:
            self._remove(old)
        make_folder(own / (upload := secrets.token_hex(16)) / "upload")
        return upload

    @contextmanager
    def receiving(self, owner: str, upload: str, name: str, size: int) -> Iterator[BinaryIO]:
        """Yield the file for `size` bytes. It is there only once the block has ended well."""
        path = self.uploaded_path(owner, upload, name)
        with self._counting:
            if (
                self._bytes[upload] + size > MAX_UPLOAD_BYTES
                or self._files[upload] >= MAX_UPLOAD_FILES
            ):
                raise TooLarge(
                    f"{name}: an upload holds at most {MAX_UPLOAD_BYTES >> 30} GiB and "
                    f"{MAX_UPLOAD_FILES:,} files. Put more in a folder that the server may read"
                )
            self._bytes[upload] += size
            self._files[upload] += 1
        try:
            make_folder(path.parent)
            with replacing(path) as file:
                yield file
        except OSError as error:
            raise InputError(f"{name}: {error.strerror}") from None

    def uploaded_path(self, owner: str, upload: str, name: str = "") -> Path:
        """Return a file of an upload, or with no name the folder that holds them all."""
        folder = self._uploads / digest_values(owner)[:12] / upload
        if not (_UPLOAD.fullmatch(upload) and folder.is_dir()):
            raise NotFound("that upload is gone: send the files again")
        folder.touch()
        parts = name.replace("\\", "/").split("/") if name else []
        if {"", ".", ".."} & set(parts) or "\0" in name or len(parts) > _MAX_DEPTH:
            raise InputError(f"'{name}' is no relative path of a file")
        return folder.joinpath("upload", *parts)

    def remove_upload(self, owner: str, upload: str) -> None:
        self._remove(self.uploaded_path(owner, upload).parent)

    def remove_idle_uploads(self) -> None:
        for folder in self._uploads.glob("*/*"):
            with suppress(OSError):
                if folder.stat().st_mtime < time.time() - IDLE_SECONDS:
                    self._remove(folder)

    def _remove(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        del self._bytes[folder.name], self._files[folder.name]
