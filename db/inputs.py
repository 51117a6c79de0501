"""From a row of `scans` and its copy in the store to the scan's picture."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from db.store import Damaged, Store, input_key
from db.tables import Scan
from foveal.errors import InputError, ScanError
from foveal.io.geometry import Geometry

if TYPE_CHECKING:
    from foveal.io.picture import Picture

STORED_SCAN = (Scan.id, Scan.path, Scan.digest, Scan.source_digest, Scan.fingerprint, Scan.geometry)
"""The columns that `StoredScan.of` takes."""


class StoredScan(NamedTuple):
    id: int
    path: str
    digest: str
    source_digest: str
    """Both digests are empty if the scan could not be read."""
    fingerprint: str | None
    geometry: Geometry | None
    """None if it was stored before schema 0004, and has not been submitted since."""

    @classmethod
    def of(cls, columns: Sequence[Any]) -> Self:
        id, path, digest, source_digest, fingerprint, stored = columns
        geometry = Geometry.from_json(stored) if stored else None
        return cls(id, path, digest or "", source_digest or "", fingerprint, geometry)


def load_picture(store: Store, scan: StoredScan) -> "Picture":
    from foveal.io.copies import picture_of

    key = input_key(scan.digest)
    if not (content := store.get(key)):
        if not (content := _copied_again(scan)):
            store.remove([key])  # so that the next submission copies it again
            raise Damaged(f"the store's copy of {scan.path} is damaged or missing: submit it again")
        store.put(key, content)
    return picture_of(content, scan.geometry)


def _copied_again(scan: StoredScan) -> bytes | None:
    """This host may happen to see the original, which may be a frame of a stack."""
    from foveal.io.files import File
    from foveal.io.frames import NotAnImage
    from foveal.io.scans import scans_in

    box = scan.geometry.box if scan.geometry else None
    for path in dict.fromkeys((scan.path, scan.path.rpartition("#")[0] or scan.path)):
        with suppress(InputError, ScanError, NotAnImage):
            for _, found in scans_in(File(Path(path), path), box, scan.geometry):
                # Before schema 0004, a copy's digest was not that of its content alone.
                alike = (found.source_digest, found.fingerprint) == (
                    scan.source_digest,
                    scan.fingerprint,
                )
                if found.digest == scan.digest or (alike and not scan.geometry):
                    return found.copy
    return None
