"""The rule for whole volumes, of the methods on the flattened retina."""

from collections.abc import Sequence

import numpy as np

from foveal.io.arrays import Arrays
from foveal.models.protocols import Training
from foveal.models.results import ScanResult, probabilities_of, scores_of
from foveal.models.voting import Vote, fit_run_threshold, majority_vote, run_vote, strongest_run
from foveal.oct.sections import Voting

_MIN_WHOLE_VOLUME = 8


def vote_on(
    scans: Sequence[ScanResult], healthy: int | None, rule: Voting, thresholds: Arrays
) -> Vote:
    scores, probabilities = scores_of(scans), probabilities_of(scans)
    if healthy is None or rule.rule == "majority":
        return majority_vote(scores, probabilities)
    whole = len(scans) >= _MIN_WHOLE_VOLUME
    threshold = float(thresholds.get("run_threshold", 0)) if whole else 0
    return run_vote(scores, probabilities, healthy, rule.run_length(len(scans)), threshold)


def fit_volume_threshold(
    training: Training, held_out_scores: np.ndarray, healthy: int, rule: Voting
) -> Arrays:
    leads, diseased = [], []
    for volume in np.flatnonzero(np.bincount(training.volumes) >= _MIN_WHOLE_VOLUME):
        rows = np.flatnonzero(training.volumes == volume)
        leads.append(strongest_run(held_out_scores[rows], healthy, rule.run_length(len(rows))).lead)
        diseased.append((training.targets[rows] != healthy).any())
    return {"run_threshold": np.array(fit_run_threshold(np.array(leads), np.array(diseased, bool)))}
