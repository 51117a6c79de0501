"""The cells of a table as a spreadsheet saves it: CSV or xlsx."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any

from foveal.datasets.listing import open_archive
from foveal.errors import InputError
from foveal.io.limits import MAX_FILES, MAX_MANIFEST_BYTES

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
_HEADER_WITHIN = 20  # lines
_MAX_COLUMNS = 256

Rows = list[tuple[int, list[str]]]
"""Each row's line number and its cells, from the header on."""


def read_table(path: Path, column: str) -> Rows:
    """Return the table whose header has `column`, or nothing if there is none."""
    if not path.is_file():
        raise InputError(f"{path} is not a file")
    _check_size(path, path.stat().st_size)
    content = path.read_bytes()
    if path.suffix.lower() in (".xls", ".ods"):
        raise InputError(f'{path} is not read: save it as xlsx or as "CSV UTF-8"')
    read = _workbook if content.startswith(b"PK\x03\x04") else _text
    rows = list(islice(read(path, content, column), MAX_FILES + 2))
    if len(rows) > MAX_FILES + 1:
        raise InputError(f"{path} has over the limit of {MAX_FILES:,} lines")
    return [(line, [cell.strip() for cell in cells]) for line, cells in rows]


def _check_size(path: Path, size: int, limit: int = MAX_MANIFEST_BYTES) -> None:
    if size > limit:
        raise InputError(f"{path} is over the limit of {limit >> 20} MiB")


def _is_header(cells: list[str], column: str) -> bool:
    return column in (cell.strip().lower() for cell in cells)


def _text(path: Path, content: bytes, column: str) -> Iterator[tuple[int, list[str]]]:
    try:
        lines = io.StringIO(content.decode("utf-8-sig"), newline=None).readlines()
    except UnicodeDecodeError:
        raise InputError(f'{path} is not UTF-8 text: save it as "CSV UTF-8"') from None
    try:
        for above, line in enumerate(lines[:_HEADER_WITHIN]):
            for delimiter in ",;\t":
                style: dict[str, Any] = {"delimiter": delimiter, "skipinitialspace": True}
                if _is_header(header := next(csv.reader([line], **style), []), column):
                    yield above + 1, header
                    reader = csv.reader(lines[above + 1 :], strict=True, **style)
                    yield from ((above + 1 + reader.line_num, row) for row in reader)
                    return
    except csv.Error as error:
        raise InputError(f"{path} is not valid CSV: {error}") from None


def _workbook(path: Path, content: bytes, column: str) -> Rows:
    import openpyxl

    with open_archive(path) as archive:
        _check_size(path, sum(member.file_size for member in archive.infolist()))
    tables = []
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and features that it drops
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # some writers state them wrongly
                rows = enumerate(([*map(_shown, row[:_MAX_COLUMNS])] for row in sheet.rows), 1)
                top = (row for row in islice(rows, _HEADER_WITHIN) if _is_header(row[1], column))
                if sheet.sheet_state == "visible" and (header := next(top, None)):
                    tables.append([header, *islice(rows, MAX_FILES + 1)])
    except Exception:  # openpyxl raises all kinds
        raise InputError(f"{path} is damaged, or no xlsx workbook") from None
    if len(tables) > 1:
        raise InputError(f"{path} has several sheets with a '{column}' column: keep one")
    return tables[0] if tables else []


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
