"""The store's copies of submitted images."""

from contextlib import suppress
from pathlib import Path

from db.database import AnyRow
from db.store import Damaged, Store, input_key
from foveal.errors import InputError
from foveal.io.copies import picture_of
from foveal.io.scans import Scan, read_copies
from foveal.picture import Picture


def load_picture(store: Store, scan: AnyRow) -> Picture:
    """Return the image of a scan that has a `path` and a `digest`."""
    key = input_key(scan.digest)
    if content := store.get(key):
        return picture_of(content)
    # This host may happen to see the original, which may be a frame of a stack.
    for path in dict.fromkeys((scan.path, scan.path.rpartition("#")[0] or scan.path)):
        with suppress(InputError):
            [(_, content)] = read_copies([Scan(Path(path), scan.digest)])
        if content:
            store.put(key, content)
            return picture_of(content)
    store.remove([key])  # so that the next submission copies it again
    raise Damaged(f"the store's copy of {scan.path} is damaged or missing: submit it again")
