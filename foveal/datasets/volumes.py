"""Gathering scans into volumes, and volumes under patients."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, auto

from foveal.datasets.entries import Entry, patient_in_name
from foveal.datasets.parts import Form, Part
from foveal.errors import InputError
from foveal.io.scans import Scan


class Known(Enum):
    """How a volume's patient is known."""

    BY_ID = auto()
    BY_HEADER = auto()
    """The patient is then called after their first volume."""
    NOT = auto()
    """The volume stands in for its patient."""


@dataclass(frozen=True, slots=True)
class Volume:
    name: str
    patient: str
    label: str | None
    eye: str | None
    visit: str | None
    scans: list[Scan] = field(default_factory=list)
    split: str | None = None
    """One of "train", "val" and "test", if the data says."""
    known: Known = Known.BY_ID
    identity: str = field(default="", repr=False)
    """See `Header.identity`."""
    exam_date: date | None = None


def label_key(label: str) -> str:
    """Return what two spellings of one class or one id have in common."""
    return unicodedata.normalize("NFKC", label).casefold()


def gather(placed: Sequence[tuple[Entry, Part]], labelled: bool) -> list[Volume]:
    """Return the volumes that parts form, in the order in which they first appear."""
    labels = usual_spellings(entry.label for entry, _ in placed)
    patients = usual_spellings(entry.patient for entry, _ in placed)
    groups: dict[tuple[str, ...], list[tuple[Entry, Part]]] = defaultdict(list)
    for entry, part in placed:
        patient = patients[entry.patient] or patient_in_name(part.file.path)
        person = "" if patient else part.header.identity
        eye = entry.eye or part.header.eye
        groups[entry.volume, patient, eye, entry.visit, entry.split, person].append((entry, part))

    volumes = []
    for (name, patient, eye, visit, split, _), members in groups.items():
        label = labels[members[0][0].label] if labelled else ""
        for entry, part in members:
            if labelled and labels[entry.label] != label:
                raise InputError(
                    f"volume '{name}' is labelled '{label}', "
                    f"but its scan {part.name} is labelled '{labels[entry.label]}'"
                )
        parts = [part for _, part in members]
        if all(part.form in (Form.SLICE, Form.UNREADABLE) for part in parts):
            parts = _in_series_order(parts)
        scans = [scan for part in parts for scan in part.scans]
        identity = next(filter(None, (part.header.identity for part in parts)), "")
        known = Known.BY_ID if patient else Known.BY_HEADER if identity else Known.NOT
        patient = patient or members[0][0].stand_in or name
        place = name, patient, label or None, eye or None, visit or None
        day = next(filter(None, (part.header.exam_date for part in parts)), None)
        volumes.append(Volume(*place, scans, split or None, known, identity, day))
    return _with_header_patients(volumes)


def placeholder(volumes: Sequence[Volume]) -> str | None:
    """Return the identity that all headers give, if they give it for several classes."""
    with_header = [volume for volume in volumes if volume.identity]
    identities = {volume.identity for volume in with_header}
    spans_classes = len({volume.label for volume in with_header}) > 1
    return identities.pop() if len(identities) == 1 and spans_classes else None


def usual_spellings(names: Iterable[str]) -> dict[str, str]:
    """Map each name to the commonest of those that differ from it only in case."""
    counts, usual = Counter(names), dict[str, str]()
    return {name: usual.setdefault(label_key(name), name) for name, _ in counts.most_common()}


def _in_series_order(parts: list[Part]) -> list[Part]:
    series = {name: at for at, name in enumerate(dict.fromkeys(p.header.series for p in parts))}
    return sorted(parts, key=lambda part: (series[part.header.series], part.header.order))


def _with_header_patients(volumes: list[Volume]) -> list[Volume]:
    no_one = placeholder(volumes)
    names: dict[str, str] = {}
    taken = {volume.patient for volume in volumes if volume.known != Known.BY_HEADER}
    for volume in sorted(volumes, key=lambda volume: volume.name):
        if volume.known == Known.BY_HEADER and volume.identity not in names:
            name = volume.name if volume.name not in taken else f"{volume.name} ({len(names)})"
            names[volume.identity] = name
            taken.add(name)

    def named(volume: Volume) -> Volume:
        if volume.known != Known.BY_HEADER:
            return volume
        if volume.identity == no_one:
            return replace(volume, known=Known.NOT)
        return replace(volume, patient=names[volume.identity])

    return list(map(named, volumes))
