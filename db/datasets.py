"""Storing a catalogue as a dataset."""

from sqlalchemy import Connection, insert, select

from db.models import Dataset, Patient, Scan, Volume
from foveal.audit.duplicates import linked_patients
from foveal.digest import digest_values
from foveal.io.catalogue import Catalogue


def register(connection: Connection, catalogue: Catalogue) -> tuple[int, list[int]]:
    """Return the dataset's id and its scans' ids, in the catalogue's order.

    The same files with the same labels and grouping are stored once.
    """
    described = [
        (v.name, v.patient, v.label, v.eye, v.visit, [(s.name, s.digest) for s in v.scans])
        for v in catalogue.volumes
    ]
    digest = digest_values(str(catalogue.source), catalogue.patients_known, described)
    dataset = connection.scalar(select(Dataset.id).where(Dataset.digest == digest).limit(1))
    if dataset is None:
        dataset = _insert(connection, catalogue, digest)
    scans = select(Scan.id).join(Volume).join(Patient).where(Patient.dataset_id == dataset)
    return dataset, list(connection.scalars(scans.order_by(Scan.id)))


def _insert(connection: Connection, catalogue: Catalogue, digest: str) -> int:
    new_dataset = insert(Dataset).values(
        name=catalogue.source.name,
        source=str(catalogue.source),
        digest=digest,
        patients_known=catalogue.patients_known,
    )
    dataset = connection.execute(new_dataset.returning(Dataset.id)).scalar_one()
    ours = Patient.dataset_id == dataset

    rows = [
        {"dataset_id": dataset, "name": name, "linked_to": None if group == name else group}
        for name, group in linked_patients(catalogue.volumes).items()
    ]
    connection.execute(insert(Patient), rows)
    patients = dict(connection.execute(select(Patient.name, Patient.id).where(ours)).all())

    volumes = [
        {
            "patient_id": patients[volume.patient],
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
