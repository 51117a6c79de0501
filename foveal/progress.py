"""How slow work tells its caller how far it has come."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

_Item = TypeVar("_Item")


class Progress(NamedTuple):
    step: str
    done: int
    total: int


Report = Callable[[Progress], None]


def silent(progress: Progress) -> None:
    """A `Report` that shows nothing."""


def tracked(items: Sequence[_Item], step: str, report: Report) -> Iterator[_Item]:
    """Yield `items`, and report each one once the caller is done with it."""
    for done, item in enumerate(items, start=1):
        yield item
        report(Progress(step, done, len(items)))
