"""Reading a manifest: a table with a line for each file."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from foveal.datasets import statements
from foveal.datasets.columns import Columns, column_key, is_personal
from foveal.datasets.contents import Wanted
from foveal.datasets.entries import SPLITS, Entry
from foveal.datasets.findings import counted
from foveal.datasets.heidelberg_exports import order_export
from foveal.datasets.labels import usual_spellings, without_point
from foveal.datasets.listing import folder_files
from foveal.datasets.locating import locate
from foveal.datasets.parts import Form, Part, Reader, unreadable
from foveal.datasets.sheets import read_table
from foveal.errors import InputError
from foveal.io import remote
from foveal.io.files import File
from foveal.io.formats.heidelberg_xml import is_export
from foveal.io.geometry import Box

_WITH_FRAME = re.compile(r"(.+)#(\d{1,9})")
_PIXELS = re.compile(r"\d{1,9}(\.\d*)?([eE][+-]?\d\d?)?")
# What R, pandas, SQL and Excel write for a missing value. "None" may be a diagnosis.
_MISSING = re.compile(r"#?n/?a|<na>|nan|nat|null|\\n|#(?:ref|value|div/0|num|null)!|#name\?", re.I)
_NO_ID = re.compile(r"none|unknown|[-?.]+", re.I)
_ROUNDED = re.compile(r"\d[.,]\d{1,5}E\+\d\d")


class Line(NamedTuple):
    file: File
    frame: int | None
    box: Box | None
    entry: Entry


def read_manifest(reader: Reader, manifest: Path, columns: Columns) -> list[Line]:
    """Return the lines of a table that has a column of paths."""
    (_, header), *body = read_table(manifest, columns.merit)
    try:
        roles = columns.roles(header)
    except InputError as error:
        raise InputError(f"{manifest} {error}") from None
    # The word is common enough to mean something else.
    if (at := roles.get("split")) is not None and not any(
        cell.lower() in SPLITS for _, cells in body for cell in cells[at : at + 1]
    ):
        del roles["split"]
    grouping = [at for role, at in roles.items() if role not in statements.ROLES]
    others = {
        name: at
        for at, name in enumerate(header)
        if name and at not in grouping and not is_personal(name)
    }
    lines = {}
    for number, cells in body:
        try:
            if any(cells[len(header) :]):
                raise InputError("there are more cells than the header has")
            lines[number] = _line(manifest, _cells(cells, roles), _cells(cells, others))
        except InputError as error:
            raise InputError(f"{manifest}, line {number}: {error}") from None

    # Merged cells are saved like this, and a guess could put one patient on both sides of a fold.
    for column in ("patient", "split"):
        empty = [number for number, line in lines.items() if not getattr(line.entry, column)]
        if 0 < len(empty) < len(lines):
            raise InputError(
                f"{manifest}, line {empty[0]}: the {column} is empty or a word such as NA, "
                "though other lines give one"
            )
    _note_columns(reader, header, roles, others, columns)
    return _spelled_alike(_located(reader, manifest, _dated(reader, list(lines.values()))))


def listed_parts(reader: Reader, lines: Sequence[Line]) -> Iterator[tuple[Entry, Part]]:
    """Read what each line names: an image, all of a volume file, or one frame of it."""

    @cache
    def beside(folder: Path) -> dict[str, File]:
        paths = (file.path for file in folder_files(folder, deep=False))
        return {path.name.casefold(): File(path, path.name) for path in paths}

    for line in lines:
        reader.confinement.require(line.file.path)
    orders = [
        order_export(reader, file, beside(file.path.parent), box)[0]
        if frame is None and is_export(file)
        else reader.order(Wanted(file, box))
        for file, frame, box, _ in lines
    ]
    reader.read_orders()
    frames: dict[Wanted, dict[int | None, Part]] = {}
    for (file, frame, box, entry), parts in zip(lines, orders, strict=True):
        if frame is not None:
            if (wanted := Wanted(file, box)) not in frames:
                frames[wanted] = _by_frame(parts)
            part = frames[wanted].get(frame) or frames[wanted].get(None)
            if not part or (frame not in frames[wanted] and part.form != Form.UNREADABLE):
                part = unreadable(file, f"it has no frame {frame}")
            parts = [replace(part, file=replace(file, name=f"{file.name}#{frame}"))]
        for part in parts:
            # One photograph may show two eyes.
            own = f"{part.file.name} at {box.left},{box.top}" if box else part.file.name
            yield replace(entry, volume=(entry.volume or own) + part.suffix), part


def _by_frame(parts: Iterable[Part]) -> dict[int | None, Part]:
    return {
        scan.frame: replace(
            part, form=Form.IMAGE if part.form == Form.STACK else part.form, scans=[scan]
        )
        for part in parts
        for scan in part.scans
    }


def _dated(reader: Reader, lines: list[Line]) -> list[Line]:
    """Dates that cannot be read do not keep the scans from being classified."""
    if not (cells := dict.fromkeys(line.entry.date for line in lines if line.entry.date)):
        return lines
    try:
        days = {cell: day.isoformat() for cell, day in statements.read_dates(cells).items()}
    except InputError as error:
        message = "The table's dates were not used: some are no days, or may be month first."
        reader.note("dates_unclear", message, [str(error)])
        days = {}
    return [
        line._replace(entry=replace(line.entry, date=days.get(line.entry.date, "")))
        for line in lines
    ]


def _spelled_alike(lines: list[Line]) -> list[Line]:
    """Keep `od` and `OD` from splitting a volume."""
    usual = {
        column: usual_spellings(getattr(line.entry, column) for line in lines)
        for column in ("volume", "eye", "visit")
    }

    def respelled(entry: Entry) -> Entry:
        names: dict[str, Any] = {name: usual[name][getattr(entry, name)] for name in usual}
        return replace(entry, **names)

    return [line._replace(entry=respelled(line.entry)) for line in lines]


def _note_columns(
    reader: Reader,
    header: list[str],
    roles: dict[str, int],
    others: dict[str, int],
    columns: Columns,
) -> None:
    if guessed := [
        f"'{header[at]}' as the {role}"
        for role, at in roles.items()
        if column_key(header[at]) != column_key(role) and role not in columns.chosen
    ]:
        reader.note("columns", f"Of the table's columns, Foveal took {', '.join(guessed)}.")
    unknown = [name for name, at in others.items() if at not in roles.values()]
    if unknown and "label" not in roles | columns.chosen:
        message = (
            "The table has no column of labels by a usual name: --column label=NAME names one."
        )
        reader.note("no_label_column", message, unknown)


def _located(reader: Reader, manifest: Path, lines: list[Line]) -> list[Line]:
    local = (line.file.name for line in lines if not remote.key_of(line.file.path))
    fits = {
        name: allowed
        for name, paths in locate(manifest.parent, local).items()
        if (allowed := list(filter(reader.confinement.allows, paths)))
    }
    for name, paths in fits.items():
        if len(paths) > 1:
            raise InputError(
                f"{manifest}: '{name}' fits both {paths[0]} and {paths[1]}: give whole paths"
            )
    if fits:
        message = (
            f"For {counted(len(fits), 'path')} in the table, the one file that fits was taken."
        )
        reader.note("paths_completed", message, (f"{name}: {at}" for name, (at,) in fits.items()))
    found = {name: File(Path(os.path.normpath(path)), name) for name, (path,) in fits.items()}
    return [line._replace(file=found.get(line.file.name, line.file)) for line in lines]


def _cells(row: list[str], places: dict[str, int]) -> dict[str, str]:
    """Return by name the cells that hold a value."""
    cells = {name: row[at] for name, at in places.items() if at < len(row)}
    if any("\0" in name + cell for name, cell in cells.items()):
        raise InputError("a cell holds a NUL character")
    return {name: cell for name, cell in cells.items() if cell and not _MISSING.fullmatch(cell)}


def _line(manifest: Path, cells: dict[str, str], attributes: dict[str, str]) -> Line:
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
    patient = without_point(cells.get("patient", ""))
    if _ROUNDED.fullmatch(patient):
        raise InputError(f"a spreadsheet has rounded the patient to {patient}: save ids as text")
    cells["patient"] = "" if _NO_ID.fullmatch(patient) else patient
    folders = name.split("/")[:-1]
    if patient in folders[1:]:
        cells["numbered_in"] = folders[folders.index(patient, 1) - 1]
    frame = None
    if (match := _WITH_FRAME.fullmatch(name)) and not os.path.lexists(manifest.parent / name):
        name, frame = match[1], int(match[2])
    file = File(remote.located(name, manifest.parent), name)
    dimensions = statements.Dimensions.take_from(cells)
    entry = Entry(**cells, attributes=attributes or None, dimensions=dimensions)
    return Line(file, frame, box, entry)


def _box(cells: list[str]) -> Box | None:
    if not any(cells):
        return None
    for side, cell in zip(Box._fields, cells, strict=True):
        if not _PIXELS.fullmatch(cell):
            raise InputError(f"the box's {side} is '{cell}', not a number of pixels such as 120")
    return Box(*(round(float(cell)) for cell in cells))
