"""The store's copies of submitted images."""

from contextlib import suppress
from pathlib import Path

from db.database import AnyRow
from db.store import Damaged, Store, input_key
from foveal.digest import digest_bytes
from foveal.io.images import decode_scan
from foveal.io.scrub import pixels_only
from foveal.picture import Picture


def load_picture(store: Store, scan: AnyRow) -> Picture:
    """Return the image of a scan that has a `path` and a `digest`."""
    key = input_key(scan.digest)
    if content := store.get(key):
        return Picture(decode_scan(content))
    # This host may happen to see the original.
    with suppress(OSError):
        if Path(scan.path).is_file():
            original = Path(scan.path).read_bytes()
            if digest_bytes(original) == scan.digest:
                store.put(key, content := pixels_only(original))
                return Picture(decode_scan(content))
    store.remove([key])  # so that the next submission copies it again
    raise Damaged(f"the store's copy of {scan.path} is damaged or missing: submit it again")
