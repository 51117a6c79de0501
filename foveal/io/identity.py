"""Who a header says that the patient is, in a form that is the same in every format."""

import hmac
import re
import unicodedata
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from foveal.digest import digest_values

# An id or a name of only these words is an anonymiser's or a converter's.
_FILLERS = re.compile(
    r"(?:[\W_]|0|x|anon(?:ymous|ymi[sz]ed)?|none|null|nan|n/?a|unknown|removed|redacted|no"
    r"|de-?identified|patient|first|last|sur|name|id)*+"
)
_BIRTH_YEARS = range(1901, 2200)  # blank dates are written as 1899 or 1900


class Identity(NamedTuple):
    """A guess could be checked against these digests: store them only `keyed`."""

    person: str
    """Of the id, else the name, and the birth date."""
    undated: str
    """What `person` would be, had the header no birth date."""

    def __bool__(self) -> bool:
        return bool(self.person)

    def keyed(self, key: str) -> "Identity":
        """Return digests that may be stored, as no guess can be checked without `key`."""
        if not (self and key):
            return self
        return Identity(*(hmac.digest(key.encode(), d.encode(), "sha256").hex() for d in self))


NO_ONE = Identity("", "")


def identity(patient_id: str, name: str = "", birth: date | None = None) -> Identity:
    """The id goes before the name, which is often typed anew. A name is `Surname^First`.

    >>> bool(identity("", "None^None")), identity("A1 ", "Roe^J") == identity("a1", "Roe^Jo")
    (False, True)
    """
    for text in (patient_id, name):
        key = unicodedata.normalize("NFC", text).strip(" ^").casefold()
        if not _FILLERS.fullmatch(key):
            day = f"{birth:%Y%m%d}" if birth else ""
            return Identity(digest_values(key, day), digest_values(key, ""))
    return NO_ONE


def birth_date(year: int | str, month: int | str, day: int | str) -> date | None:
    with suppress(ValueError, OverflowError):
        if int(year) in _BIRTH_YEARS:
            return date(int(year), int(month), int(day))
    return None


def birth_date_of_digits(text: str) -> date | None:
    """Read 19500131, 1950.01.31 or 1950-01-31."""
    digits = re.sub(r"\D", "", text)
    return birth_date(digits[:4], digits[4:6], digits[6:]) if len(digits) == 8 else None


def birth_date_of_ordinal(days: float) -> date | None:
    """Read a count of days in which 1 January of the year 1 is day 1."""
    with suppress(ValueError, OverflowError):
        return birth_date(*date.fromordinal(int(days)).timetuple()[:3])
    return None
