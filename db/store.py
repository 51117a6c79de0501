"""The artifact store: files named by what they were made from, behind fsspec."""

import shutil
import uuid
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

import fsspec

from foveal.digest import digest_bytes, digest_values
from foveal.errors import FovealError, InputError

if TYPE_CHECKING:
    import numpy as np

    from foveal.model import Model


def cache_key(step_digest: str, inputs: Iterable[object]) -> str:
    """Name what a step makes of `inputs`. Anything under such a key can be made again."""
    digest = digest_values(step_digest, list(inputs))
    return f"cache/{digest[:2]}/{digest[2:40]}.npz"


class Store:
    def __init__(self, url: str) -> None:
        try:
            self._files, self._root = fsspec.core.url_to_fs(url)
        except (ImportError, ValueError) as error:
            raise InputError(f"FOVEAL_STORE_URL cannot be used: {error}") from None

    def has(self, key: str) -> bool:
        return bool(self._files.exists(self._path(key)))

    def cached(self, key: str, compute: Callable[[], "np.ndarray"]) -> "np.ndarray":
        """Return the array under `key`. If it is missing or damaged, compute and store it."""
        from foveal.io.arrays import DamagedArrays, pack, unpack

        with suppress(FileNotFoundError, DamagedArrays, KeyError):
            return unpack(self._files.cat_file(self._path(key)))["array"]
        array = compute()
        self._write(key, pack({"array": array}))
        return array

    def save_model(self, model: "Model") -> str:
        """Store `model` outside the cache, and return its key."""
        content = model.to_bytes()
        key = _model_key(content)
        self._write(key, content)
        return key

    def load_model(self, key: str) -> "Model":
        from foveal.model import Model

        try:
            content = self._files.cat_file(self._path(key))
        except FileNotFoundError:
            raise FovealError(f"the model's file {key} is missing from the store") from None
        if _model_key(content) != key:
            raise FovealError(f"the model's file {key} is damaged")
        return Model.from_bytes(content)

    def require_space(self, size: int) -> None:
        """Raise `InputError` if the store is a folder with fewer than `size` bytes free."""
        if not getattr(self._files, "local_file", False):
            return
        self._files.makedirs(self._root, exist_ok=True)
        free = shutil.disk_usage(self._root).free
        if free < size:
            raise InputError(
                f"the run needs about {size / 1e9:.1f} GB in {self._root}, which has "
                f"{free / 1e9:.1f} GB free: make room, or set FOVEAL_STORE_URL"
            )

    def _path(self, key: str) -> str:
        return f"{self._root}/{key}"

    def _write(self, key: str, content: bytes) -> None:
        """Write under another name first, so that no reader sees half a file."""
        path = self._path(key)
        partial = f"{path}.{uuid.uuid4().hex}.partial"
        self._files.makedirs(path.rpartition("/")[0], exist_ok=True)
        try:
            self._files.pipe_file(partial, content)
            self._files.mv(partial, path)
        except OSError:
            with suppress(OSError):
                self._files.rm_file(partial)
            raise


def _model_key(content: bytes) -> str:
    return f"models/{digest_bytes(content)[:40]}.npz"
