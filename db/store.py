"""The store: inputs, cached artifacts and models as files, in a folder or on S3."""

import errno
import os
import re
import shutil
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from foveal.digest import digest_bytes, digest_values
from foveal.errors import FovealError, InputError, Unreachable
from foveal.io import remote
from foveal.io.arrays import Arrays, arrays_from_bytes, arrays_to_bytes
from foveal.io.geometry import Geometry
from foveal.saving import make_folder, replacing

if TYPE_CHECKING:
    from foveal.models.model import Model

INPUTS, CACHE, MODELS, OWNERS = "inputs", "cache", "models", "owners"
_OUR_NAME = re.compile(r"[0-9a-f]{32,64}(\.npz)?(\.[0-9a-f]{32}\.partial)?")
_CHECKSUM_BYTES = 4


class Damaged(FovealError):
    """A file that cannot be made again from the store alone is missing or not whole."""


class StoredFile(NamedTuple):
    size: int
    modified: float
    """In seconds since 1970. Only a folder's files have it."""


def input_key(digest: str) -> str:
    """Name the copy that has this digest."""
    return f"{INPUTS}/{digest[:2]}/{digest}"


def cache_key(step_digest: str, inputs: Iterable[object]) -> str:
    """Name what a step makes of `inputs`. Anything under such a key can be made again."""
    digest = digest_values(step_digest, list(inputs))
    return f"{CACHE}/{digest[:2]}/{digest[2:40]}"


def scan_key(maker: str, digest: str | None, geometry: Geometry | None) -> str:
    """Name a scan's description or result. `maker` is the step's digest, or a `result_maker`.

    The submitter looks for it under the name that workers use.
    """
    return cache_key(maker, [digest, geometry and geometry.to_json()])


def result_maker(model_key: str, classes: Sequence[str], segmenter: str | None) -> str:
    """Name what makes the results of a run that predicts with a model, limited to `classes`."""
    return digest_values(model_key, list(classes), segmenter)


def salted(maker: str, salt: str | None) -> str:
    return digest_values(maker, salt) if salt else maker


def model_key(model: "Model") -> str:
    from foveal.models.model_file import model_to_bytes

    return _model_key(model_to_bytes(model))


def owner_key(site: str) -> str:
    """Name the file that says that the database `site` uses this store."""
    return f"{OWNERS}/{site}"


class Store:
    def __init__(self, url: str) -> None:
        self.is_folder = not url.startswith(remote.SCHEME)
        if not self.is_folder:
            self._root = url.removeprefix(remote.SCHEME).rstrip("/")
            remote.connect()
        elif "://" in (folder := url.removeprefix("file://")):
            raise InputError("FOVEAL_STORE_URL must be a folder or s3://bucket/prefix")
        else:
            self._root = str(Path(folder).expanduser().absolute())

    def has(self, key: str) -> bool:
        if self.is_folder:
            return os.access(self._path(key), os.F_OK)
        with self._explained(), suppress(FileNotFoundError):
            return bool(self._files.info(self._path(key)))
        return False

    def get(self, key: str) -> bytes | None:
        """Return what `put` stored, or None if it is missing or damaged."""
        stored = self._read(key)
        content = stored[:-_CHECKSUM_BYTES]
        return content if stored[-_CHECKSUM_BYTES:] == _checksum(content) else None

    def put(self, key: str, content: bytes) -> None:
        self._write(key, content + _checksum(content))

    def cached(self, key: str, compute: Callable[[], Arrays]) -> Arrays:
        """Return the arrays under `key`. If they are missing or damaged, compute and store them."""
        if content := self.get(key):
            return arrays_from_bytes(content)
        arrays = compute()
        self.put(key, arrays_to_bytes(arrays))
        return arrays

    def save_model(self, model: "Model") -> str:
        """Store `model` outside the cache, and return its key."""
        from foveal.models.model_file import model_to_bytes

        content = model_to_bytes(model)
        key = _model_key(content)
        self._write(key, content, durably=True)
        return key

    def load_model(self, key: str) -> "Model":
        from foveal.recipes import load_model

        content = self._read(key)
        if _model_key(content) != key:
            raise Damaged(f"the model's file {key} is damaged or missing from the store")
        return load_model(content)

    def listing(self, folder: str) -> dict[str, StoredFile]:
        """Return Foveal's own files under `folder`, by key."""
        with self._explained():
            found = self._files.find(self._path(folder), detail=True)
        return {
            path.removeprefix(self._path("")): StoredFile(details["size"], details.get("mtime", 0))
            for path, details in found.items()
            if _OUR_NAME.fullmatch(path.rpartition("/")[2])
        }

    def remove(self, keys: Iterable[str]) -> None:
        for key in keys:
            with self._explained(), suppress(FileNotFoundError):
                self._files.rm_file(self._path(key))

    def require_space(self, size: int) -> None:
        """Raise `InputError` if the store is a folder with fewer than `size` bytes free."""
        if not self.is_folder:
            return
        with self._explained():
            make_folder(Path(self._root))
        free = shutil.disk_usage(self._root).free
        if free < size:
            raise InputError(
                f"the run needs about {size / 1e6:,.0f} MB in {self._root}, which has "
                f"{free / 1e6:,.0f} MB free: make room, try `foveal gc`, or set FOVEAL_STORE_URL"
            )

    def _path(self, key: str) -> str:
        return f"{self._root}/{key}"

    @cached_property
    def _files(self) -> Any:
        import fsspec

        return fsspec.filesystem("file") if self.is_folder else remote.connect()

    def _read(self, key: str) -> bytes:
        with self._explained(), suppress(FileNotFoundError):
            path = self._path(key)
            return Path(path).read_bytes() if self.is_folder else bytes(self._files.cat_file(path))
        return b""

    def _write(self, key: str, content: bytes, durably: bool = False) -> None:
        path = self._path(key)
        with self._explained():
            if not self.is_folder:
                self._files.pipe_file(path, content)  # an object appears whole or not at all
                return
            make_folder(Path(path).parent)
            with replacing(Path(path), durably=durably) as file:
                file.write(content)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except MemoryError:
            raise
        except Exception as error:
            if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
                raise FovealError(
                    "the store's disk is full: make room, or try `foveal gc`"
                ) from None
            if self.is_folder or remote.will_last(error):
                raise FovealError(f"the store cannot be used: {error}") from error
            raise Unreachable(f"the store does not answer: {error}") from error


def _checksum(content: bytes) -> bytes:
    # Seeded, so that a file of zeros, as a power cut leaves, does not pass.
    return zlib.crc32(content, 1).to_bytes(_CHECKSUM_BYTES)


def _model_key(content: bytes) -> str:
    return f"{MODELS}/{digest_bytes(content)[:40]}.npz"
