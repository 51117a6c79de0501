"""The form of what an audit finds."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

Finding = dict[str, Any]
EXAMPLES = 10
_NAMES_AN_EXAMPLE = 4


def finding(
    kind: str, message: str, examples: Iterable[str] = (), limit: int | None = EXAMPLES
) -> Finding:
    """Shared reports show `message`, so only `examples` may hold a path or an id."""
    listed = list(islice(examples, limit))
    return {"kind": kind, "message": message} | ({"examples": listed} if listed else {})


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "scan"), counted(1200, "scan")
    ('1 scan', '1,200 scans')
    """
    return f"{count:,} {noun}{'s' * (count != 1)}"


def together(names: Sequence[str], separator: str = " = ") -> str:
    """
    >>> together("abcdef")
    'a = b = c = d and 2 more'
    """
    more = len(names) - _NAMES_AN_EXAMPLE
    return separator.join(names[:_NAMES_AN_EXAMPLE]) + (f" and {more:,} more" if more > 0 else "")
