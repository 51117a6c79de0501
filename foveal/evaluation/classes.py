"""Finding the class that a user means, and the positive one."""

from collections.abc import Mapping, Sequence

from foveal.datasets.labels import HEALTHY_NAMES, label_key
from foveal.errors import InputError

_NOT_POSITIVE = {*HEALTHY_NAMES, "negative", "false", "0"}


def positive_class(
    classes: Sequence[str],
    asked: str | None = None,
    healthy: str | None = None,
    weights: Mapping[str, float] | None = None,
) -> str:
    """Return the class asked for, else one that is not healthy: the weightiest, or the first.

    >>> positive_class(["Normal", "opaque"]), positive_class(["0", "1"], healthy="1")
    ('opaque', '0')
    >>> positive_class(["dry", "wet"], weights={"dry": 0.1, "wet": 0.9})
    'wet'
    """
    if asked is not None:
        return class_called(asked, classes)

    def rank(name: str) -> tuple[bool, bool, float, str]:
        key = label_key(name)
        return name == healthy, key in _NOT_POSITIVE, -(weights or {}).get(name, 0), key

    return min(classes, key=rank)


def class_called(typed: str, classes: Sequence[str]) -> str:
    """Return the class that a user means, in whatever case it was typed."""
    for name in classes:
        if label_key(name) == label_key(typed):
            return name
    raise InputError(f"there is no class '{typed}', only {', '.join(classes)}")
