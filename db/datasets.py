"""Storing a catalogue as a dataset, and reading datasets back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, distinct, func, insert, select, update

from db.bulk import as_json, insert_rows
from db.paging import Page, Paging, count_rows
from db.states import Origin, Role
from db.tables import Dataset, Fold, FoldScan, Patient, Run, Scan, Volume, timestamp
from foveal.datasets import volumes as catalogued
from foveal.datasets.audit.duplicates import duplicates, linked_patients
from foveal.datasets.audit.overlap import Seen
from foveal.datasets.audit.record import Audit, Counts
from foveal.datasets.audit.summary import audit
from foveal.datasets.catalogue import Catalogue
from foveal.digest import digest_of_list
from foveal.io import remote
from foveal.io import scans as io_scans

_PICTURE = "digest", "geometry", "slice_label", "attributes"


@dataclass(frozen=True)
class DatasetSummary:
    dataset: int
    source: str
    scans: int
    runs: list[int]
    created: str


class TrainingData(NamedTuple):
    patients: set[str]
    scans: list[Seen]


class NewDataset:
    """All that storing a catalogue takes. Making one is slow, so it is done in no transaction."""

    def __init__(self, catalogue: Catalogue, origin: Origin | None = None) -> None:
        self.catalogue, self.origin = catalogue, origin
        self.names = stored_names(catalogue.volumes)
        repeated = duplicates(catalogue.volumes)
        self.groups = linked_patients(catalogue.volumes, repeated)
        self.audit: Audit = audit(catalogue, repeated=repeated)
        # Slices mostly share a geometry.
        self._geometry = lru_cache(64)(lambda geometry: as_json(geometry.to_json() or None))
        listing = (
            (v.name, self.names[v.patient], v.label, v.eye, v.visit, _files(v))
            for v in catalogue.volumes
        )
        self.files_digest = digest_of_list(
            (str(catalogue.source), catalogue.patients_known), listing
        )
        """What a dataset from before schema 0004 goes by, as it has no geometry."""
        rest = (
            (v.split, str(v.exam_date), list(map(self.picture, v.scans))) for v in catalogue.volumes
        )
        self.digest = digest_of_list((self.files_digest,), rest)

    def picture(self, scan: io_scans.Scan) -> tuple[str | None, ...]:
        """Return the values of `_PICTURE`."""
        return scan.digest, self._geometry(scan.geometry), scan.label, as_json(scan.attributes)


def register(connection: Connection, new: NewDataset) -> tuple[int, list[int]]:
    """Return the dataset's id and its scans' ids, in the catalogue's order.

    The same files with the same labels and grouping are stored once, with their latest audit.
    """

    def called(digest: str) -> int | None:
        return connection.scalar(select(func.max(Dataset.id)).where(Dataset.digest == digest))

    if not (dataset := called(new.digest)):
        if dataset := called(new.files_digest):
            _add_geometry(connection, dataset, new)
        else:
            dataset = _insert(connection, new)
    latest = update(Dataset).where(Dataset.id == dataset)
    connection.execute(latest.values(digest=new.digest, audit=new.audit))
    return dataset, _scan_ids(connection, dataset)


def stored_names(volumes: Sequence[catalogued.Volume]) -> dict[str, str]:
    """Map each patient to its name in the database, whose id has keyed the identities.

    One known only by a header is called by that hash, so the name is the same in every dataset of
    this database, and a table of results gives no way to check a guess.
    """
    return {
        volume.patient: f"id-{volume.identity[:16]}"
        if volume.known == catalogued.Known.BY_HEADER
        else volume.patient
        for volume in volumes
    }


def listing(connection: Connection, paging: Paging) -> Page[DatasetSummary]:
    """Describe the datasets, newest first."""
    size = select(func.count()).select_from(Patient).join(Volume).join(Scan)
    size = size.where(Patient.dataset_id == Dataset.id)
    query = select(Dataset.id, Dataset.source, Dataset.created_at).order_by(Dataset.id.desc())
    rows = connection.execute(paging.of(query.add_columns(size.scalar_subquery()))).all()
    runs = select(Run.id).where(Run.dataset_id == bindparam("dataset")).order_by(Run.id)
    return Page(
        [
            DatasetSummary(
                id, source, scans, list(connection.scalars(runs, {"dataset": id})), timestamp(at)
            )
            for id, source, at, scans in rows
        ],
        count_rows(connection, query),
    )


def label_counts(connection: Connection, dataset: int) -> dict[str, Counts]:
    counts = func.count(distinct(Patient.id)), func.count(distinct(Volume.id)), func.count(Scan.id)
    own = func.coalesce(Scan.slice_label, Volume.label)
    query = select(own, *counts).join_from(Patient, Volume).join(Scan)
    query = query.where(Patient.dataset_id == dataset, own.is_not(None))
    return {
        str(label): Counts(patients=patients, volumes=volumes, scans=scans)
        for label, patients, volumes, scans in sorted(connection.execute(query.group_by(own)))
    }


def training_data(connection: Connection, model: int) -> TrainingData:
    """Return what a model was trained on. It is empty if the training run is not on record."""
    roster = (
        select(Patient.name, Scan.id, Scan.source_digest, Scan.fingerprint)
        .select_from(FoldScan)
        .join(Fold)
        .join(Scan)
        .join(Volume)
        .join(Patient)
        .where(Fold.model_id == model, FoldScan.role == Role.TRAIN)
    )
    rows = connection.execute(roster).all()
    # By pseudonym: a path in another run's findings would outlive its dataset.
    seen = [Seen(f"S{scan}", digest, fingerprint) for _, scan, digest, fingerprint in rows]
    return TrainingData({row.name for row in rows}, seen)


def _files(volume: catalogued.Volume) -> list[tuple[str, str | None, str | None]]:
    return [(scan.name, scan.source_digest, scan.fingerprint) for scan in volume.scans]


def _volume_ids(connection: Connection, dataset: int) -> list[int]:
    ours = select(Volume.id).join(Patient).where(Patient.dataset_id == dataset)
    return list(connection.scalars(ours.order_by(Volume.id)))


def _scan_ids(connection: Connection, dataset: int) -> list[int]:
    ours = select(Scan.id).join(Volume).join(Patient).where(Patient.dataset_id == dataset)
    return list(connection.scalars(ours.order_by(Scan.id)))


def _add_geometry(connection: Connection, dataset: int, new: NewDataset) -> None:
    dates: list[dict[str, object]] = [
        {"exam_date": volume.exam_date, "content": volume.content}
        for volume in new.catalogue.volumes
    ]
    pictures: list[dict[str, object]] = [
        dict(
            zip(
                _PICTURE,
                (s.digest, s.geometry.to_json() or None, s.label, s.attributes),
                strict=True,
            )
        )
        for s in new.catalogue.scans
    ]
    for table, ids, values in (
        (Volume, _volume_ids(connection, dataset), dates),
        (Scan, _scan_ids(connection, dataset), pictures),
    ):
        rows = [{"row": id, **columns} for id, columns in zip(ids, values, strict=True)]
        connection.execute(update(table).where(table.id == bindparam("row")), rows)


def _insert(connection: Connection, new: NewDataset) -> int:
    catalogue = new.catalogue
    new_dataset = insert(Dataset).values(
        name=catalogue.source.name,
        source=remote.shown(catalogue.source),
        digest=new.digest,
        patients_known=catalogue.patients_known,
        origin=new.origin,
    )
    dataset = connection.execute(new_dataset.returning(Dataset.id)).scalar_one()
    ids = add_volumes(connection, dataset, new, catalogue.volumes)
    add_scans(connection, new, zip(ids, catalogue.volumes, strict=True))
    return dataset


def add_volumes(
    connection: Connection, dataset: int, new: NewDataset, volumes: Sequence[catalogued.Volume]
) -> list[int]:
    """Add volumes without their scans, and those of their patients that the dataset lacks."""
    names, ours = new.names, select(Patient.name, Patient.id).where(Patient.dataset_id == dataset)
    known = dict(connection.execute(ours).all())
    # A group goes by its name in the catalogue: with a keyed one, folds would differ by site.
    patients = [
        {
            "dataset_id": dataset,
            "name": names[name],
            "linked_to": None if group == names[name] else group,
        }
        for name, group in new.groups.items()
        if names[name] not in known
    ]
    if patients:
        connection.execute(insert(Patient), patients)
        known = dict(connection.execute(ours).all())
    rows = [
        {
            "patient_id": known[names[volume.patient]],
            "name": volume.name,
            "label": volume.label,
            "eye": volume.eye,
            "visit": volume.visit,
            "exam_date": volume.exam_date,
            "content": volume.content,
        }
        for volume in volumes
    ]
    if not rows:
        return []
    connection.execute(insert(Volume), rows)
    return _volume_ids(connection, dataset)[-len(rows) :]


def add_scans(
    connection: Connection,
    new: NewDataset,
    volumes: Iterable[tuple[int, catalogued.Volume]],
    already: int = 0,
) -> None:
    """Add each volume's scans under its id, but for the first ones, which it has `already`."""
    scans = (
        (volume_id, number, scan.name, scan.source_digest, scan.fingerprint, *new.picture(scan))
        for volume_id, volume in volumes
        for number, scan in enumerate(volume.scans[already:], start=already + 1)
    )
    columns = "volume_id", "slice", "path", "source_digest", "fingerprint", *_PICTURE
    insert_rows(connection, Scan, columns, scans)
