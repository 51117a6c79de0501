"""Finding a dataset below the folders that a download wraps it in."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from foveal.datasets.entries import SPLITS
from foveal.datasets.labels import is_usual_class, label_key
from foveal.datasets.other_files import SECOND_COPY
from foveal.datasets.parts import Part, Reader

Levels = tuple[str, ...]
"""The folders between a dataset's root and a file."""

_DUKE_LEVELS = ("tiffs", "8bittiffs")


def folders_of(part: Part) -> Levels:
    return tuple(name.strip() or name for name in part.file.name.split("/")[:-1])


def is_duke(folders: Levels) -> bool:
    return tuple(name.lower() for name in folders[-2:]) == _DUKE_LEVELS


def wrappers(levels: Sequence[Levels], classes: Collection[str]) -> int:
    """Count the folders that hold everything, down to one called like a class or a split."""
    meant = {*SPLITS, *map(label_key, classes)}
    keys = [tuple(map(label_key, folders)) for folders in set(levels)]
    by_depth = map(set, zip(*(key[:-3] if is_duke(key) else key for key in keys), strict=False))
    is_wrapper = [
        len(names) == 1 and not (names & meant or is_usual_class(*names)) for names in by_depth
    ]
    return [*is_wrapper, False].index(False)


def without_second_copy(reader: Reader, parts: list[Part]) -> list[Part]:
    """Some archives hold one split dataset twice, in different folders."""
    copies: dict[Levels, set[tuple[Levels, tuple[str | None, ...]]]] = defaultdict(set)
    above = []
    for part in parts:
        folders = folders_of(part)
        at = next((at for at, name in enumerate(folders) if name.lower() in SPLITS), None)
        if at is None:
            return parts
        above.append(folders[:at])
        copies[folders[:at]].add((folders[at:], tuple(scan.digest for scan in part.scans)))
    first = min(copies, key=len, default=())
    # Equal folders of two classes are a wrong label, and no copy.
    has_classes = all(len(below) > 1 for below, _ in copies[first])
    if not has_classes or any(content != copies[first] for content in copies.values()):
        return parts
    for part, folders in zip(parts, above, strict=True):
        if folders != first:
            reader.skip(part.file, SECOND_COPY)
    return [part for part, folders in zip(parts, above, strict=True) if folders == first]
