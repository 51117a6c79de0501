"""Writing tables, CSV, JSON, Parquet and files, with users' text kept as text."""

import csv
import io
import json
import os
import stat
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from pathlib import Path
from typing import Any, BinaryIO

from foveal.errors import InputError
from foveal.saving import make_folder, replacing

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def printable(text: str) -> str:
    """Spell out control characters, which a terminal would obey.

    >>> printable("a\\x1b[2Jb")
    'a\\\\x1b[2Jb'
    """
    if text.isprintable():
        return text
    return "".join(ascii(c)[1:-1] if unicodedata.category(c)[0] == "C" else c for c in text)


def print_table(names: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Print aligned columns, numbers to the right. Nothing is wrapped or cut."""
    rows = list(rows)
    numeric = [any(isinstance(row[i], int | float) for row in rows) for i in range(len(names))]
    lines = [[_cell(value) for value in row] for row in (names, *rows)]
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    for line in lines:
        gaps = (" " * (width - _width(cell)) for cell, width in zip(line, widths, strict=True))
        cells = zip(line, gaps, numeric, strict=True)
        print("  ".join(gap + cell if right else cell + gap for cell, gap, right in cells).rstrip())


def print_csv(names: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Print CSV. Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(names)
    for row in rows:
        writer.writerow(
            f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value
            for value in row
        )


def print_json(value: object) -> None:
    """Print plain values and dataclasses."""
    print(json.dumps(value, indent=2, default=vars))


def print_note(text: str) -> None:
    """Print to stderr, which is for all that is no result."""
    print(printable(text), file=sys.stderr)


def print_parquet(columns: dict[str, type], rows: Iterable[Sequence[Any]]) -> None:
    """Write columns of str, int, float or bool. They keep their types even if empty."""
    import pyarrow as pa
    from pyarrow import parquet

    types = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_()}
    schema = pa.schema({name: types[kind] for name, kind in columns.items()})
    values = list(zip(*rows, strict=True)) or [()] * len(columns)
    parquet.write_table(pa.table(values, schema=schema), sys.stdout.buffer)


@contextmanager
def printing_to(path: Path | None) -> Iterator[None]:
    """Send what the block prints to a file, if one is given. An earlier file outlasts a failure."""
    if path is None:
        yield
        return
    try:
        with _opened(path) as file, redirect_stdout(text := io.TextIOWrapper(file, "utf-8")):
            yield
            text.detach()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _opened(path: Path) -> AbstractContextManager[BinaryIO]:
    if not path.exists():
        return replacing(path.resolve(), durably=True)
    if not path.is_file() or not os.access(path, os.W_OK):
        return path.open("wb")  # a pipe or a device, or else an error that says why not
    return replacing(path.resolve(), stat.S_IMODE(path.stat().st_mode), durably=True)


def write_file(path: Path, content: bytes) -> None:
    with printing_to(path):
        sys.stdout.buffer.write(content)


def write_in(folder: Path, name: str, content: bytes) -> None:
    """Write a file under a folder, which is made if need be."""
    try:
        make_folder((folder / name).parent)
        with replacing(folder / name) as file:
            file.write(content)
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from None


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def _cell(value: Any) -> str:
    if value is None:
        return ""
    return f"{value:.3f}" if isinstance(value, float) else printable(str(value))
