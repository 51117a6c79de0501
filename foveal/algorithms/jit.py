"""How Foveal compiles its inner loops."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.core.registry import cpu_target
from numpy.typing import DTypeLike

from foveal.digest import digest_bytes
from foveal.saving import home_folder, make_folder

CACHE_LINE = 64
_WITH_KERNELS = ("algorithms", "oct", "slitlamp")
_OPTIONS = {
    "error_model": "numpy",
    "fastmath": {"contract", "reassoc", "nsz", "arcp"},
    "no_cfunc_wrapper": True,
    "_nrt": False,
}


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile `function` on first use and keep the machine code under the home.

    A kernel cannot allocate: its caller passes in scratch arrays. That lets numba leave out
    reference counting, which otherwise costs more than a small kernel's own work. Kernels release
    the GIL, so a worker can renew its lease while one runs.
    """
    folder, theirs = _cache_folder(), numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder or "")
    try:
        return numba.njit(function, cache=bool(folder), nogil=True, **_OPTIONS)
    finally:
        numba.config.CACHE_DIR = theirs


@cache
def _cache_folder() -> Path | None:
    """Name it after all sources: numba misses a change to a helper or constant in another file.

    None if it cannot be written to.
    """
    package = Path(__file__).parents[1]
    sources = sorted(path for part in _WITH_KERNELS for path in (package / part).rglob("*.py"))
    name = digest_bytes(b"".join(path.read_bytes() for path in sources))[:16]
    try:
        folder = Path(os.environ.get("NUMBA_CACHE_DIR") or home_folder() / "kernels", name)
        make_folder(folder)
    except (OSError, RuntimeError):  # the second is for a user with no home
        return None
    return folder if os.access(folder, os.W_OK) else None


def inlined(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile `function` into the kernels that call it, so its vectors stay in registers."""
    return numba.njit(function, forceinline=True, no_cpython_wrapper=True, **_OPTIONS)


def load_compiler() -> None:
    """Do numba's own start-up now, so that processes forked later need not each repeat it."""
    cpu_target.target_context.refresh()


def aligned_zeros(shape: tuple[int, ...], dtype: DTypeLike = np.float32) -> np.ndarray:
    """Return zeros that start on a cache line; vector loads that straddle two run at half speed."""
    size = int(np.prod(shape)) * np.dtype(dtype).itemsize
    memory = np.zeros(size + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    return memory[start : start + size].view(dtype).reshape(shape)


def round_up(count: int, multiple: int) -> int:
    """Return the least multiple of `multiple` that is not below `count`."""
    return -(-count // multiple) * multiple
