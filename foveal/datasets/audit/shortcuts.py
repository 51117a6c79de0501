"""How well the class can be told without looking at a picture."""

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from foveal.datasets.audit.record import Shortcut
from foveal.datasets.volumes import Volume

_EXACT_UP_TO = 24  # different values; more are put in ranges
_RANGES = 6
_MAX_CLASSES = 100
_NOTABLE = 0.05  # of balanced accuracy, above chance


class _Case(NamedTuple):
    patient: str
    label: str
    values: tuple[int, ...]


def shortcuts(volumes: Sequence[Volume]) -> dict[str, Shortcut]:
    """Score "size" by scan and "slice_count" by volume, if they vary.

    Only classes with several patients count, and there must be two such.
    """
    labelled = [(volume, volume.label) for volume in volumes if volume.label is not None]
    sizes = [_Case(v.patient, label, s.shape) for v, label in labelled for s in v.scans if s.shape]
    counts = [_Case(v.patient, label, (len(v.scans),)) for v, label in labelled]
    scores = {}
    for name, cases in (("size", sizes), ("slice_count", counts)):
        patients = Counter(label for _, label in {case[:2] for case in cases})
        cases = [case for case in cases if patients[case.label] > 1]
        labels, values = {case.label for case in cases}, {case.values for case in cases}
        if 2 <= len(labels) <= _MAX_CLASSES and len(values) > 1:
            scores[name] = _score(cases)
    return scores


def _score(cases: list[_Case]) -> Shortcut:
    """Guess each case from other patients': the class with most of its own cases at that value."""
    coarse = [_coarsening(values) for values in zip(*(c.values for c in cases), strict=True)]
    cells: dict[tuple[int, ...], Counter[str]] = defaultdict(Counter)
    patients: dict[str, dict[tuple[int, ...], Counter[str]]] = defaultdict(
        lambda: defaultdict(Counter)
    )
    for patient, label, values in cases:
        cell = tuple(to_range(value) for to_range, value in zip(coarse, values, strict=True))
        cells[cell][label] += 1
        patients[patient][cell][label] += 1
    totals = Counter(case.label for case in cases)
    commonest_first = sorted(totals, key=lambda label: (-totals[label], label))
    right: Counter[str] = Counter()
    members: Counter[str] = Counter()
    for own_cells in patients.values():
        own_totals = sum(own_cells.values(), Counter())
        members.update(own_totals.keys())
        for cell, own in own_cells.items():
            fractions = [
                (cells[cell][label] - own[label]) / (totals[label] - own_totals[label] or 1)
                for label in commonest_first
            ]
            guess = commonest_first[fractions.index(max(fractions))]
            right[guess] += own[guess]
    chance = 1 / len(totals)
    balanced = sum(right[label] / totals[label] for label in totals) * chance
    error = chance * math.sqrt(chance * (1 - chance) * sum(1 / n for n in members.values()))
    return {
        "right": right.total(),
        "of": len(cases),
        "balanced_accuracy": round(balanced, 4),
        "chance": round(chance, 4),
        "notable": balanced > chance + max(_NOTABLE, 2 * error),
    }


def _coarsening(values: Sequence[int]) -> Callable[[int], int]:
    if len(set(values)) <= _EXACT_UP_TO:
        return int
    ordered = sorted(values)
    edges = [ordered[len(ordered) * part // _RANGES] for part in range(1, _RANGES)]
    return lambda value: bisect_right(edges, value)
