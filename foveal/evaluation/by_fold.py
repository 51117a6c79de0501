"""The table of Wang 2017: mean and deviation over folds."""

from statistics import fmean, stdev
from typing import TypedDict

import numpy as np

from foveal.evaluation.metrics import Outcomes, metrics

COLUMNS = ("accuracy", "sensitivity", "specificity", "fnr", "fpr", "auc")


class Spread(TypedDict):
    mean: float
    deviation: float | None
    """The sample standard deviation; None for a single fold."""


def fold_spread(outcomes: Outcomes, positive: str | None) -> dict[str, Spread]:
    """Return each measure's mean and deviation, over the folds that define it.

    All but accuracy are of `positive` against the rest, or with None the mean over the classes.
    """
    folds = [metrics(outcomes.subset(outcomes.folds == fold)) for fold in np.unique(outcomes.folds)]

    def values(name: str) -> list[float]:
        return [fold[name] for fold in folds if name in fold]

    def of_classes(name: str) -> list[float]:
        keys = [f"{name}_{label}" for label in ([positive] if positive else outcomes.classes)]
        return [fmean(known) for fold in folds if (known := [fold[k] for k in keys if k in fold])]

    columns = {name: of_classes(name) for name in ("sensitivity", "specificity", "auc")}
    columns["accuracy"] = values("accuracy")
    columns["fnr"] = [1 - value for value in columns["sensitivity"]]
    columns["fpr"] = [1 - value for value in columns["specificity"]]
    return {
        name: {"mean": fmean(found), "deviation": stdev(found) if len(found) > 1 else None}
        for name in COLUMNS
        if (found := columns[name])
    }
