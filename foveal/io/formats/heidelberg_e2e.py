"""Heidelberg's .e2e: a small database, with any number of patients and series.

A chain of directories lists records. Each record belongs to a patient, a study, a series and a
slice, or to the first few of these.
"""

import io
import struct
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import cache
from typing import Any, BinaryIO, NamedTuple

import numpy as np

from foveal.errors import ScanError
from foveal.io.formats import read_exactly
from foveal.io.formats.heidelberg_vol import PATTERNS, as_displayed, date_of
from foveal.io.frames import Frame, Header, NotAnImage, eye, spacings, text
from foveal.io.geometry import UNKNOWN
from foveal.io.identity import NO_ONE, birth_date_of_digits, birth_date_of_ordinal, identity
from foveal.io.limits import check_frames

_DAMAGED = "the Heidelberg .e2e file is damaged"
_MULTIPLE, _MULTIPLE_BYTES = b"E2EMultipleVolumeFile", 64
_FILE_HEADER_BYTES = 36
_DIRECTORY = struct.Struct("<12s 24x 3I 4x")  # mark, entries, last directory, the one before
_ENTRY = struct.Struct("<3I 4x 4i 4x I 4x")  # its own place; its record's place, size, ids and kind
_RECORD = struct.Struct("<12s 12x I 4x 4i H 2x I 4x")  # mark, size, four ids, subkind, kind
_IMAGE = struct.Struct("<12x 2I")  # rows, columns
_PERSON = struct.Struct("<31s 66s I x 25s")  # first name, surname, birth date, id
_PATIENT, _SCAN_DETAILS, _PIXELS = 9, 10004, 0x40000000
_EYE = {3: struct.Struct("4x c"), 11: struct.Struct("14x c")}  # by kind of record
_WANTED = {_PATIENT, _SCAN_DETAILS, _PIXELS, *_EYE}
_B_SCAN = 1
_PADDING = 64  # bytes, at most, in an image of no rows
_DAY_ZERO = 14_558_805 + 1_721_425
# Mm a row, the scan pattern, and the time. The B-scan's ends are in degrees, which give no length.
_DETAILS = struct.Struct("<36x f 32x I 12x Q")


class _Record(NamedTuple):
    series: tuple[int, int, int]
    slice: int
    kind: int
    subkind: int
    start: int
    size: int


def read(file: BinaryIO) -> Iterator[Frame]:
    """Anonymisers leave stubs and entries that point nowhere. Only B-scans have to be whole."""
    people, eyes, geometries, dates, scans = {}, {}, {}, {}, {}
    for record in sorted(_records(file), key=lambda record: record.start):
        if record.kind == _PATIENT:
            first, last, birth, patient = _fields(file, record, _PERSON)
            name = f"{text(last)}^{text(first)}"
            people[record.series[0]] = identity(text(patient), name, _birth_date(birth))
        elif record.kind in _EYE:
            if side := eye(text(*_fields(file, record, _EYE[record.kind]))):
                eyes[record.series] = side
        elif record.kind == _SCAN_DETAILS:
            depth, pattern, ticks = _fields(file, record, _DETAILS)
            if depth or record.series not in geometries:
                geometries[record.series] = replace(spacings(depth), pattern=PATTERNS.get(pattern))
                dates[record.series] = date_of(ticks)
        elif record.subkind == _B_SCAN and _has_pixels(file, record):
            scans[record.series, record.slice] = record
    if not scans:
        raise NotAnImage("a Heidelberg .e2e file with no B-scan")
    read_exactly(file, sum(record.size for record in scans.values()), 0)  # none overlaps another
    for number, ((series, _), record) in enumerate(sorted(scans.items()), start=1):
        header = Header(
            people.get(series[0], NO_ONE),
            eyes.get(series, ""),
            str(series),
            exam_date=dates.get(series),
        )
        yield Frame(_pixels(file, record), header, number, geometries.get(series, UNKNOWN))


def _has_pixels(file: BinaryIO, record: _Record) -> bool:
    return all(_fields(file, record, _IMAGE)) or record.size > _IMAGE.size + _PADDING


def _pixels(file: BinaryIO, record: _Record) -> np.ndarray:
    rows, columns = _fields(file, record, _IMAGE)
    check_frames(1, rows, columns)
    for width in (2, 1):
        if record.size - _IMAGE.size - rows * columns * width in range(columns):
            content = read_exactly(file, record.start + _IMAGE.size, rows * columns * width)
            codes = np.frombuffer(content, f"<u{width}").reshape(rows, columns)
            return _grays()[codes] if width == 2 else codes
    raise ScanError(f"{_DAMAGED}: a B-scan has not the size that it says")


def _birth_date(code: int) -> date | None:
    """It is written as 19500131, or in 64ths of a Julian day with an offset."""
    return birth_date_of_digits(str(code)) or birth_date_of_ordinal(code / 64 + 0.5 - _DAY_ZERO)


def _records(file: BinaryIO) -> list[_Record]:
    """Return the records that are where they are listed, unless that leaves a gap in a volume."""
    records, lost = [], set()
    for start, size, patient, study, series, slice_id, kind in _entries(file):
        if record := _record(file, start, kind):
            records.append(record)
        elif kind == _PIXELS and slice_id >= 0 and size > _IMAGE.size:
            lost.add(((patient, study, series), slice_id))
    known = {record.series for record in records}
    lost -= {(record.series, record.slice) for record in records if record.kind == _PIXELS}
    if any(series in known for series, _ in lost):
        raise ScanError(f"{_DAMAGED} or truncated: a B-scan is not where it is listed")
    return records


def _entries(file: BinaryIO) -> Iterator[tuple[int, ...]]:
    origin = _MULTIPLE_BYTES if file.read(len(_MULTIPLE)) == _MULTIPLE else 0
    end = file.seek(0, io.SEEK_END)
    _, _, place, _ = _DIRECTORY.unpack(
        read_exactly(file, origin + _FILE_HEADER_BYTES, _DIRECTORY.size)
    )
    seen = set()
    while place:
        start = origin + place
        mark, count, _, before = _DIRECTORY.unpack(read_exactly(file, start, _DIRECTORY.size))
        if place in seen or not mark.startswith(b"MDbDir"):
            raise ScanError(f"{_DAMAGED}: its directory is broken")
        seen.add(place)
        entries = read_exactly(file, start + _DIRECTORY.size, count * _ENTRY.size)
        for own, target, size, *ids, kind in _ENTRY.iter_unpack(entries):
            if target > own and kind in _WANTED:
                if origin + target < end < origin + target + _RECORD.size + size:
                    raise ScanError("the file is truncated: it ends within a record")
                yield origin + target, size, *ids, kind
        place = before


def _record(file: BinaryIO, start: int, listed_kind: int) -> _Record | None:
    file.seek(start)
    fields = _RECORD.unpack(file.read(_RECORD.size).ljust(_RECORD.size, b"\0"))
    mark, size, patient, study, series, slice_id, subkind, kind = fields
    if not mark.startswith(b"MDbData") or kind != listed_kind:
        return None
    return _Record((patient, study, series), slice_id, kind, subkind, start + _RECORD.size, size)


def _fields(file: BinaryIO, record: _Record, layout: struct.Struct) -> tuple[Any, ...]:
    """What a short record lacks counts as zeros."""
    content = read_exactly(file, record.start, min(record.size, layout.size))
    return layout.unpack(content.ljust(layout.size, b"\0"))


@cache
def _grays() -> np.ndarray:
    """Return the gray of each code: a float with no sign, 6 bits of exponent and 10 of mantissa."""
    codes = np.arange(2**16)
    return as_displayed(np.ldexp(1 + (codes & 1023) / 1024, (codes >> 10) - 63))
