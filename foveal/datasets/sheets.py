"""The cells of a table as a spreadsheet saves it: CSV or xlsx."""

import csv
import re
import sys
import warnings
import zipfile
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from itertools import chain, islice
from pathlib import Path
from typing import Any

from foveal.datasets.listing import decoded, open_archive
from foveal.errors import InputError
from foveal.io.files import File
from foveal.io.limits import MAX_CELLS, MAX_FILES, MAX_MANIFEST_BYTES

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
_HEADER_WITHIN = 20  # lines
_MAX_COLUMNS = 256
_TAGS_A_CELL = 4
_DELIMITERS = ",;\t"
_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]+")

Merit = Callable[[Sequence[str]], int]
Rows = list[tuple[int, list[str]]]
"""Each row's line number and its cells, from the header on. Empty rows are left out."""


def read_table(path: Path, merit: Merit) -> Rows:
    """Return a table from its header on: the top line with most `merit`, else the fullest."""
    if not path.is_file():
        raise InputError(f"{path} is not a file")
    _check_size(path, path.stat().st_size)
    if path.suffix.lower() in (".xls", ".ods"):
        raise InputError(f'{path} is not read: save it as xlsx or as "CSV UTF-8"')
    read = _workbook if File(path, path.name).head(4) == b"PK\x03\x04" else _text
    rows = read(path, merit)
    _check_count(path, len(rows) - 1, MAX_FILES, "lines")
    return rows


def _check_size(path: Path, size: int) -> None:
    if size > MAX_MANIFEST_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_MANIFEST_BYTES >> 20} MiB")


def _check_count(path: Path, count: int, limit: int, what: str) -> None:
    if count > limit:
        raise InputError(f"{path} has over the limit of {limit:,} {what}")


def _rank(cells: list[str], merit: Merit) -> tuple[int, int]:
    found = merit(cells[:_MAX_COLUMNS])
    return found, 0 if found else sum(map(bool, cells))


def _tidy(cells: Iterable[str]) -> list[str]:
    return [sys.intern(cell.strip()) for cell in cells]


def _text(path: Path, merit: Merit) -> Rows:
    content = path.read_bytes()
    # Counted in the bytes, as each line and cell takes far more room once it is parsed.
    breaks = max(content.count(b"\n"), content.count(b"\r"))
    _check_count(path, breaks - _HEADER_WITHIN, MAX_FILES, "lines")
    _check_count(path, max(map(content.count, _DELIMITERS.encode())), MAX_CELLS, "cells")
    lines = _LINE.findall(decoded(content, "windows-1252"))
    try:
        tops = [
            (above, delimiter, _tidy(next(_reader([line], delimiter, strict=False), [])))
            for above, line in enumerate(lines[:_HEADER_WITHIN])
            for delimiter in _DELIMITERS
        ]
        above, delimiter, header = max(
            tops, key=lambda top: _rank(top[2], merit), default=(0, ",", [])
        )
        reader = _reader(lines[above + 1 :] if merit(header[:_MAX_COLUMNS]) else [], delimiter)
        body = ((above + 1 + reader.line_num, _tidy(row)) for row in reader)
        return [(above + 1, header[:_MAX_COLUMNS]), *(row for row in body if any(row[1]))]
    except csv.Error as error:
        raise InputError(f"{path} is not valid CSV: {error}") from None


def _reader(lines: list[str], delimiter: str, strict: bool = True) -> Any:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _workbook(path: Path, merit: Merit) -> Rows:
    import openpyxl

    with open_archive(path) as archive:
        _check_size(path, sum(member.file_size for member in archive.infolist()))
    tables = []
    try:
        with zipfile.ZipFile(path) as archive:
            tags = sum(archive.read(member).count(b"<") for member in archive.infolist())
        _check_count(path, tags // _TAGS_A_CELL, MAX_CELLS // _TAGS_A_CELL, "cells")
        # The warnings are of styles and features that it drops.
        with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
            book = openpyxl.load_workbook(file, read_only=True, data_only=True)
            for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
                sheet.reset_dimensions()  # some writers state them wrongly
                rows = enumerate((_tidy(map(_shown, row[:_MAX_COLUMNS])) for row in sheet.rows), 1)
                top = list(islice(rows, _HEADER_WITHIN)) or [(1, [])]
                number, header = max(top, key=lambda row: _rank(row[1], merit))
                body = chain(top[number:], islice(rows, MAX_FILES + 1)) if merit(header) else ()
                tables.append([(number, header), *(row for row in body if any(row[1]))])
    except InputError:
        raise
    except Exception:  # openpyxl raises all kinds
        raise InputError(f"{path} is damaged, or no xlsx workbook") from None
    if sum(merit(table[0][1]) > 0 for table in tables) > 1:
        raise InputError(f"{path} has several sheets with a 'path' column: keep one")
    return max(tables, key=lambda table: _rank(table[0][1], merit), default=[(1, [])])


def _shown(cell: Any) -> str:
    """Return a cell as the spreadsheet shows it: an id may be the number 7 in the format 000."""
    value = cell.value
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and value == int(value):
        padded = re.fullmatch("0+", cell.number_format)
        return str(int(value)).zfill(len(padded[0]) if padded else 0)
    return "" if value is None else str(value)
