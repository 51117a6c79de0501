"""Images that occur more than once, and the patients who are linked by them or by headers."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, Protocol

from foveal.datasets.volumes import Volume
from foveal.io.scans import Scan

MAX_DISTANCE = 20
"""Of a fingerprint's 256 bits. Different eyes in the public sets differ in over 40."""
_BANDS = 16
_NEIGHBOURS, _MATCHES = 256, 4  # at most, for one picture in one band: this keeps the time linear
_ONE_PERSON_AT_MOST = 1 / 4  # of a dataset's ids

Duplicates = list[list[tuple[Volume, Scan]]]


class Fingerprinted(Protocol):
    @property
    def digest(self) -> str | None: ...

    @property
    def fingerprint(self) -> str | None: ...


def same_pictures(scans: Sequence[Fingerprinted]) -> list[list[int]]:
    """Return the indices of each group of scans that show one picture, perhaps saved again."""
    by_code, same_code = _firsts(scan.fingerprint for scan in scans)
    firsts = list(by_code.values())
    near = ((firsts[a], firsts[b]) for a, b in _near_pairs(list(by_code)))
    leaders = _leaders([*_firsts(scan.digest for scan in scans)[1], *same_code, *near])
    groups = defaultdict(list)
    for index in sorted(leaders):
        groups[leaders[index]].append(index)
    return list(groups.values())


def duplicates(volumes: Sequence[Volume]) -> Duplicates:
    """Return each group of scans that show one picture, with their volumes."""
    scans = [scan for volume in volumes for scan in volume.scans]
    owners = [volume for volume in volumes for _ in volume.scans]
    groups = ([(owners[at], scans[at]) for at in group] for group in same_pictures(scans))
    # Close slices of one volume are alike without being copies.
    return [
        group
        for group in groups
        if len({id(volume) for volume, _ in group}) > 1
        or len({scan.fingerprint for _, scan in group}) < len(group)
    ]


def namesakes(volumes: Sequence[Volume]) -> list[list[str]]:
    """Return each group of patients whose files' headers name one person.

    An identity that a large share of all patients have is taken for an anonymiser's.
    """
    patients: dict[str, set[str]] = defaultdict(set)
    for volume in volumes:
        if volume.identity:
            patients[volume.identity].add(volume.patient)
    most = _ONE_PERSON_AT_MOST * len({volume.patient for volume in volumes})
    most = max(most, 2) if len(patients) > 1 else most
    return [sorted(group) for group in patients.values() if 1 < len(group) <= most]


def linked_patients(
    volumes: Sequence[Volume], repeated: Duplicates | None = None
) -> dict[str, str]:
    """Map each patient to the first, by name, of those linked to it by image, header or number."""
    repeated = duplicates(volumes) if repeated is None else repeated
    sharing = [[volume.patient for volume, _ in group] for group in repeated]
    _, by_number = _firsts(volume.number for volume in volumes)
    numbered_alike = [[volumes[at].patient for at in group] for group in by_number]
    leaders = _leaders([*sharing, *namesakes(volumes), *numbered_alike])
    return {volume.patient: leaders.get(volume.patient, volume.patient) for volume in volumes}


def _firsts(keys: Iterable[str | None]) -> tuple[dict[str, int], list[tuple[int, int]]]:
    """Return where each key first occurs, and that index paired with each later one."""
    firsts: dict[str, int] = {}
    pairs = ((firsts.setdefault(key, index), index) for index, key in enumerate(keys) if key)
    return firsts, [(first, index) for first, index in pairs if first != index]


def _leaders(groups: Iterable[Sequence[Hashable]]) -> dict[Any, Any]:
    """Merge groups that overlap, and map each member that has company to the least of its group."""
    if not (pairs := [pair for group in groups for pair in pairwise(group)]):
        return {}
    from scipy.cluster.hierarchy import DisjointSet  # slow to import, and most data needs none

    linked = DisjointSet(member for pair in pairs for member in pair)
    for pair in pairs:
        linked.merge(*pair)
    return {
        member: least for group in linked.subsets() for least in [min(group)] for member in group
    }


def _near_pairs(fingerprints: list[str]) -> Iterator[tuple[int, int]]:
    """Yield the indices of fingerprints within `MAX_DISTANCE`, without comparing all pairs.

    Two such codes are all but sure to agree in one of 16 bands of 16 bits, and then sorting by
    that band brings them together.
    """
    import numpy as np

    if len(fingerprints) < 2:
        return
    by_code = np.argsort(fingerprints)  # so that the scans' order has no say
    codes = np.frombuffer(bytes.fromhex("".join(fingerprints)), np.uint64).reshape(-1, 4)[by_code]
    bits = np.unpackbits(codes.view(np.uint8), axis=1).reshape(-1, _BANDS, _BANDS)
    rows = np.arange(_BANDS)
    pairs = [np.empty((0, 2), np.intp)]
    for band in range(_BANDS):
        # A diagonal takes one bit of each frequency, so that its bits are little correlated.
        diagonal = np.ascontiguousarray(bits[:, rows, (rows + band) % _BANDS])
        keys = np.packbits(diagonal, axis=1).view(np.uint16)[:, 0]
        order = np.argsort(keys, kind="stable")
        keys, ordered = keys[order], codes[order]
        active, matches = np.arange(len(keys)), np.zeros(len(keys), np.uint8)
        for step in range(1, _NEIGHBOURS):
            active = active[(active + step < len(keys)) & (matches[active] < _MATCHES)]
            active = active[keys[active] == keys[active + step]]
            if not active.size:
                break
            distances = np.bitwise_count(ordered[active] ^ ordered[active + step]).sum(axis=1)
            near = active[distances <= MAX_DISTANCE]
            matches[near] += 1
            pairs.append(np.column_stack([order[near], order[near + step]]))
    yield from map(tuple, by_code[np.unique(np.concatenate(pairs), axis=0)].tolist())
