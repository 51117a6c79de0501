"""What a manifest may state for measuring: the exam's date, and the scan's size and direction."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Self

from foveal.errors import InputError
from foveal.io.frames import exam_date
from foveal.io.scans import Scan

ROLES = "date", "depth_um", "width_mm", "slice_um", "first_slice"
_RANGES = {"depth_um": (0.5, 30), "width_mm": (1, 30), "slice_um": (1, 900)}
_NUMBER = re.compile(r"(\d{1,6}(?:[.,]\d*)?) *(?:[uμm]m)?")
_SUPERIOR = {"superior": True, "top": True, "inferior": False, "bottom": False}
_DATE = re.compile(r"(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})(?:[ T].*)?|(\d{4})(\d\d)(\d\d)")


@dataclass(frozen=True, slots=True)
class Dimensions:
    """None stands for what is not stated, where the file's own value holds."""

    depth_um: float | None = None
    width_mm: float | None = None
    slice_um: float | None = None
    superior_first: bool | None = None

    @classmethod
    def take_from(cls, cells: dict[str, str]) -> Self | None:
        """Remove a line's dimensions from its cells. Raises `InputError` if one cannot be meant."""
        stated: dict[str, Any] = {
            role: _length(role, cells.pop(role)) for role in _RANGES if role in cells
        }
        if first := cells.pop("first_slice", ""):
            if first.lower() not in _SUPERIOR:
                raise InputError(f"first_slice is '{first}', not superior or inferior")
            stated["superior_first"] = _SUPERIOR[first.lower()]
        return cls(**stated) if stated else None

    def given_to(self, scan: Scan) -> Scan:
        known = scan.geometry
        lateral = self.width_mm and scan.shape and round(1000 * self.width_mm / scan.shape[1], 4)
        geometry = replace(
            known,
            stated_depth_um=self.depth_um or known.stated_depth_um,
            lateral_um=lateral or known.lateral_um,
            slice_um=self.slice_um or known.slice_um,
            superior_first=self.superior_first,
        )
        return replace(scan, geometry=geometry)


def read_dates(cells: Collection[str]) -> dict[str, date]:
    """Return the day that each cell of a column names. The `InputError` says why that is unclear.

    >>> read_dates(["03/04/2021", "25/04/2021"])["03/04/2021"].isoformat()
    '2021-04-03'
    """
    readings = [{cell: _day(cell, day_first) for cell in cells} for day_first in (True, False)]
    whole = [days for days in readings if all(days.values())]
    if not whole:
        wrong = min(([c for c, day in days.items() if not day] for days in readings), key=len)
        raise InputError(f"'{wrong[0][:40]}' is no date such as 2024-05-31")
    if unclear := [cell for cell in cells if whole[0][cell] != whole[-1][cell]]:
        raise InputError(f"'{unclear[0]}' may start with the day or the month: write 2024-05-31")
    return {cell: day for cell, day in whole[0].items() if day}


def _day(cell: str, day_first: bool) -> date | None:
    if not (match := _DATE.fullmatch(cell)):
        return None
    first, separator, second, last, *compact = match.groups()
    if not separator:
        return exam_date(*compact)
    if len(first) == 4:
        return exam_date(first, second, last)
    # No one writes the month first with full stops.
    return exam_date(last, *((second, first) if day_first or separator == "." else (first, second)))


def _length(role: str, cell: str) -> float:
    least, most = _RANGES[role]
    match = _NUMBER.fullmatch(cell)
    if not match or not least <= (value := float(match[1].replace(",", "."))) <= most:
        raise InputError(f"{role} is '{cell[:40]}', not a number from {least} to {most}")
    return value
