"""Ways to divide a dataset into training and test scans."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any, NamedTuple, NotRequired

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from foveal.datasets.groups import group_of
from foveal.datasets.labels import label_key
from foveal.errors import InputError

if TYPE_CHECKING:
    from foveal.datasets.volumes import Volume


class ProtocolName(StrEnum):
    FOLDS = "folds"
    SPLIT = "split"
    LEAVE_VOLUMES_OUT = "leave-volumes-out"
    LEAVE_SITE_OUT = "leave-site-out"
    LEAVE_IMAGES_OUT = "leave-images-out"
    HALF = "half"
    TWO_THIRDS = "two-thirds"


_FIXED = ProtocolName.SPLIT, ProtocolName.LEAVE_SITE_OUT
_TRAINING_FRACTIONS = {ProtocolName.HALF: 1 / 2, ProtocolName.TWO_THIRDS: 2 / 3}
# Sun 2017's numbers of repeats.
_BY_IMAGE = {ProtocolName.LEAVE_IMAGES_OUT: 300, ProtocolName.HALF: 10, ProtocolName.TWO_THIRDS: 10}


class Division(NamedTuple):
    """One fold. Scans are numbered through the volumes, from 0; all others are for training."""

    repeat: int
    test: frozenset[int]
    unused: frozenset[int] = frozenset()


class ProtocolRecord(TypedDict):
    """What a run stores of its protocol."""

    name: ProtocolName
    folds: int | None
    repeats: int
    by_image: bool
    sites: NotRequired[str]


@dataclass(frozen=True)
class Protocol:
    name: ProtocolName = ProtocolName.FOLDS
    folds: int = 5
    repeats: int | None = None
    sites: str = "site"
    """What tells the sites apart, if they are left out in turn."""

    def __post_init__(self) -> None:
        if self.name in _FIXED and self.repeat_count > 1:
            raise InputError(
                f"--protocol {self.name} is the same each time, so it takes no --repeats"
            )

    @property
    def repeat_count(self) -> int:
        return self.repeats or _BY_IMAGE.get(self.name, 1)

    def record(self) -> ProtocolRecord:
        folds = self.folds if self.name == ProtocolName.FOLDS else None
        by_image = self.name in _BY_IMAGE
        record: ProtocolRecord = {
            "name": self.name,
            "folds": folds,
            "repeats": self.repeat_count,
            "by_image": by_image,
        }
        if self.name == ProtocolName.LEAVE_SITE_OUT:
            record["sites"] = self.sites
        return record

    def split_by(self, volumes: Sequence["Volume"], patients_known: bool) -> str:
        """Return what is never on both sides of a fold: "patient", "volume" or "image"."""
        if self.name in _BY_IMAGE:
            return "image"
        if patients_known:
            return "patient"
        return "volume" if any(len(volume.scans) > 1 for volume in volumes) else "image"

    def divisions(self, volumes: Sequence["Volume"], seed: int = 0) -> list[Division]:
        """Divide labelled volumes. Repeat r is what the seed plus r - 1 would give alone."""
        ends = accumulate((len(volume.scans) for volume in volumes), initial=0)
        scans = [range(*span) for span in pairwise(ends)]

        def scans_where(marks: Sequence[Any], mark: Any) -> frozenset[int]:
            return frozenset(s for at, span in enumerate(scans) if marks[at] == mark for s in span)

        if self.name == ProtocolName.SPLIT:
            sides = given_sides(volumes)
            return [Division(1, scans_where(sides, "test"), scans_where(sides, "unused"))]
        if self.name == ProtocolName.LEAVE_SITE_OUT:
            each = _sides_by_site(volumes, self.sites)
            return [Division(1, scans_where(s, "test"), scans_where(s, "unused")) for s in each]
        found = []
        for repeat in range(self.repeat_count):
            if self.name in _BY_IMAGE:
                test = frozenset(self._images(volumes, scans, seed + repeat))
                found.append(Division(repeat + 1, test))
            else:
                folds = self._folds(volumes, seed + repeat)
                found += [Division(repeat + 1, scans_where(folds, f)) for f in sorted(set(folds))]
        return found

    def _folds(self, volumes: Sequence["Volume"], seed: int) -> list[int]:
        from foveal.evaluation.folds import one_patient_a_class, patient_folds

        if self.name == ProtocolName.FOLDS:
            return patient_folds(volumes, self.folds, seed)
        return one_patient_a_class(volumes, seed)

    def _images(self, volumes: Sequence["Volume"], scans: list[range], seed: int) -> Iterator[int]:
        by_class: dict[str, list[int]] = defaultdict(list)
        for volume, span in zip(volumes, scans, strict=True):
            for position, scan in zip(span, volume.scans, strict=True):
                by_class[str(scan.label or volume.label)].append(position)
        rng = random.Random(seed)
        digests = [scan.source_digest or "" for volume in volumes for scan in volume.scans]
        for label, members in sorted(by_class.items(), key=lambda pair: digests[pair[1][0]]):
            if len(members) < 2:
                raise InputError(f"'{label}' has one image, too few to both train and test")
            training = round(len(members) * _TRAINING_FRACTIONS.get(self.name, 1))
            yield from rng.sample(members, max(len(members) - training, 1))


def given_sides(volumes: Sequence["Volume"]) -> list[str]:
    """Return "train", "test" or "unused" for each volume. Validation volumes are for training.

    A test patient's other volumes are unused, and so are those of one who shares an image.
    """
    if not all(volume.split for volume in volumes) or all(v.split != "test" for v in volumes):
        raise InputError(
            "--protocol split needs every image in train, val or test, and some in test: "
            "by top-level folders of those names, or by a manifest's 'split' column"
        )
    [sides] = _sides(volumes, [[volume.split == "test" for volume in volumes]])
    trained = {v.label for v, side in zip(volumes, sides, strict=True) if side == "train"}
    if missing := sorted({str(volume.label) for volume in volumes} - trained):
        raise InputError(f"class '{missing[0]}' has no training patient who is not also tested")
    return sides


def _sides_by_site(volumes: Sequence["Volume"], column: str) -> list[list[str]]:
    sites = [
        group_of(column, v.eye, v.visit, v.scans[0].attributes, v.scans[0].shape) for v in volumes
    ]
    if None in sites:
        raise InputError(
            f"volume '{volumes[sites.index(None)].name}' has no '{column}': give a manifest with "
            "that column on every line, or name another with --by"
        )
    keys = [label_key(str(site)) for site in sites]
    if len(distinct := sorted(set(keys))) < 2:
        raise InputError(f"every volume has the same '{column}', so none can be left out")
    found = _sides(volumes, [[key == site for key in keys] for site in distinct])
    for site, sides in zip(distinct, found, strict=True):
        if len({v.label for v, side in zip(volumes, sides, strict=True) if side == "train"}) < 2:
            raise InputError(f"without '{site}', fewer than two classes are left to train on")
    return found


def _sides(volumes: Sequence["Volume"], tests: Sequence[Sequence[bool]]) -> list[list[str]]:
    """For each choice of test volumes, say which of the others may be trained on."""
    from foveal.datasets.audit.duplicates import linked_patients

    leaders, found = linked_patients(volumes), []
    for test in tests:
        pairs = [(leaders[volume.patient], t) for volume, t in zip(volumes, test, strict=True)]
        tested = {group for group, is_test in pairs if is_test}
        found.append(["test" if t else "unused" if g in tested else "train" for g, t in pairs])
    return found


def protocol_in_words(record: ProtocolRecord) -> str:
    """Describe what `Protocol.record` gave.

    >>> protocol_in_words(Protocol(ProtocolName.HALF).record())
    'half of the images for training, 10 times'
    """
    words = {
        ProtocolName.FOLDS: f"{record['folds']} folds",
        ProtocolName.SPLIT: "the given training and test sets",
        ProtocolName.LEAVE_VOLUMES_OUT: "one patient of each class left out in turn",
        ProtocolName.LEAVE_SITE_OUT: f"each {record.get('sites')} left out in turn",
        ProtocolName.LEAVE_IMAGES_OUT: "one image of each class left out",
        ProtocolName.HALF: "half of the images for training",
        ProtocolName.TWO_THIRDS: "two thirds of the images for training",
    }[record["name"]]
    return words + f", {record['repeats']} times" * (record["repeats"] > 1)
