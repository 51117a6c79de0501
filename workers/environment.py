"""What must be settled before a process imports its libraries."""

import os

_THREAD_COUNTS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "OPENCV_FOR_THREADS_NUM")


def prepare_environment() -> None:
    """Use one thread a process, as there is one process a core, and ignore other Celery apps."""
    os.environ.update(dict.fromkeys(_THREAD_COUNTS, "1"))
    for name in [name for name in os.environ if name.startswith("CELERY_")]:
        del os.environ[name]
