"""Reading a dataset's classes, patients and volumes from the way its folders are nested."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from posixpath import basename, dirname

from foveal.datasets.entries import SPLITS, Entry
from foveal.datasets.parts import Form, Part
from foveal.errors import InputError
from foveal.io.files import File

_DUKE_LEVELS = ("tiffs", "8bittiffs")
_LAYOUTS = "class/image, class/volume/image or class/patient/volume/image"

Levels = tuple[str, ...]


def place(root: Path, files: Sequence[File], parts: Sequence[Part], labelled: bool) -> list[Entry]:
    """Return where each part belongs, by the folders between `root` and its file.

    Unless `labelled`, the layouts have no class level. What is directly in `root` has no label.
    """
    media = {dirname(file.name) for file in files if basename(file.name).upper() == "DICOMDIR"}
    levels = [_levels(part, media) for part in parts]
    splits, levels = _without_split(levels)
    _check_depths(root, parts, levels, labelled)
    entries = [
        _entry(root, part, folders, volume, labelled)
        for part, folders, volume in zip(parts, levels, _volumes(root, parts), strict=True)
    ]
    if len({SPLITS.get(entry.label.lower()) for entry in entries} - {None}) > 1:
        raise InputError(
            f"{root} has train, val or test folders beside others, so they would be taken for "
            "classes: move the others"
        )
    entries = _people_apart(parts, entries)
    return [replace(entry, split=split) for entry, split in zip(entries, splits, strict=True)]


def _levels(part: Part, media: set[str]) -> Levels:
    """Return the folders that have a meaning. Those below a DICOMDIR are the exporter's own."""
    folders = tuple(part.file.name.split("/")[:-1])
    if media and (part.header.series or part.form == Form.UNREADABLE):
        for depth in range(len(folders), -1, -1):
            if "/".join(folders[:depth]) in media:
                return folders[:depth]
    return folders


def _without_split(levels: list[Levels]) -> tuple[list[str], list[Levels]]:
    """Take out the level of train, val and test, above or below that of the classes."""
    for at in (0, 1):
        if all(len(folders) > at and folders[at].lower() in SPLITS for folders in levels):
            splits = [SPLITS[folders[at].lower()] for folders in levels]
            return splits, [folders[:at] + folders[at + 1 :] for folders in levels]
    return [""] * len(levels), levels


def _check_depths(root: Path, parts: Sequence[Part], levels: list[Levels], labelled: bool) -> None:
    """Plain images have only their folders to group them. Others need only agree on a class."""
    first: dict[str, tuple[int, Part]] = {}
    for part, folders in zip(parts, levels, strict=True):
        depths = {"class": min(len(folders), int(labelled))}
        if part.form == Form.IMAGE and not part.header.identity:
            depths["image"] = len(folders)
        for kind, depth in depths.items():
            expected, other = first.setdefault(kind, (depth, part))
            if depth != expected:
                advice = "move one, or list the images in a manifest"
                if kind == "class":
                    advice += ", or use --unlabelled if the folders are no classes"
                raise InputError(
                    f"{root}: {other.file.name} and {part.file.name} are at different depths, so "
                    f"their folders cannot mean the same: {advice}"
                )


def _volumes(root: Path, parts: Sequence[Part]) -> list[str]:
    """Name the volume of each part whose files say what it is: after its folder, if it can be."""

    def key(part: Part) -> tuple[object, ...]:
        header = part.header
        within = (header.identity, header.series, header.eye)
        own = within if part.form == Form.SLICE else (part.file.name, part.series)
        return dirname(part.file.name), *own

    sizes = Counter(map(key, parts))
    in_folder = Counter(folder for folder, *_ in sizes)
    names: dict[tuple[object, ...], str] = {}
    for part in parts:
        folder = dirname(part.file.name)
        spans_files = part.form == Form.EXPORT or sizes[key(part)] > 1
        alone = spans_files and in_folder[folder] == 1
        names.setdefault(key(part), (folder or root.name) if alone else part.name)
    return [names[key(part)] for part in parts]


def _entry(root: Path, part: Part, folders: Levels, volume: str, labelled: bool) -> Entry:
    if tuple(name.lower() for name in folders[-2:]) == _DUKE_LEVELS and len(folders) <= 3:
        name = (root.name, *folders)[-3]
        return Entry(name.rstrip("0123456789") if labelled else "", name, name)
    label = patient = ""
    if labelled and folders:
        label, folders = folders[0], folders[1:]
    if len(folders) == 2 or (len(folders) == 1 and part.form == Form.STACK):
        patient = folders[0]
    elif len(folders) > 2 and part.form == Form.IMAGE and not part.header.identity:
        raise InputError(
            f"{root}: {part.file.name} is nested too deep: use {_LAYOUTS}, or a manifest"
        )
    # A damaged file is taken for a slice of its folder.
    if folders and part.form in (Form.IMAGE, Form.UNREADABLE):
        volume = dirname(part.file.name)
    # Two series in one folder are likely one person's eyes.
    beside = folders and part.form in (Form.SLICE, Form.EXPORT)
    return Entry(label, patient, volume, stand_in=dirname(part.file.name) if beside else "")


def _people_apart(parts: Sequence[Part], entries: list[Entry]) -> list[Entry]:
    """A folder is no patient's if its headers name more people than two devices would explain."""
    people: dict[str, set[str]] = defaultdict(set)
    for part, entry in zip(parts, entries, strict=True):
        if part.header.identity:
            people[entry.patient].add(part.header.identity)
    return [
        replace(entry, patient="") if len(people[entry.patient]) > 2 else entry for entry in entries
    ]
