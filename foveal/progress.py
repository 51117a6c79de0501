"""How slow work tells its caller how far it has come."""

from collections.abc import Callable
from typing import NamedTuple


class Progress(NamedTuple):
    step: str
    done: int
    total: int


Report = Callable[[Progress], None]


def silent(progress: Progress) -> None:
    """A `Report` that shows nothing."""
