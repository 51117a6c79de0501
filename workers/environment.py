"""What must be settled before a process imports its libraries."""

import os

_THREAD_COUNTS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "OPENCV_FOR_THREADS_NUM")
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3


def prepare_environment() -> None:
    """Use one thread a process, as there is one process a core, and ignore other Celery apps."""
    os.environ.update(dict.fromkeys(_THREAD_COUNTS, "1"))
    for name in [name for name in os.environ if name.startswith("CELERY_")]:
        del os.environ[name]


def keep_freed_memory() -> None:
    """glibc would return each scan's scratch arrays to the kernel, and then fault them in again."""
    import ctypes

    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_TRIM_THRESHOLD, 64 * 2**20)
        mallopt(_MMAP_THRESHOLD, 16 * 2**20)
