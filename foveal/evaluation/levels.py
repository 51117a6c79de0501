"""All of a run's metrics: by scan, by volume and by patient."""

from collections.abc import Mapping

from foveal.evaluation.intervals import Estimate, estimates
from foveal.evaluation.metrics import Outcomes
from foveal.evaluation.patients import by_patient
from foveal.evaluation.screening import screening_estimates


def all_estimates(
    levels: Mapping[str, Outcomes], healthy: int | None
) -> dict[str, dict[str, Estimate]]:
    found = {str(level): estimates(outcomes) for level, outcomes in levels.items()}
    if "volume" in levels:
        found["patient"] = estimates(by_patient(levels["volume"], healthy))
    for level, screening in (
        {} if healthy is None else screening_estimates(levels, healthy)
    ).items():
        found[level] |= screening
    return found
