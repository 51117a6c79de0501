"""From the outcomes of volumes to those of their patients."""

from dataclasses import replace

import numpy as np

from foveal.evaluation.metrics import Outcomes


def by_patient(volumes: Outcomes, healthy: int | None) -> Outcomes:
    """A patient has, and is given, the commonest disease of their volumes; with none, health.

    Their scores are those of the volume that speaks most for the class that they were given.
    """
    keys = np.column_stack([volumes.patients, volumes.repeats])
    _, firsts, owners = np.unique(keys, axis=0, return_index=True, return_inverse=True)

    def commonest(classes: np.ndarray) -> np.ndarray:
        counts = np.zeros((len(firsts), len(volumes.classes)))
        np.add.at(counts, (owners, classes), 1)
        if healthy is not None:
            counts[:, healthy] = 0.5
        return np.asarray(counts.argmax(axis=1))

    predicted = commonest(volumes.predicted)
    support = volumes.ranking[np.arange(len(owners)), predicted[owners]]
    # A healthy patient is only as clearly so as their most doubtful volume.
    order = np.lexsort((np.where(predicted[owners] == healthy, support, -support), owners))
    telling = order[np.searchsorted(owners[order], np.arange(len(firsts)))]
    return replace(volumes.subset(telling), truth=commonest(volumes.truth), predicted=predicted)
