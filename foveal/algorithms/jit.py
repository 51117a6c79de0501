"""How Foveal compiles its inner loops."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba.core.registry import cpu_target
from numpy.typing import DTypeLike

CACHE_LINE = 64
_OPTIONS = {
    "error_model": "numpy",
    "fastmath": {"contract", "reassoc", "nsz", "arcp"},
    "no_cfunc_wrapper": True,
    "_nrt": False,
}


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile `function` on first use and cache the machine code on disk.

    A kernel cannot allocate: its caller passes in scratch arrays. That lets numba leave out
    reference counting, which otherwise costs more than a small kernel's own work. Kernels release
    the GIL, so a worker can renew its lease while one runs.
    """
    return numba.njit(function, cache=True, nogil=True, **_OPTIONS)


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
