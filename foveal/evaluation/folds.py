"""Stratified folds that keep each patient whole."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence

from foveal.errors import InputError
from foveal.io.catalogue import Volume


def patient_folds(volumes: Sequence[Volume], count: int = 5, seed: int = 0) -> list[int]:
    """Return for each labelled volume the fold, from 0, in which it is tested.

    A patient's volumes share a fold, and so do patients who have a file in common. Within that,
    each class's scans are spread as evenly as possible. The order of `volumes` does not matter.
    """
    groups = _groups(volumes)
    scans: dict[str, Counter[str | None]] = defaultdict(Counter)
    for volume in volumes:
        scans[groups[volume.patient]][volume.label] += len(volume.scans)
    _require_enough(Counter(label for labels in scans.values() for label in labels), count)
    totals: Counter[str | None] = Counter()
    for labels in scans.values():
        totals.update(labels)

    order = sorted(scans)
    random.Random(seed).shuffle(order)
    # Large patients first, so that small ones can even out what is left. Sizes are compared
    # coarsely, or the seed would have no say where all differ.
    order.sort(key=lambda group: -scans[group].total().bit_length())
    folds: list[Counter[str | None]] = [Counter() for _ in range(count)]
    fold_of = {}
    for group in order:
        shares = [(label, n / totals[label] ** 2) for label, n in sorted(scans[group].items())]
        crowding = [
            (sum(fold[label] * share for label, share in shares), fold.total()) for fold in folds
        ]
        fold_of[group] = crowding.index(min(crowding))
        folds[fold_of[group]].update(scans[group])
    return [fold_of[groups[volume.patient]] for volume in volumes]


def _groups(volumes: Sequence[Volume]) -> dict[str, str]:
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


def _require_enough(patients: Counter[str | None], count: int) -> None:
    if count < 2:
        raise InputError(f"cross-validation needs at least 2 folds, not {count}")
    short = [f"'{label}' has {n}" for label, n in sorted(patients.items()) if n < count]
    if short:
        fewest = min(patients.values())
        remedy = f"use --folds {fewest}" if fewest > 1 else "add patients or leave the class out"
        raise InputError(
            f"{count} folds need {count} patients in every class, but {', '.join(short)} "
            f"(patients who share a file count as one): {remedy}"
        )
