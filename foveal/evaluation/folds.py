"""Stratified folds that keep each patient whole."""

import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from foveal.datasets.audit.duplicates import linked_patients
from foveal.datasets.volumes import Volume
from foveal.errors import InputError


def patient_folds(volumes: Sequence[Volume], count: int = 5, seed: int = 0) -> list[int]:
    """Return for each labelled volume the fold, from 0, in which it is tested.

    A patient's volumes share a fold, and so do patients who have an image in common. Within that,
    each class's scans are spread as evenly as possible. The order of `volumes` does not matter.
    """
    groups, scans = _grouped(volumes)
    _require_enough(Counter(label for labels in scans.values() for label in labels), count)
    fold_of = _spread(scans, count, seed)
    return [fold_of[groups[volume.patient]] for volume in volumes]


def one_patient_a_class(volumes: Sequence[Volume], seed: int = 0) -> list[int]:
    """As `patient_folds`, with one patient of each class in a fold until a class runs out.

    A patient in several classes counts for the one with most of their scans.
    """
    groups, scans = _grouped(volumes)
    order = sorted(scans)
    random.Random(seed).shuffle(order)
    taken = Counter({volume.label: 0 for volume in volumes})
    fold_of = {}
    for group in order:
        label = max(sorted(scans[group]), key=scans[group].__getitem__)
        fold_of[group] = taken[label]
        taken[label] += 1
    if short := sorted(str(label) for label, count in taken.items() if count < 2):
        raise InputError(f"'{short[0]}' needs two patients of its own, so that one can be left out")
    return [fold_of[groups[volume.patient]] for volume in volumes]


def _grouped(volumes: Sequence[Volume]) -> tuple[dict[str, Any], dict[Any, Counter[Any]]]:
    """Return each patient's group, as a key that sorts it, and each group's scans by class."""
    leaders, keys = linked_patients(volumes), dict[str, tuple[str, ...]]()
    for volume in volumes:
        leader = leaders[volume.patient]
        own = (*volume.order, leader)
        keys[leader] = min(keys.get(leader, own), own)
    groups = {patient: keys[leader] for patient, leader in leaders.items()}
    scans: dict[Any, Counter[Any]] = defaultdict(Counter)
    for volume in volumes:
        scans[groups[volume.patient]][volume.label] += len(volume.scans)
    return groups, scans


def inner_folds(targets: np.ndarray, groups: np.ndarray, count: int, seed: int) -> np.ndarray:
    """Return each scan's fold, as `patient_folds` would. With few groups, some folds stay empty."""
    scans: dict[int, Counter[int]] = defaultdict(Counter)
    for target, group in zip(targets.tolist(), groups.tolist(), strict=True):
        scans[group][target] += 1
    fold_of = _spread(scans, count, seed)
    return np.array([fold_of[group] for group in groups.tolist()])


def _spread(scans: Mapping[Any, Counter[Any]], count: int, seed: int) -> dict[Any, int]:
    """Give a fold to each group, of which `scans` counts the scans by class."""
    totals: Counter[Any] = Counter()
    for labels in scans.values():
        totals.update(labels)
    order = sorted(scans)
    random.Random(seed).shuffle(order)
    # Large patients first, so that small ones can even out what is left. Sizes are compared
    # coarsely, or the seed would have no say where all differ.
    order.sort(key=lambda group: -scans[group].total().bit_length())
    folds: list[Counter[Any]] = [Counter() for _ in range(count)]
    fold_of = {}
    for group in order:
        weights = [(label, n / totals[label] ** 2) for label, n in sorted(scans[group].items())]
        crowding = [
            (sum(fold[label] * weight for label, weight in weights), fold.total()) for fold in folds
        ]
        fold_of[group] = crowding.index(min(crowding))
        folds[fold_of[group]].update(scans[group])
    return fold_of


def _require_enough(patients: Counter[str | None], count: int) -> None:
    if count < 2:
        raise InputError(f"cross-validation needs at least 2 folds, not {count}")
    short = [f"'{label}' has {n}" for label, n in sorted(patients.items()) if n < count]
    if short:
        fewest = min(patients.values())
        remedy = f"use --folds {fewest}" if fewest > 1 else "add patients or leave the class out"
        raise InputError(
            f"{count} folds need {count} patients in every class, but {', '.join(short)} "
            f"(patients who share an image count as one): {remedy}"
        )
