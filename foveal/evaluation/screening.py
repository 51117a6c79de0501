"""Any disease against healthy: by scan, by volume and by patient."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from foveal.evaluation.intervals import Estimate, estimates
from foveal.evaluation.metrics import Outcomes

_CLASSES = "healthy", "diseased"
_METRICS = {
    "auc": "auc_diseased",
    "sensitivity": "sensitivity_diseased",
    "specificity": "sensitivity_healthy",
}
_PREDICTIVE_VALUES = {"ppv": "sensitivity_diseased", "npv": "sensitivity_healthy"}


def screening_estimates(
    levels: Mapping[str, Outcomes], healthy: int
) -> dict[str, dict[str, Estimate]]:
    """Return the `screening_...` metrics of each level, and of `patient` if `volume` is one."""
    screened = {str(level): _as_screening(outcomes, healthy) for level, outcomes in levels.items()}
    if "volume" in screened:
        screened["patient"] = _by_patient(screened["volume"])
    return {level: _estimates(outcomes) for level, outcomes in screened.items()}


def _estimates(outcomes: Outcomes) -> dict[str, Estimate]:
    parts = [(_METRICS, estimates(outcomes))]
    if len(outcomes.present) > 1:
        # A predictive value is a sensitivity with truth and prediction changed round.
        changed = replace(outcomes, truth=outcomes.predicted, predicted=outcomes.truth)
        parts.append((_PREDICTIVE_VALUES, estimates(changed)))
    return {
        f"screening_{name}": found[source]
        for names, found in parts
        for name, source in names.items()
        if source in found
    }


def _as_screening(outcomes: Outcomes, healthy: int) -> Outcomes:
    """Rank by the chance of any disease, or without probabilities by the best disease's lead."""
    risk = -outcomes.ranking[:, healthy]
    if not outcomes.calibrated:
        risk += np.delete(outcomes.scores, healthy, axis=1).max(axis=1)
    return replace(
        outcomes,
        classes=_CLASSES,
        truth=(outcomes.truth != healthy).astype(int),
        predicted=(outcomes.predicted != healthy).astype(int),
        scores=np.column_stack([-risk, risk]),
        probabilities=np.full((len(risk), 2), np.nan),
    )


def _by_patient(volumes: Outcomes) -> Outcomes:
    """A patient is, and is called, as diseased as their worst volume in that repeat."""
    keys = np.column_stack([volumes.patients, volumes.repeats])
    _, firsts, owners = np.unique(keys, axis=0, return_index=True, return_inverse=True)

    def worst(values: np.ndarray) -> np.ndarray:
        highest = values[firsts]
        np.maximum.at(highest, owners, values)
        return np.asarray(highest)

    risk = worst(volumes.scores[:, 1])
    return replace(
        volumes.subset(firsts),
        truth=worst(volumes.truth),
        predicted=worst(volumes.predicted),
        scores=np.column_stack([-risk, risk]),
    )
