"""Images that occur more than once."""

from collections.abc import Sequence

from foveal.io.catalogue import Volume


def linked_patients(volumes: Sequence[Volume]) -> dict[str, str]:
    """Map each patient to the first, by name, of those linked to it through identical files."""
    leader = {volume.patient: volume.patient for volume in volumes}

    def find(patient: str) -> str:
        while leader[patient] != patient:
            leader[patient] = leader[leader[patient]]
            patient = leader[patient]
        return patient

    owners: dict[str, str] = {}
    for volume in volumes:
        for digest in filter(None, (scan.digest for scan in volume.scans)):
            owner = owners.setdefault(digest, volume.patient)
            first, second = sorted((find(owner), find(volume.patient)))
            leader[second] = first
    return {patient: find(patient) for patient in leader}
