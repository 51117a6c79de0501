"""What an external test has in common with the data that a stored model was trained on."""

from sqlalchemy import Connection, select

from db.datasets import stored_names
from db.models import Fold, FoldScan, Patient, Scan, Volume
from db.states import Role
from foveal.audit.findings import Finding, finding
from foveal.audit.overlap import Seen, overlap_findings
from foveal.io.catalogue import Catalogue
from foveal.io.copies import FILE_DIGITS


def training_findings(connection: Connection, model_id: int, catalogue: Catalogue) -> list[Finding]:
    """Return the patients and images of `catalogue` that the model has seen."""
    roster = (
        select(Patient.name, Scan.path, Scan.digest, Scan.fingerprint)
        .select_from(FoldScan)
        .join(Fold)
        .join(Scan)
        .join(Volume)
        .join(Patient)
        .where(Fold.model_id == model_id, FoldScan.role == Role.TRAIN)
    )
    rows = connection.execute(roster).all()
    if not rows:
        message = "The model's training data is not on record here, so an overlap cannot be found."
        return [finding("training_data_unknown", message)]
    trained = {row.name for row in rows}
    names = stored_names(connection, catalogue.volumes)
    patients = {patient for patient, stored in names.items() if stored in trained}
    # The first release knew a scan only by its file's digest, with which today's begins.
    digests = (scan.digest for volume in catalogue.volumes for scan in volume.scans)
    today = {digest[:FILE_DIGITS]: digest for digest in digests if digest}
    seen = [
        Seen(path, digest if fingerprint else today.get(digest[:FILE_DIGITS]), fingerprint)
        for _, path, digest, fingerprint in rows
        if digest
    ]
    return overlap_findings("training", patients, seen, catalogue.volumes)
