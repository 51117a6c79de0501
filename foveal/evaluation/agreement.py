"""Agreement between graders, and the label that most of them gave."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations

UNGRADABLE = "ungradable"


@dataclass(frozen=True)
class Agreement:
    level: str
    first: str
    second: str
    both: int
    """How many both have labelled."""
    agreement: float
    kappa: float | None
    """Cohen's. None if both gave only one and the same label."""


def consensus(labels: Iterable[str]) -> str | None:
    """
    >>> consensus("aab"), consensus("ab")
    ('a', None)
    """
    counts = Counter(labels)
    [(label, count)] = counts.most_common(1)
    return label if 2 * count > counts.total() else None


def agreements(level: str, labels: Mapping[str, Mapping[str, str]]) -> list[Agreement]:
    """Compare every two raters. `labels` is by rater, and then by what was labelled."""
    found = []
    for first, second in combinations(labels, 2):
        ours, theirs = labels[first], labels[second]
        if pairs := [(ours[key], theirs[key]) for key in ours.keys() & theirs.keys()]:
            seen = sum(one == other for one, other in pairs) / len(pairs)
            left, right = map(Counter, zip(*pairs, strict=True))
            chance = sum(left[label] * right[label] for label in left) / len(pairs) ** 2
            kappa = (seen - chance) / (1 - chance) if chance < 1 else None
            found.append(Agreement(level, first, second, len(pairs), seen, kappa))
    return found
