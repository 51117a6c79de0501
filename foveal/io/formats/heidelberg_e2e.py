"""Heidelberg's .e2e: a small database, with any number of patients and series.

A chain of directories lists records. Each record belongs to a patient, a study, a series and a
slice, or to the first few of these.
"""

import struct
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import BinaryIO, NamedTuple

import numpy as np

from foveal.errors import ScanError
from foveal.io.formats import read_exactly
from foveal.io.formats.heidelberg_vol import PATTERNS, as_displayed, date_of
from foveal.io.frames import Frame, Header, NotAnImage, eye, identity, spacings, text
from foveal.io.geometry import UNKNOWN
from foveal.io.limits import check_frames

_DAMAGED = "the Heidelberg .e2e file is damaged"
_MULTIPLE, _MULTIPLE_BYTES = b"E2EMultipleVolumeFile", 64
_FILE_HEADER_BYTES = 36
_DIRECTORY = struct.Struct("<12s 24x 3I 4x")  # mark, entries, last directory, the one before
_ENTRY = struct.Struct("<2I 28x I 4x")  # its own place, its record's place, the record's kind
_RECORD = struct.Struct("<12s 12x I 4x 4i H 2x I 4x")  # mark, size, four ids, subkind, kind
_IMAGE = struct.Struct("<12x 2I")  # rows, columns
_PERSON = struct.Struct("<31s 66s I x 25s")  # first name, surname, birth date, id
_PATIENT, _SCAN_DETAILS, _PIXELS = 9, 10004, 0x40000000
_EYE_AT = {3: 4, 11: 14}  # by kind of record
_WANTED = {_PATIENT, _SCAN_DETAILS, _PIXELS, *_EYE_AT}
_B_SCAN = 1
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
    people, eyes, geometries, dates, scans = {}, {}, {}, {}, {}
    for record in sorted(_records(file), key=lambda record: record.start):
        if record.kind == _PATIENT:
            first, last, birth, patient = _PERSON.unpack(_part(file, record, 0, _PERSON.size))
            name = f"{text(last)}^{text(first)}"
            people[record.series[0]] = identity(text(patient), name, str(birth))
        elif record.kind in _EYE_AT:
            if side := eye(text(_part(file, record, _EYE_AT[record.kind], 1))):
                eyes[record.series] = side
        elif record.kind == _SCAN_DETAILS:
            details = _part(file, record, 0, min(record.size, _DETAILS.size))
            depth, pattern, ticks = _DETAILS.unpack(details.ljust(_DETAILS.size, b"\0"))
            geometries[record.series] = replace(spacings(depth), pattern=PATTERNS.get(pattern))
            dates[record.series] = date_of(ticks)
        elif record.subkind == _B_SCAN:
            scans[record.series, record.slice] = record
    if not scans:
        raise NotAnImage("a Heidelberg .e2e file with no B-scan")
    read_exactly(file, sum(record.size for record in scans.values()), 0)  # none overlaps another
    for number, ((series, _), record) in enumerate(sorted(scans.items()), start=1):
        rows, columns = _IMAGE.unpack(_part(file, record, 0, _IMAGE.size))
        check_frames(1, rows, columns)
        if record.size - _IMAGE.size - rows * columns * 2 not in range(columns):
            raise ScanError(f"{_DAMAGED}: a B-scan has not the size that it says")
        codes = np.frombuffer(_part(file, record, _IMAGE.size, rows * columns * 2), "<u2")
        header = Header(
            people.get(series[0], ""),
            eyes.get(series, ""),
            str(series),
            exam_date=dates.get(series),
        )
        pixels = _grays()[codes].reshape(rows, columns)
        yield Frame(pixels, header, number, geometries.get(series, UNKNOWN))


def _records(file: BinaryIO) -> Iterator[_Record]:
    origin = _MULTIPLE_BYTES if file.read(len(_MULTIPLE)) == _MULTIPLE else 0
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
        for own, target, kind in _ENTRY.iter_unpack(entries):
            if target > own and kind in _WANTED:
                yield _record(file, origin + target, kind)
        place = before


def _record(file: BinaryIO, start: int, listed_kind: int) -> _Record:
    fields = _RECORD.unpack(read_exactly(file, start, _RECORD.size))
    mark, size, patient, study, series, slice_id, subkind, kind = fields
    if not mark.startswith(b"MDbData") or kind != listed_kind:
        raise ScanError(f"{_DAMAGED}: a record is not where its directory says")
    return _Record((patient, study, series), slice_id, kind, subkind, start + _RECORD.size, size)


def _part(file: BinaryIO, record: _Record, offset: int, size: int) -> bytes:
    if offset + size > record.size:
        raise ScanError(f"{_DAMAGED}: a record is too short")
    return read_exactly(file, record.start + offset, size)


@cache
def _grays() -> np.ndarray:
    """Return the gray of each code: a float with no sign, 6 bits of exponent and 10 of mantissa."""
    codes = np.arange(2**16)
    return as_displayed(np.ldexp(1 + (codes & 1023) / 1024, (codes >> 10) - 63))
