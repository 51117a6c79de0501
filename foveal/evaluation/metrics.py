"""Metrics from a confusion matrix."""

from collections import Counter
from collections.abc import Mapping
from statistics import fmean

Confusion = Mapping[tuple[str, str], int]
"""How often each (truth, predicted) pair occurred."""


def classification_metrics(confusion: Confusion) -> dict[str, float]:
    """Return accuracy, balanced accuracy and macro-F1, averaged over the classes in the truth.

    >>> classification_metrics({("a", "a"): 3, ("a", "b"): 1})
    {'accuracy': 0.75, 'balanced_accuracy': 0.75, 'macro_f1': 0.8571428571428571}
    """
    actual: Counter[str] = Counter()
    called: Counter[str] = Counter()
    for (truth, predicted), count in confusion.items():
        actual[truth] += count
        called[predicted] += count
    right = {label: confusion.get((label, label), 0) for label in +actual}
    return {
        "accuracy": sum(right.values()) / actual.total(),
        "balanced_accuracy": fmean(n / actual[label] for label, n in right.items()),
        "macro_f1": fmean(2 * n / (actual[label] + called[label]) for label, n in right.items()),
    }
