"""Reading a dataset's classes, patients and volumes from the way its folders are nested."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from posixpath import basename, dirname

from foveal.datasets.entries import SPLITS, Entry
from foveal.datasets.labels import HEALTHY_NAMES, is_usual_class, label_key
from foveal.datasets.parts import Form, Part, Reader
from foveal.datasets.roots import Levels, folders_of, is_duke, wrappers
from foveal.errors import InputError
from foveal.io.files import File

NO_CLASSES = "folders_are_no_classes"
_LAYOUTS = "class/image, class/volume/image or class/patient/volume/image"
_EYES = ("od", "os", "r", "l", "right", "left")
_LABELLED_SLICE = re.compile(r"\d+_(\w+)")  # as in the Noor set's 012_Drusen.jpg


@dataclass(frozen=True)
class _Layout:
    labelled: bool
    regular: bool
    """Whether the folders at one depth mean the same. If not, none is taken for a patient's."""
    by_eye: bool


def place(
    reader: Reader,
    root: Path,
    files: Sequence[File],
    parts: Sequence[Part],
    labelled: bool,
    classes: Collection[str] = (),
) -> list[Entry]:
    """Return where each part belongs, by the folders between `root` and its file.

    Unless `labelled`, the layouts have no class level. What is directly in `root` has no label.
    With the `classes` of a model, any tree is taken, and is labelled only if it names them.
    """
    media = {dirname(file.name) for file in files if basename(file.name).upper() == "DICOMDIR"}
    whole = [_levels(part, media) for part in parts]
    wrapped = wrappers(whole, classes)
    splits, levels = _without_split([folders[wrapped:] for folders in whole])
    tops = {_label(root, folders) for folders in levels} - {""}
    is_inbox = labelled and bool(classes) and not _mostly_among(tops, classes)
    if is_inbox or not labelled:
        if not any(splits):  # a folder that holds everything may be a patient's, or a volume
            kept = max(0, min(wrapped, max(map(len, whole)) - 2))
            levels = [folders[kept:] for folders in whole]
    elif wrapped and tops:
        message = "The dataset's root is below the folder that was given."
        reader.note("wrapper_folder", message, ["/".join(whole[0][:wrapped])])
    if is_inbox and any(levels):
        message = (
            "The top folders are not the model's classes, so the data is unlabelled, and each "
            "folder of slices is a volume. If they are labels, use --map LABEL=CLASS."
        )
        reader.note(NO_CLASSES, message, sorted(tops))
    labelled &= not is_inbox
    by_eye = labelled and _has_eye_folders(levels)
    fault = _irregularity(parts, levels, labelled, by_eye)
    if fault and labelled and not classes:
        raise InputError(f"{root}: {fault}")
    layout = _Layout(labelled, not (fault or is_inbox), by_eye)
    entries = [
        _entry(root, part, folders, volume, layout)
        for part, folders, volume in zip(parts, levels, _volumes(root, parts), strict=True)
    ]
    entries = _with_slice_labels(parts, _people_apart(parts, entries))
    return [replace(entry, split=split) for entry, split in zip(entries, splits, strict=True)]


def place_loosely(root: Path, parts: Sequence[Part], by_patient: bool) -> list[Entry]:
    """Take each folder of images for a volume, and no folder for a class."""
    entries = []
    for part, volume in zip(parts, _volumes(root, parts), strict=True):
        entry = _entry(root, part, folders_of(part), volume, _Layout(False, False, False))
        top, slash, _ = part.file.name.partition("/")
        entries.append(replace(entry, patient=top) if by_patient and slash else entry)
    return entries


def _levels(part: Part, media: set[str]) -> Levels:
    """Return the folders that have a meaning. Those below a DICOMDIR are the exporter's own."""
    if media and (part.header.series or part.form == Form.UNREADABLE):
        steps = part.file.name.split("/")
        for depth in range(len(steps) - 1, -1, -1):
            if "/".join(steps[:depth]) in media:
                return folders_of(part)[:depth]
    return folders_of(part)


def _label(root: Path, folders: Levels) -> str:
    if is_duke(folders) and len(folders) <= 3:
        return (root.name, *folders)[-3].rstrip("0123456789")
    return folders[0] if folders else ""


def _mostly_among(names: Collection[str], classes: Collection[str]) -> bool:
    keys, known = set(map(label_key, names)), set(map(label_key, classes))
    return 2 * len(keys & known) >= len(keys) > 0


def _without_split(levels: list[Levels]) -> tuple[list[str], list[Levels]]:
    """Take out the level of train, val and test, above or below that of the classes."""
    for at in (0, 1):
        if all(len(folders) > at and folders[at].lower() in SPLITS for folders in levels):
            splits = [SPLITS[folders[at].lower()] for folders in levels]
            return splits, [folders[:at] + folders[at + 1 :] for folders in levels]
    return [""] * len(levels), levels


def _irregularity(
    parts: Sequence[Part], levels: list[Levels], labelled: bool, by_eye: bool
) -> str | None:
    """Plain images have only their folders to group them. Others need only agree on a class."""
    tops = {label_key(folders[0]) for folders in levels if folders}
    if labelled and len({SPLITS.get(name) for name in tops} - {None}) > 1:
        return (
            "it has train, val or test folders beside others, so they would be taken for classes: "
            "move the others"
        )
    below = {folders[1] if folders[1:] else "" for folders in levels}
    if labelled and all(map(is_usual_class, below)) and not any(map(is_usual_class, tops)):
        return (
            f"its classes, such as {min(below)}, lie below several folders: give one of those "
            "folders, or list the images in a manifest"
        )
    first: dict[str, tuple[int, Part]] = {}
    for part, folders in zip(parts, levels, strict=True):
        depths = {"class": min(len(folders), int(labelled))}
        if part.form == Form.IMAGE and not part.header.identity:
            if len(folders) > 2 + labelled and not (is_duke(folders) and len(folders) == 3):
                return f"{part.file.name} is nested too deep: use {_LAYOUTS}, or a manifest"
            depths["image"] = 3 if by_eye and len(folders) == 2 else len(folders)
        for kind, depth in depths.items():
            expected, other = first.setdefault(kind, (depth, part))
            if depth != expected:
                advice = "move one, or list the images in a manifest"
                return (
                    f"{other.file.name} and {part.file.name} are at different depths, so their "
                    f"folders cannot mean the same: {advice}, or use --unlabelled if the folders "
                    "are no classes"
                )
    return None


def _has_eye_folders(levels: list[Levels]) -> bool:
    """Then the folders above are patients', also where one has no folder for the eye."""
    deepest = {label_key(folders[2]) for folders in levels if folders[2:]}
    return bool(deepest) and deepest <= set(_EYES)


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


def _entry(root: Path, part: Part, folders: Levels, volume: str, layout: _Layout) -> Entry:
    label, patient = _label(root, folders) if layout.labelled else "", ""
    if is_duke(folders) and len(folders) <= 3:
        name = (root.name, *folders)[-3]
        return Entry(label, name, name)
    folders = folders[bool(label) :]
    holds_volumes = part.form == Form.STACK or layout.by_eye
    if layout.regular and (len(folders) == 2 or (len(folders) == 1 and holds_volumes)):
        patient = folders[0]
    own_folder = "/".join(folders_of(part))
    # A damaged file is taken for a slice of its folder.
    if folders and part.form in (Form.IMAGE, Form.UNREADABLE):
        volume = own_folder
    # Two series in one folder are likely one person's eyes.
    beside = folders and part.form in (Form.SLICE, Form.EXPORT)
    return Entry(label, patient, volume, stand_in=own_folder if beside else "", numbered_in=label)


def _with_slice_labels(parts: Sequence[Part], entries: list[Entry]) -> list[Entry]:
    """Take labels from file names, in volumes where every name is a number and a class."""
    classes = {label_key(entry.label): entry.label for entry in entries if entry.label}
    own = []
    for part, entry in zip(parts, entries, strict=True):
        match = _LABELLED_SLICE.fullmatch(part.file.path.stem) if entry.label else None
        word = match[1] if match else ""
        own.append(classes.get(label_key(word), word if label_key(word) in HEALTHY_NAMES else ""))
    plain = {entry.volume for entry, label in zip(entries, own, strict=True) if not label}
    return [
        entry if entry.volume in plain else replace(entry, slice_label=label)
        for entry, label in zip(entries, own, strict=True)
    ]


def _people_apart(parts: Sequence[Part], entries: list[Entry]) -> list[Entry]:
    """A folder is no patient's if its headers name more people than two devices would explain."""
    people: dict[str, set[str]] = defaultdict(set)
    for part, entry in zip(parts, entries, strict=True):
        if part.header.identity:
            people[entry.patient].add(part.header.identity.undated)
    return [
        replace(entry, patient="") if len(people[entry.patient]) > 2 else entry for entry in entries
    ]
