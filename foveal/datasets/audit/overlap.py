"""What test data has in common with training data."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Self

from foveal.datasets.audit.duplicates import namesakes, same_pictures
from foveal.datasets.findings import Finding, counted, finding
from foveal.datasets.volumes import Known, Volume
from foveal.io.scans import Scan


class Seen(NamedTuple):
    """A scan that a model learns from."""

    name: str
    digest: str | None
    """The scan's `source_digest`, which every release has stored alike."""
    fingerprint: str | None

    @classmethod
    def of(cls, scan: Scan) -> Self:
        return cls(scan.name, scan.source_digest, scan.fingerprint)


def split_findings(
    train: Sequence[Volume], test: Sequence[Volume], role: str = "test"
) -> list[Finding]:
    """Return the patients and images that a given split has on both sides."""
    patients = {volume.patient for volume in train if volume.known != Known.NOT}
    trained = {volume.patient for volume in train}
    for group in namesakes([*train, *test]):
        if trained.intersection(group):
            patients.update(group)
    seen = [Seen.of(scan) for volume in train for scan in volume.scans]
    return overlap_findings("split", patients, seen, test, role)


def overlap_findings(
    kind: str,
    patients: Collection[str],
    seen: Sequence[Seen],
    test: Sequence[Volume],
    role: str = "test",
) -> list[Finding]:
    """Return findings `kind`_shares_patients and `kind`_shares_images, where they hold."""
    findings = []
    tested = {volume.patient for volume in test if volume.known != Known.NOT}
    if shared := sorted(patient for patient in tested if patient in patients):
        message = (
            f"{len(shared):,} of {counted(len(tested), f'{role} patient')} also occur in the "
            "training data under the same id or header: if they are the same people, the figures "
            "are too high."
        )
        findings.append(finding(f"{kind}_shares_patients", message, shared))
    scans = [scan for volume in test for scan in volume.scans]
    copies = [
        f"{scans[index - len(seen)].name} = {seen[group[0]].name}"
        for group in same_pictures([*seen, *map(Seen.of, scans)])
        for index in group
        if group[0] < len(seen) <= index
    ]
    if copies:
        message = (
            f"{len(copies):,} of {counted(len(scans), f'{role} scan')} also occur in the training "
            "data, so the figures are too high."
        )
        findings.append(finding(f"{kind}_shares_images", message, copies))
    return findings
