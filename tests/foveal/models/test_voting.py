import numpy as np
import pytest
from sklearn.metrics import balanced_accuracy_score

from foveal.models.voting import fit_run_threshold, run_vote, strongest_run


@pytest.mark.parametrize("seed", range(20))
def test_the_strongest_run_is_the_best_of_all(seed):
    rng = np.random.default_rng(seed)
    scores, length = rng.normal(size=(rng.integers(1, 12), 3)), int(rng.integers(1, 5))
    run, starts = strongest_run(scores, 1, length), range(max(len(scores) - length, 0) + 1)
    means = [scores[start : start + length].mean(axis=0) for start in starts]
    assert run.lead == pytest.approx(max(m[k] - m[1] for m in means for k in (0, 2)))
    assert run.lead == pytest.approx((scores[run.scans, run.disease] - scores[run.scans, 1]).mean())


def test_one_scan_votes_for_its_own_class():
    for scores in np.random.default_rng(0).normal(size=(50, 1, 4)):
        assert run_vote(scores, None, 2, 3)[:2] == (scores.argmax(), None)


def test_scattered_errors_leave_a_volume_healthy_but_marked():
    scores = np.eye(2)[[0, 1, 0, 0, 0, 1, 0, 0, 0, 0]]
    vote = run_vote(scores, scores, 0, 3)
    assert vote[:2] == (0, "2 of 10 scans look diseased")
    assert vote.probabilities == pytest.approx([0.8, 0.2])


def test_the_wider_disease_wins_with_the_probabilities_of_its_run():
    scores = np.eye(3)[[0] * 9 + [1] * 3 + [2] * 6]
    vote = run_vote(scores * [1, 1.5, 1], scores, 0, 3)
    assert (vote.winner, vote.probabilities.tolist()) == (2, [0, 0, 1])


@pytest.mark.parametrize("seed", range(5))
def test_no_threshold_beats_the_fitted_one(seed):
    diseased = np.arange(24) < 9
    leads = np.random.default_rng(seed).normal(1 + 2 * diseased)
    best = max(balanced_accuracy_score(diseased, leads > lead) for lead in leads)
    threshold = fit_run_threshold(leads, diseased)
    assert balanced_accuracy_score(diseased, leads > threshold) == pytest.approx(best)
    assert fit_run_threshold(leads[5:], diseased[5:]) == 0
