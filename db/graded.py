"""The graded volumes as a catalogue, whose pictures are in the store."""

from itertools import groupby
from pathlib import Path

from sqlalchemy import Connection, Text, cast, or_, select, true

from db import verdicts
from db.tables import Dataset, Patient, Scan, Volume
from foveal.datasets import volumes as catalogued
from foveal.datasets.catalogue import Catalogue
from foveal.datasets.findings import counted, finding
from foveal.datasets.labels import usual_spellings, volume_label
from foveal.errors import InputError
from foveal.evaluation.agreement import UNGRADABLE, consensus
from foveal.io import scans as io_scans
from foveal.io.geometry import Geometry


def graded_catalogue(connection: Connection, data: Path | None) -> Catalogue:
    """Label by the graders' majority. `data` is a dataset's number, name or path; else all."""
    names = (str(data), str(data.absolute())) if data else ()
    columns = Dataset.name, Dataset.source, cast(Dataset.id, Text)
    among = or_(*(column.in_(names) for column in columns)) if data else true()
    given = verdicts.latest(connection)
    spelled = usual_spellings(each.label for some in given.values() for each in some)
    labels = {key: consensus(spelled[v.label] for v in some) for key, some in given.items()}
    query = (
        select(Volume.__table__, Patient.name.label("patient"), Dataset.patients_known)
        .add_columns(Scan.path, Scan.digest, Scan.source_digest, Scan.fingerprint, Scan.geometry)
        .join_from(Volume, Patient)
        .join(Dataset)
        .join(Scan)
        .where(
            Volume.id.in_(verdicts.graded_volumes(among).correlate(None)), Scan.digest.is_not(None)
        )
        .order_by(Volume.id, Scan.id)
    )
    volumes, left_out, patients_known = [], 0, True
    for _, group in groupby(connection.execute(query), lambda row: row.id):
        rows = list(group)
        first, whole = rows[0], labels.get(rows[0].content)
        of_slices = [(row, labels.get(row.digest, whole)) for row in rows]
        if whole == UNGRADABLE or not (
            kept := [(r, n) for r, n in of_slices if n and n != UNGRADABLE]
        ):
            left_out += 1
            continue
        label = whole or volume_label(name for _, name in kept)
        scans = [
            io_scans.Scan(
                Path(row.path),
                row.digest,
                geometry=Geometry.from_json(row.geometry or {}),
                source_digest=row.source_digest,
                fingerprint=row.fingerprint,
                label=None if name == label else name,
            )
            for row, name in kept
        ]
        about = first.name, first.patient, label, first.eye, first.visit, scans
        volumes.append(catalogued.Volume(*about, exam_date=first.exam_date))
        patients_known &= first.patients_known
    if not volumes:
        where = f" in dataset '{data}'" * bool(data)
        raise InputError(f"no volume{where} has a verdict to learn from: see `foveal verdicts`")
    message = f"{counted(left_out, 'volume')} had no majority, or was ungradable, and is left out."
    findings = [finding("verdicts_left_out", message)] * bool(left_out)
    return Catalogue(Path("verdicts"), volumes, patients_known, findings=findings)
