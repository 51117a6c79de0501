"""Finding the class that a user means, and the positive one."""

from collections.abc import Sequence

from foveal.datasets.labels import HEALTHY_NAMES, label_key
from foveal.errors import InputError

_NOT_POSITIVE = {*HEALTHY_NAMES, "negative"}


def positive_class(classes: Sequence[str], asked: str | None = None) -> str:
    """Return the class asked for, else the first by name that is not called normal.

    >>> positive_class(["Normal", "opaque"]), positive_class(["limited", "extensive"])
    ('opaque', 'extensive')
    """
    if asked is not None:
        return class_called(asked, classes)
    return min(classes, key=lambda name: (label_key(name) in _NOT_POSITIVE, label_key(name)))


def class_called(typed: str, classes: Sequence[str]) -> str:
    """Return the class that a user means, in whatever case it was typed."""
    for name in classes:
        if label_key(name) == label_key(typed):
            return name
    raise InputError(f"there is no class '{typed}', only {', '.join(classes)}")
