"""Reading a CSV manifest."""

import csv
import io
import os
import unicodedata
from pathlib import Path

from foveal.errors import InputError
from foveal.io.entries import Entry

COLUMNS = ("path", "label", "patient", "volume", "eye", "visit")
_HEADER_WITHIN = 20  # lines


def read_manifest(manifest: Path) -> list[Entry]:
    """Return the rows of a UTF-8 CSV file with a `path` column and any others of `COLUMNS`."""
    try:
        lines = io.StringIO(manifest.read_text(encoding="utf-8-sig")).readlines()
    except UnicodeDecodeError:
        raise InputError(f'{manifest} is not UTF-8 text: save it as "CSV UTF-8"') from None
    try:
        first, delimiter, header = _find_header(manifest, lines)
        reader = csv.reader(lines[first:], delimiter=delimiter, skipinitialspace=True, strict=True)
        rows = [(first + reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise InputError(f"{manifest} is not valid CSV: {error}") from None

    entries = {}
    for line, cells in rows:
        if not any(cells):
            continue
        if any(cells[len(header) :]):
            raise InputError(f"{manifest}, line {line}: there are more cells than the header has")
        values = {name: cell for name, cell in zip(header, cells, strict=False) if name in COLUMNS}
        if any("\0" in value for value in values.values()):
            raise InputError(f"{manifest}, line {line}: a cell holds a NUL character")
        name = values.pop("path", "").replace("\\", "/")
        if not name:
            raise InputError(f"{manifest}, line {line}: the path is empty")
        # An id typed once in full-width digits is the same patient.
        values = {column: unicodedata.normalize("NFKC", cell) for column, cell in values.items()}
        entries[line] = Entry(Path(os.path.normpath(manifest.parent / name)), name, **values)

    # Merged cells are saved like this, and a guess could put one patient on both sides of a fold.
    anonymous = [line for line, entry in entries.items() if not entry.patient]
    if 0 < len(anonymous) < len(entries):
        raise InputError(
            f"{manifest}, line {anonymous[0]}: the patient is empty, though other lines give one"
        )
    return list(entries.values())


def _find_header(manifest: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    """Return the number of the header's line, the delimiter and the column names."""
    for number, line in enumerate(lines[:_HEADER_WITHIN], start=1):
        for delimiter in ",;\t":
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            header = [cell.strip().lower() for cell in cells]
            if "path" in header:
                _check_header(manifest, header)
                return number, delimiter, header
    raise InputError(f"{manifest} has no 'path' column: the header is {','.join(COLUMNS)}")


def _check_header(manifest: Path, header: list[str]) -> None:
    for column in COLUMNS:
        if header.count(column) > 1:
            raise InputError(f"{manifest} has two '{column}' columns")
    # Passing over `patient_id` would quietly split by image.
    lookalikes = [name for name in header if name.startswith(("patient", "subject"))]
    if lookalikes and "patient" not in header:
        raise InputError(
            f"{manifest} has a column '{lookalikes[0]}' but none called 'patient': "
            "rename the one that tells patients apart"
        )
