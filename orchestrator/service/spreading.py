"""Reading a dataset's files on the cluster's workers, or else on all of this machine's cores."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from foveal.datasets.contents import Contents, Wanted
from foveal.io.files import Version
from tasks.reading import Batch, reply_of
from tasks.reading_pool import read_on_cores

# Rough costs, which decide only where a file is read. DICOM and .fda often hold JPEG 2000.
_SECONDS_A_FILE = 0.0006
_BYTES_A_SECOND = {".jpg": 80e6, ".jpeg": 80e6} | dict.fromkeys(
    (".png", ".tif", ".tiff", ".bmp", ".npy", ".nii", ".vol", ".e2e", ".mha", ".mhd"), 25e6
)
_SLOWEST = 4e6
_WORTH_SPREADING, _BATCH_SECONDS = 1.0, 0.25

Spread = Callable[[deque[Batch]], Iterator[tuple[Batch, str]]]
"""Yields the batches that it has got read, each with its result."""


class Spreader:
    """A `Helper` for `read_catalogue`. Without a `store_url`, copies are not kept."""

    def __init__(
        self,
        key: str = "",
        store_url: str | None = None,
        on_workers: Spread | None = None,
        hold: Callable[[], None] = lambda: None,
    ) -> None:
        """`hold` is called before any copy is stored, and often from then on."""
        self.key, self._store_url, self._on_workers, self._hold = key, store_url, on_workers, hold
        self.stored: dict[str, bool] = {}
        """The copies that are now in the store, and whether each is surely new there."""

    def read(self, wanted: Sequence[Wanted]) -> Iterator[tuple[int, Contents]]:
        left = {at: (each, v) for at, each in enumerate(wanted) if (v := each.file.version())}
        on_cores = partial(read_on_cores, key=self.key, store_url=self._store_url)
        ways: list[Spread] = [self._on_workers, on_cores] if self._on_workers else [on_cores]
        for spread in ways:
            if sum(_seconds(*each) for each in left.values()) < _WORTH_SPREADING:
                return
            self._hold()
            for batch, result in spread(_batches(left)):
                self._hold()
                found, all_new = reply_of(result, [each.file for each, _ in batch.values()])
                for at, contents in zip(batch, found, strict=True):
                    if contents:
                        del left[at]
                        digests = (s.digest for _, scans in contents.series for s in scans)
                        self.stored.update((digest, all_new) for digest in digests if digest)
                        yield at, contents


def _seconds(wanted: Wanted, version: Version) -> float:
    pace = _BYTES_A_SECOND.get(wanted.file.path.suffix.lower(), _SLOWEST)
    return _SECONDS_A_FILE + version.size / pace


def _batches(files: Batch) -> deque[Batch]:
    batches: deque[Batch] = deque()
    seconds = _BATCH_SECONDS
    for at, each in files.items():
        if seconds >= _BATCH_SECONDS:
            batches.append({})
            seconds = 0
        batches[-1][at] = each
        seconds += _seconds(*each)
    return batches
