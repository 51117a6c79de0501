"""Storing a catalogue as a dataset."""

import hmac
from collections.abc import Sequence

from sqlalchemy import Connection, insert, select, update

from db import services
from db.models import Dataset, Patient, Scan, Volume
from foveal.audit import audit
from foveal.audit.duplicates import linked_patients
from foveal.digest import digest_values
from foveal.io import volumes as catalogued
from foveal.io.catalogue import Catalogue


def register(connection: Connection, catalogue: Catalogue) -> tuple[int, list[int]]:
    """Return the dataset's id and its scans' ids, in the catalogue's order.

    The same files with the same labels and grouping are stored once, with their latest audit.
    """
    names = stored_names(connection, catalogue.volumes)
    described = [
        (v.name, names[v.patient], v.label, v.eye, v.visit, v.split, _scans(v))
        for v in catalogue.volumes
    ]
    digest = digest_values(str(catalogue.source), catalogue.patients_known, described)
    dataset = connection.scalar(select(Dataset.id).where(Dataset.digest == digest).limit(1))
    if dataset is None:
        dataset = _insert(connection, catalogue, digest, names)
    connection.execute(update(Dataset).where(Dataset.id == dataset).values(audit=audit(catalogue)))
    scans = select(Scan.id).join(Volume).join(Patient).where(Patient.dataset_id == dataset)
    return dataset, list(connection.scalars(scans.order_by(Scan.id)))


def stored_names(connection: Connection, volumes: Sequence[catalogued.Volume]) -> dict[str, str]:
    """Map each patient to its name in the database.

    One known only by a header gets a hash of it, keyed so that a table of results gives no way to
    check a guess. The name is then the same in every dataset of this database.
    """
    key = services.site_id(connection).encode()
    return {
        volume.patient: f"id-{hmac.digest(key, volume.identity.encode(), 'sha256').hex()[:16]}"
        if volume.known == catalogued.Known.BY_HEADER
        else volume.patient
        for volume in volumes
    }


def _scans(volume: catalogued.Volume) -> list[tuple[str, str | None, str | None]]:
    return [(scan.name, scan.digest, scan.fingerprint) for scan in volume.scans]


def _insert(
    connection: Connection, catalogue: Catalogue, digest: str, names: dict[str, str]
) -> int:
    new_dataset = insert(Dataset).values(
        name=catalogue.source.name,
        source=str(catalogue.source),
        digest=digest,
        patients_known=catalogue.patients_known,
    )
    dataset = connection.execute(new_dataset.returning(Dataset.id)).scalar_one()
    ours = Patient.dataset_id == dataset

    # A group goes by its name in the catalogue: with a keyed one, folds would differ by site.
    rows = [
        {
            "dataset_id": dataset,
            "name": names[name],
            "linked_to": None if group == names[name] else group,
        }
        for name, group in linked_patients(catalogue.volumes).items()
    ]
    connection.execute(insert(Patient), rows)
    patients = dict(connection.execute(select(Patient.name, Patient.id).where(ours)).all())

    volumes = [
        {
            "patient_id": patients[names[volume.patient]],
            "name": volume.name,
            "label": volume.label,
            "eye": volume.eye,
            "visit": volume.visit,
        }
        for volume in catalogue.volumes
    ]
    connection.execute(insert(Volume), volumes)
    volume_ids = connection.scalars(select(Volume.id).join(Patient).where(ours).order_by(Volume.id))

    scans = [
        {
            "volume_id": volume_id,
            "path": scan.name,
            "digest": scan.digest,
            "fingerprint": scan.fingerprint,
        }
        for volume_id, volume in zip(volume_ids, catalogue.volumes, strict=True)
        for scan in volume.scans
    ]
    connection.execute(insert(Scan), scans)
    return dataset
