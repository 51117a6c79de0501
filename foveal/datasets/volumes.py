"""Gathering scans into volumes, and volumes under patients."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, auto
from typing import Any

from foveal.datasets.entries import Entry, patient_in_name
from foveal.datasets.labels import label_key, usual_spellings, volume_label
from foveal.datasets.parts import Form, Part, Reader
from foveal.digest import digest_values
from foveal.errors import InputError
from foveal.io.identity import Identity
from foveal.io.scans import Scan

_SHARED_NUMBERS = 0.75
_NUMBERED = re.compile(r"(\D*)(\d{1,9})")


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
    """See `Identity.person`."""
    exam_date: date | None = None
    number: str = ""
    """The patient's number, if each class counts its own."""
    order: tuple[str, ...] = ()
    """For a volume in a class's folder: sorts it as its names would without that class's."""

    @property
    def content(self) -> str | None:
        """Names its pictures, whatever their order and their files. None if it has none."""
        digests = sorted(scan.digest for scan in self.scans if scan.digest)
        return digest_values(digests) if digests else None


def gather(reader: Reader, placed: Sequence[tuple[Entry, Part]], labelled: bool) -> list[Volume]:
    """Return the volumes that parts form, in the order in which they first appear."""
    labels = usual_spellings(entry.label for entry, _ in placed)
    patients = usual_spellings(entry.patient for entry, _ in placed)
    people = _people(part.header.identity for _, part in placed)
    restarting = _restarting([entry for entry, _ in placed])
    groups: dict[tuple[str, ...], list[tuple[Entry, Part]]] = defaultdict(list)
    for entry, part in placed:
        patient = patients[entry.patient] or patient_in_name(part.file.path)
        if restarting and patient:
            patient = f"{restarting[entry.numbered_in]}/{patient}"
        person = "" if patient else people[part.header.identity]
        eye = entry.eye or part.header.eye
        entry = replace(entry, label=labels[entry.label] if labelled else "")
        place = entry.volume, patient, eye, entry.visit, entry.split, entry.date, person
        groups[place].append((entry, part))

    volumes = []
    for (name, patient, eye, visit, split, stated_day, _), members in groups.items():
        if all(part.form in (Form.SLICE, Form.UNREADABLE) for _, part in members):
            members = _in_series_order(members)
        first, headers = members[0][0], [part.header for _, part in members]
        label = _label(name, members)
        identity = next(filter(None, (people[header.identity] for header in headers)), "")
        known = Known.BY_ID if patient else Known.BY_HEADER if identity else Known.NOT
        about = name, patient or first.stand_in or name, label or None, eye or None, visit or None
        day = next(filter(None, (header.exam_date for header in headers)), None)
        day = date.fromisoformat(stated_day) if stated_day else day
        number = patients[first.patient] if restarting else ""
        scans = _scans(members, label)
        volumes.append(Volume(*about, scans, split or None, known, identity, day, number))
    if restarting:
        message = (
            "Patients' numbers start anew in each class, so each class has patients of its own. "
            "In case they are one person, those with one number are kept in one fold."
        )
        reader.note("patient_numbers_restart", message)
    return _with_header_patients(volumes)


def with_orders(volumes: Sequence[Volume]) -> list[Volume]:
    """So that renaming the classes' folders changes no fold."""

    def without_class(name: str, volume: Volume) -> str:
        label = label_key(volume.label or "")
        return "/".join(part for part in name.split("/") if label_key(part) != label)

    return [
        replace(v, order=(without_class(v.patient, v), without_class(v.name, v), v.content or ""))
        if v.label
        else v
        for v in volumes
    ]


def placeholder(volumes: Sequence[Volume]) -> str | None:
    """Return the identity that all headers give, if one person's scans would not look so.

    They would not span several classes; nor would most be of one eye, day and size as another.
    """
    with_header = [volume for volume in volumes if volume.identity]
    identities = {volume.identity for volume in with_header}
    if len(identities) != 1:
        return None
    exams = defaultdict(set)
    for volume in with_header:
        first = volume.scans[0]
        exams[volume.eye, volume.visit, volume.exam_date, first.shape].add(first.path)
    labels = {volume.label for volume in with_header}
    repeated = sum(len(files) for files in exams.values() if len(files) > 1)
    is_implausible = len(labels) > 1 or (labels == {None} and 2 * repeated > len(with_header))
    return identities.pop() if is_implausible else None


def _label(name: str, members: list[tuple[Entry, Part]]) -> str:
    """Slices may differ in label, unless in different folders: those are volumes of one name."""
    (first, first_part), labels = members[0], [entry.label for entry, _ in members]
    if len(set(labels)) == 1:
        return first.label
    for entry, part in members:
        is_near = part.file.path.parent == first_part.file.path.parent
        if entry.label != first.label and not (is_near and entry.label and first.label):
            raise InputError(
                f"volume '{name}' is labelled '{first.label}', "
                f"but its scan {part.name} is labelled '{entry.label}'"
            )
    return volume_label(labels)


def _scans(members: list[tuple[Entry, Part]], label: str) -> list[Scan]:
    scans: list[Scan] = []
    for entry, part in members:
        own = entry.slice_label or entry.label
        given = map(entry.dimensions.given_to, part.scans) if entry.dimensions else part.scans
        if own == label and not entry.attributes:
            scans += given
        else:
            changes: dict[str, Any] = {"label": own if own != label else None}
            scans += [replace(scan, attributes=entry.attributes, **changes) for scan in given]
    return scans


def _people(identities: Iterable[Identity]) -> dict[Identity, str]:
    """A header without a birth date names the one person who has its id and a date."""
    dated: dict[str, set[str]] = defaultdict(set)
    for each in (distinct := set(identities)):
        dated[each.undated] |= {each.person} - {each.undated}
    return {
        each: min(dated[each.undated]) if len(dated[each.undated]) == 1 else each.person
        for each in distinct
    }


def _restarting(entries: Sequence[Entry]) -> dict[str, str]:
    """If each class's folder counts its patients from 1, return those folders' usual names."""
    labels = {label_key(entry.label) for entry in entries}
    numbers = defaultdict(set)
    for folder, patient in {
        (entry.numbered_in, entry.patient) for entry in entries if entry.patient
    }:
        match = _NUMBERED.fullmatch(label_key(patient))
        if not match or not folder or label_key(folder) not in labels:
            return {}
        numbers[label_key(folder)].add((match[1], int(match[2])))
    if len(numbers) < 2 or len({prefix for ids in numbers.values() for prefix, _ in ids}) > 1:
        return {}
    *others, most = sorted(numbers.values(), key=len)
    from_one = all(min(ids)[1] <= 1 < len(ids) >= max(ids)[1] / 2 for ids in numbers.values())
    if from_one and all(len(ids & most) >= _SHARED_NUMBERS * len(ids) for ids in others):
        return usual_spellings(entry.numbered_in for entry in entries)
    return {}


def _in_series_order(members: list[tuple[Entry, Part]]) -> list[tuple[Entry, Part]]:
    names = dict.fromkeys(part.header.series for _, part in members)
    series = {name: at for at, name in enumerate(names)}
    return sorted(members, key=lambda pair: (series[pair[1].header.series], pair[1].header.order))


def _with_header_patients(volumes: list[Volume]) -> list[Volume]:
    no_one = placeholder(volumes)
    names: dict[str, str] = {}
    taken = {volume.patient for volume in volumes if volume.known != Known.BY_HEADER}
    for volume in sorted(volumes, key=lambda volume: volume.name):
        if volume.known == Known.BY_HEADER and volume.identity not in names:
            name = volume.name if volume.name not in taken else f"{volume.name} ({len(names)})"
            names[volume.identity] = name
            taken.add(name)

    ids = defaultdict(set)
    for volume in volumes:
        if volume.known == Known.BY_ID and volume.identity:
            ids[volume.identity].add(volume.patient)

    def named(volume: Volume) -> Volume:
        if volume.known != Known.BY_HEADER:
            return volume
        if volume.identity == no_one:
            return replace(volume, known=Known.NOT)
        if len(ids[volume.identity]) == 1:
            return replace(volume, patient=min(ids[volume.identity]), known=Known.BY_ID)
        return replace(volume, patient=names[volume.identity])

    return list(map(named, volumes))
