"""Reading a manifest: a table with a line for each file."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from foveal.datasets.entries import SPLITS, Entry
from foveal.datasets.heidelberg_exports import read_export
from foveal.datasets.parts import Form, Part, Reader, unreadable
from foveal.datasets.sheets import read_table
from foveal.datasets.volumes import usual_spellings
from foveal.errors import InputError
from foveal.io.files import File
from foveal.io.formats.heidelberg_xml import is_export
from foveal.io.geometry import Box
from foveal.progress import Report, tracked

COLUMNS = ("path", "label", "patient", "volume", "eye", "visit")
_WITH_FRAME = re.compile(r"(.+)#(\d{1,9})")
_PIXELS = re.compile(r"\d{1,9}(\.\d*)?([eE][+-]?\d\d?)?")


class Line(NamedTuple):
    file: File
    frame: int | None
    box: Box | None
    entry: Entry


def read_manifest(manifest: Path) -> list[Line]:
    """Return the lines of a table with a `path` column, and any others that Foveal knows."""
    table = read_table(manifest, "path")
    if not table:
        raise InputError(f"{manifest} has no 'path' column: the header is {','.join(COLUMNS)}")
    header = [cell.lower() for cell in table[0][1]]
    rows = {number: cells for number, cells in table[1:] if any(cells)}
    columns = _columns(manifest, header, list(rows.values()))
    lines = {}
    for number, cells in rows.items():
        try:
            if any(cells[len(header) :]):
                raise InputError("there are more cells than the header has")
            named = zip(header, cells, strict=False)
            lines[number] = _line(manifest, {name: cell for name, cell in named if name in columns})
        except InputError as error:
            raise InputError(f"{manifest}, line {number}: {error}") from None

    # Merged cells are saved like this, and a guess could put one patient on both sides of a fold.
    for column in ("patient", "split"):
        empty = [number for number, line in lines.items() if not getattr(line.entry, column)]
        if 0 < len(empty) < len(lines):
            raise InputError(
                f"{manifest}, line {empty[0]}: the {column} is empty, though other lines give one"
            )
    return _spelled_alike(list(lines.values()))


def listed_parts(
    reader: Reader, lines: Sequence[Line], report: Report
) -> Iterator[tuple[Entry, Part]]:
    """Read what each line names: an image, all of a volume file, or one frame of it."""

    @cache
    def beside(folder: Path) -> dict[str, File]:
        return {path.name.casefold(): File(path, path.name) for path in folder.iterdir()}

    @cache
    def frames(file: File, box: Box | None) -> dict[int | None, Part]:
        found: dict[int | None, Part] = {}
        for part in reader.parts(file, box):
            form = Form.IMAGE if part.form == Form.STACK else part.form
            found |= {s.frame: replace(part, form=form, scans=[s]) for s in part.scans}
        return found

    for file, frame, box, entry in tracked(lines, "reading", report):
        if frame is not None:
            found = frames(file, box)
            part = found.get(frame) or found.get(None)
            if not part or (frame not in found and part.form != Form.UNREADABLE):
                part = unreadable(file, f"it has no frame {frame}")
            parts = [replace(part, file=replace(file, name=f"{file.name}#{frame}"))]
        elif is_export(file):
            parts, _ = read_export(reader, file, beside(file.path.parent), box)
        else:
            parts = reader.parts(file, box)
        for part in parts:
            # One photograph may show two eyes.
            own = f"{part.file.name} at {box.left},{box.top}" if box else part.file.name
            yield replace(entry, volume=(entry.volume or own) + part.suffix), part


def _spelled_alike(lines: list[Line]) -> list[Line]:
    """Keep `od` and `OD` from splitting a volume."""
    usual = {
        column: usual_spellings(getattr(line.entry, column) for line in lines)
        for column in ("volume", "eye", "visit")
    }

    def respelled(entry: Entry) -> Entry:
        return replace(entry, **{name: usual[name][getattr(entry, name)] for name in usual})

    return [line._replace(entry=respelled(line.entry)) for line in lines]


def _columns(manifest: Path, header: list[str], rows: list[list[str]]) -> list[str]:
    """Return the columns that count. Some names are common enough to mean something else."""
    columns = list(COLUMNS)
    absent = [side for side in Box._fields if side not in header]
    if len(absent) == 1:
        raise InputError(f"{manifest} has no '{absent[0]}' column, which a box needs")
    if not absent:
        columns += Box._fields
    if "split" in header:
        at = header.index("split")
        if any(cell.lower() in SPLITS for cells in rows for cell in cells[at : at + 1]):
            columns.append("split")
    for column in columns:
        if header.count(column) > 1:
            raise InputError(f"{manifest} has two '{column}' columns")
    # Passing over `patient_id` would quietly split by image.
    lookalikes = [name for name in header if name.startswith(("patient", "subject"))]
    if lookalikes and "patient" not in header:
        raise InputError(
            f"{manifest} has a column '{lookalikes[0]}' but none called 'patient': "
            "rename the one that tells patients apart"
        )
    return columns


def _line(manifest: Path, cells: dict[str, str]) -> Line:
    if any("\0" in cell for cell in cells.values()):
        raise InputError("a cell holds a NUL character")
    name = cells.pop("path", "").replace("\\", "/")
    if not name:
        raise InputError("the path is empty")
    # An id typed once in full-width digits is the same patient.
    cells = {column: unicodedata.normalize("NFKC", cell) for column, cell in cells.items()}
    box = _box([cells.pop(side, "") for side in Box._fields])
    if split := cells.get("split"):
        if split.lower() not in SPLITS:
            raise InputError(f"the split is '{split}', not train, val or test")
        cells["split"] = SPLITS[split.lower()]
    frame = None
    if (match := _WITH_FRAME.fullmatch(name)) and not os.path.lexists(manifest.parent / name):
        name, frame = match[1], int(match[2])
    file = File(Path(os.path.normpath(manifest.parent / name)), name)
    return Line(file, frame, box, Entry(**cells))


def _box(cells: list[str]) -> Box | None:
    if not any(cells):
        return None
    for side, cell in zip(Box._fields, cells, strict=True):
        if not _PIXELS.fullmatch(cell):
            raise InputError(f"the box's {side} is '{cell}', not a number of pixels such as 120")
    return Box(*(round(float(cell)) for cell in cells))
