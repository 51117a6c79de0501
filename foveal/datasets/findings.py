"""What an audit finds, and how it words counts and examples."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NotRequired

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

EXAMPLES = 10
_NAMES_AN_EXAMPLE = 4


class Finding(TypedDict):
    kind: str
    message: str
    """Shared reports show it, so it holds no path or id."""
    examples: NotRequired[list[str]]


def finding(
    kind: str, message: str, examples: Iterable[str] = (), limit: int | None = EXAMPLES
) -> Finding:
    if listed := list(islice(examples, limit)):
        return Finding(kind=kind, message=message, examples=listed)
    return Finding(kind=kind, message=message)


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "scan"), counted(1200, "scan")
    ('1 scan', '1,200 scans')
    """
    return f"{count:,} {noun}{'s' * (count != 1)}"


def together(names: Sequence[str], separator: str = " = ", most: int = _NAMES_AN_EXAMPLE) -> str:
    """
    >>> together("abcdef")
    'a = b = c = d and 2 more'
    """
    more = len(names) - most
    return separator.join(names[:most]) + (f" and {more:,} more" if more > 0 else "")
