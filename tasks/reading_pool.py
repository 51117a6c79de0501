"""Reading batches of files on this machine's cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial

from db.store import Store
from foveal.errors import FovealError
from tasks.reading import Batch, read_batch, request_for


def read_on_cores(
    batches: Sequence[Batch], key: str, store_url: str | None
) -> Iterator[tuple[Batch, str]]:
    """Yield each batch with its result; or nothing, if there is no second core to use."""
    from joblib import cpu_count

    if (processes := min(cpu_count(), len(batches))) < 2:
        return
    # A forked process would share this one's connections.
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _serve_parent)
    read = partial(_read_here, key=key, store_url=store_url)
    try:
        yield from zip(batches, pool.map(read, map(request_for, batches)), strict=True)
    except BrokenExecutor:
        raise FovealError("a process died while reading, perhaps for lack of memory") from None
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _read_here(request: str, key: str, store_url: str | None) -> str:
    return read_batch(request, key, Store(store_url) if store_url else None)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
