"""Reading a dataset from the way its folders are nested."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from foveal.errors import InputError
from foveal.io.entries import Entry

IMAGE_SUFFIXES = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".bmp")
_SPLITS = {"train", "training", "val", "valid", "validation", "test", "testing"}
_DUKE_LEVELS = ("tiffs", "8bittiffs")
_LAYOUTS = "class/image, class/volume/image or class/patient/volume/image"


def read_folder(root: Path, labelled: bool = True) -> list[Entry]:
    """Return the images under `root`, in natural order.

    Unless `labelled`, the layouts have no class level. Images directly in `root` have no label.
    """
    found = [path.relative_to(root) for path in _images(root, frozenset())]
    levels = [path.parts[:-1] for path in found]
    for path, folders in zip(found, levels, strict=True):
        if len(folders) != len(levels[0]):
            raise InputError(
                f"{root}: {found[0]} and {path} are at different depths, so their folders cannot "
                "mean the same: move one, or list the images in a manifest"
            )
    skip = int(all(folders and folders[0].lower() in _SPLITS for folders in levels))
    return [_entry(root, path, skip, labelled) for path in found]


def _entry(root: Path, path: Path, skip: int, labelled: bool) -> Entry:
    folders = path.parts[skip:-1]
    label = patient = volume = ""
    if tuple(name.lower() for name in folders[-2:]) == _DUKE_LEVELS and len(folders) <= 3:
        patient = volume = (root.name, *folders)[-3]
        label = volume.rstrip("0123456789") if labelled else ""
    else:
        if labelled and folders:
            label, folders = folders[0], folders[1:]
        if len(folders) > 2:
            raise InputError(f"{root}: {path} is nested too deep: use {_LAYOUTS}, or a manifest")
        if folders:
            volume = path.parent.as_posix()
        if len(folders) == 2:
            patient = folders[0]
    return Entry(root / path, path.as_posix(), label, patient, volume)


def _images(folder: Path, above: frozenset[Path]) -> Iterator[Path]:
    real = folder.resolve()
    if real in above:
        raise InputError(f"{folder} links to a folder that contains it")
    with os.scandir(folder) as listing:
        children = sorted(listing, key=lambda child: _natural(child.name))
    for child in children:
        if child.name.startswith(".") or child.name == "__MACOSX":
            continue
        if child.is_dir():
            yield from _images(folder / child.name, above | {real})
        elif child.name.lower().endswith(IMAGE_SUFFIXES):
            yield folder / child.name


def _natural(name: str) -> tuple[list[str | int], str]:
    parts = re.split(r"(\d+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name
