"""A watched folder as one dataset that grows, so that its pseudonyms last."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from db import datasets
from db.database import lock_store
from db.datasets import NewDataset
from db.states import Origin
from db.tables import Arrival, Dataset, Patient, Scan, Volume
from foveal.datasets import volumes as catalogued
from foveal.errors import InputError

_AT_ONCE = 500


class Seen(NamedTuple):
    version: str
    is_whole: bool


def find_inbox(connection: Connection, folder: str) -> int | None:
    return connection.scalar(select(Dataset.id).filter_by(source=folder, origin=Origin.INBOX))


def open_inbox(connection: Connection, folder: str) -> int:
    lock_store(connection)  # or two watchers could each make one
    new = insert(Dataset).values(
        name=folder.rpartition("/")[2],
        source=folder,
        digest="",
        patients_known=True,
        origin=Origin.INBOX,
    )
    return (
        find_inbox(connection, folder) or connection.execute(new.returning(Dataset.id)).scalar_one()
    )


def seen_files(connection: Connection, dataset: int | None) -> dict[str, Seen]:
    query = select(Arrival.name, Arrival.version, Arrival.is_whole).filter_by(dataset_id=dataset)
    return {name: Seen(version, whole) for name, version, whole in connection.execute(query)}


def note_files(connection: Connection, dataset: int, files: Mapping[str, Seen]) -> None:
    names = list(files)
    for some in (names[at : at + _AT_ONCE] for at in range(0, len(names), _AT_ONCE)):
        connection.execute(
            delete(Arrival).filter_by(dataset_id=dataset).where(Arrival.name.in_(some))
        )
        rows = [{"dataset_id": dataset, "name": name, **files[name]._asdict()} for name in some]
        connection.execute(insert(Arrival), rows)


def holds(connection: Connection, dataset: int | None, volume: catalogued.Volume) -> bool:
    same = select(Volume.id).join(Patient).where(Patient.dataset_id == dataset)
    return bool(volume.content and connection.scalar(same.where(Volume.content == volume.content)))


def append(connection: Connection, dataset: int, new: NewDataset) -> list[int]:
    """Add volumes, and return their scans' ids. A volume that has gained slices keeps its row."""
    volumes = new.catalogue.volumes
    if any(holds(connection, dataset, volume) for volume in volumes):
        raise InputError(f"{new.catalogue.source} is already being watched")
    grown = {
        at: start
        for at, v in enumerate(volumes)
        if (start := _beginning(connection, dataset, new, v))
    }
    fresh = [volume for at, volume in enumerate(volumes) if at not in grown]
    added = datasets.add_volumes(connection, dataset, new, fresh)
    datasets.add_scans(connection, new, zip(added, fresh, strict=True))
    for at, (row, scans) in grown.items():
        datasets.add_scans(connection, new, [(row, volumes[at])], already=scans)
        connection.execute(update(Volume).filter_by(id=row).values(content=volumes[at].content))
        added.insert(at, row)
    return [scan for row in added for scan, _ in _scans(connection, row)]


def _beginning(
    connection: Connection, dataset: int, new: NewDataset, volume: catalogued.Volume
) -> tuple[int, int] | None:
    """Return the row and the length of a stored volume that this one goes on from."""
    owner = Patient.dataset_id == dataset, Patient.name == new.names[volume.patient]
    namesakes = select(Volume.id).join(Patient).where(*owner, Volume.name == volume.name)
    for row in connection.scalars(namesakes.order_by(Volume.id.desc())).all():
        digests = [digest for _, digest in _scans(connection, row)]
        if all(digests) and digests == [scan.digest for scan in volume.scans[: len(digests)]]:
            return row, len(digests)
    return None


def _scans(connection: Connection, volume: int) -> Sequence[tuple[int, str | None]]:
    query = select(Scan.id, Scan.digest).where(Scan.volume_id == volume).order_by(Scan.id)
    return [(scan, digest) for scan, digest in connection.execute(query)]
