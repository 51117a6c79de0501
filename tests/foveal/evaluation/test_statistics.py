from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, special, stats
from sklearn import metrics as oracle
from sklearn.calibration import calibration_curve

from foveal.evaluation.by_fold import fold_spread
from foveal.evaluation.intervals import estimates, paired_differences, wilson
from foveal.evaluation.metrics import Outcomes, Weighted, metrics, reliability
from foveal.evaluation.screening import screening_estimates
from foveal.models.calibration import fit_temperature, probabilities
from foveal.report.curves import roc_curve

SEEDS = st.integers(0, 10_000)


def outcomes_of(truth, scores, patients=None, classes="abcd"):
    rows = np.arange(len(truth))
    chances = special.softmax(scores, axis=1)
    groups = rows if patients is None else patients
    names = tuple(classes[: scores.shape[1]])
    return Outcomes(names, truth, scores.argmax(axis=1), scores, chances, groups, rows % 4, rows)


def random_outcomes(seed, count=120):
    """Class d is predicted but never true, and scores are often tied."""
    rng = np.random.default_rng(seed)
    truth = rng.permutation(count) % 3
    return outcomes_of(truth, (1.3 * np.eye(4)[truth] + rng.normal(size=(count, 4))).round())


@given(SEEDS)
def test_metrics_match_scikit_learn_under_any_weights(seed):
    found = random_outcomes(seed)
    weights = np.random.default_rng(seed).integers(0, 4, len(found.truth))
    given_, present = {"sample_weight": weights}, {"labels": [0, 1, 2], "average": "macro"}
    pair = found.truth, found.predicted
    expected = {
        "accuracy": oracle.accuracy_score(*pair, **given_),
        "balanced_accuracy": oracle.recall_score(*pair, **present, **given_),
        "macro_f1": oracle.f1_score(*pair, **present, **given_),
        "brier": oracle.brier_score_loss(
            found.truth, found.probabilities, labels=range(4), **given_
        ),
    }
    for k, name in enumerate("abc"):
        actual, called = found.truth == k, found.predicted == k
        expected[f"sensitivity_{name}"] = oracle.recall_score(actual, called, **given_)
        expected[f"specificity_{name}"] = oracle.recall_score(~actual, ~called, **given_)
        expected[f"auc_{name}"] = oracle.roc_auc_score(actual, found.probabilities[:, k], **given_)
    expected["auc"] = np.mean([expected[f"auc_{name}"] for name in "abc"])
    values = Weighted(found)(weights[:, None].astype(np.float32))
    assert {name: value[0] for name, value in values.items()} == pytest.approx(expected, abs=1e-6)
    assert (found.confusion() == oracle.confusion_matrix(*pair, labels=range(4))).all()


@given(SEEDS)
def test_curves_match_scikit_learn(seed):
    found = random_outcomes(seed)
    met, claimed = calibration_curve(
        found.truth == found.predicted, found.probabilities.max(axis=1), n_bins=10
    )
    np.testing.assert_allclose(np.array(list(reliability(found)))[:, 1:].T, [claimed, met])
    rates = oracle.roc_curve(found.truth == 1, found.probabilities[:, 1], drop_intermediate=False)
    np.testing.assert_allclose(np.transpose(roc_curve(found, 1)), rates[:2])


def test_calibration_error_has_its_worked_value():
    chances = np.array([[0.95, 0.05]] * 3 + [[0.65, 0.35]])
    found = outcomes_of(np.array([0, 0, 1, 0]), np.log(chances))
    assert metrics(found)["ece"] == pytest.approx(0.75 * (0.95 - 2 / 3) + 0.25 * 0.35)


def test_what_is_undefined_is_left_out():
    alone = outcomes_of(np.array([0]), np.array([[1.0, 0]]))
    uncalibrated = replace(alone, probabilities=np.full((1, 2), np.nan))
    assert set(estimates(uncalibrated)) == {
        "accuracy",
        "balanced_accuracy",
        "macro_f1",
        "sensitivity_a",
    }


@given(st.integers(1, 500), st.floats(0, 1))
def test_wilson_matches_scipy(trials, share):
    right = round(share * trials)
    expected = stats.binomtest(right, trials).proportion_ci(method="wilson")
    assert wilson(right / trials, trials) == pytest.approx(tuple(expected), abs=1e-9)


def test_a_perfect_result_gets_wilsons_interval_over_patients_not_slices():
    truth = np.arange(300) // 150
    found = estimates(outcomes_of(truth, np.eye(2)[truth], np.arange(300) // 10))
    assert found["accuracy"] == pytest.approx((1, *wilson(1, 30)))
    assert found["sensitivity_a"] == pytest.approx((1, *wilson(1, 15)))


def test_intervals_and_paired_differences_match_scipys_bootstrap():
    first = replace(random_outcomes(0, 900), patients=np.arange(900) // 3)
    second = replace(first, predicted=np.where(np.arange(900) % 7, first.predicted, first.truth))
    right = [(o.truth == o.predicted).reshape(-1, 3).mean(axis=1) for o in (first, second)]
    for found, by_patient in (
        (estimates(first)["accuracy"], right[0]),
        (
            paired_differences(first, second.subset(np.arange(900)[::-1]))["accuracy"],
            right[1] - right[0],
        ),
    ):
        ends = stats.bootstrap(
            [by_patient], np.mean, method="percentile", rng=0
        ).confidence_interval
        assert found == pytest.approx((by_patient.mean(), *ends), abs=0.08 * (ends.high - ends.low))


def coverage(patients, lead, studies):
    """How often five intervals hold the truth, where most of a slice's error is its patient's."""
    rng, owners = np.random.default_rng(patients), np.repeat(np.arange(patients), 6)
    truth, share = owners % 2, stats.norm.cdf(lead / np.hypot(1, 0.6))
    exact = dict.fromkeys(("accuracy", "balanced_accuracy", "macro_f1", "sensitivity_a"), share)
    exact["auc"] = stats.norm.cdf(np.sqrt(2) * lead / np.hypot(1, 0.6))
    covered = []
    for _ in range(studies):
        margin = lead * (2 * truth - 1) + rng.normal(size=patients)[owners]
        margin += rng.normal(0, 0.6, len(owners))
        found = estimates(outcomes_of(truth, np.column_stack([-margin, margin]), owners))
        covered.append([found[n].low <= value <= found[n].high for n, value in exact.items()])
    return np.mean(covered, axis=0)


def test_intervals_cover_the_truth_although_slices_are_correlated():
    shares = [coverage(patients, lead, 200) for patients, lead in ((20, 1), (46, 2.2), (100, 1))]
    assert np.mean(shares, axis=0).min() >= 0.92


def test_the_spread_over_folds_is_that_of_scikit_learns_values():
    found = random_outcomes(3)
    folds = [found.subset(found.folds == fold) for fold in range(4)]
    missed = [1 - oracle.recall_score(fold.truth == 1, fold.predicted == 1) for fold in folds]
    expected = {"mean": np.mean(missed), "deviation": np.std(missed, ddof=1)}
    assert fold_spread(found, "b")["fnr"] == pytest.approx(expected)


@given(SEEDS, st.sampled_from([0.05, 1, 30]))
def test_the_temperature_minimises_log_loss(seed, scale):
    found = random_outcomes(seed, 3000)
    scores, rows = scale * found.scores, np.arange(3000)
    best = optimize.minimize_scalar(
        lambda t: -special.log_softmax(scores / np.exp(t), axis=1)[rows, found.truth].sum()
    )
    assert fit_temperature(scores, found.truth) == pytest.approx(np.exp(best.x), rel=0.01)


def test_a_few_right_answers_do_not_give_certainty():
    scores = np.eye(2)[np.arange(8) % 2]
    assert probabilities(scores, fit_temperature(scores, np.arange(8) % 2)).max() == pytest.approx(
        0.9
    )


@given(SEEDS, st.integers(1, 8), st.integers(1, 4))
def test_any_handful_of_predictions_has_ordered_finite_intervals(seed, count, patients):
    rng = np.random.default_rng(seed)
    scores = rng.normal(size=(count, 3)).round()
    found = outcomes_of(rng.integers(3, size=count), scores, rng.integers(patients, size=count))
    for value, low, high in [
        *estimates(found).values(),
        *paired_differences(found, found).values(),
    ]:
        assert np.isfinite(value)
        assert low is None or low <= value <= high


@given(SEEDS, st.booleans())
def test_screening_matches_scikit_learn_by_scan_and_by_patient(seed, calibrated):
    found = random_outcomes(seed)
    found = replace(found, patients=np.random.default_rng(seed).integers(0, 70, len(found.truth)))
    risk = -found.probabilities[:, 1]
    if not calibrated:
        found = replace(found, probabilities=found.probabilities * np.nan)
        risk = found.scores[:, [0, 2, 3]].max(axis=1) - found.scores[:, 1]
    scans = pd.DataFrame({"ill": found.truth != 1, "called": found.predicted != 1, "risk": risk})
    ours = screening_estimates({"volume": found}, healthy=1)
    for level, table in {"volume": scans, "patient": scans.groupby(found.patients).max()}.items():
        pair = table.ill, table.called
        expected = {
            "screening_auc": oracle.roc_auc_score(table.ill, table.risk),
            "screening_sensitivity": oracle.recall_score(*pair),
            "screening_specificity": oracle.recall_score(*pair, pos_label=False),
            "screening_ppv": oracle.precision_score(*pair),
            "screening_npv": oracle.precision_score(*pair, pos_label=False),
        }
        assert {name: e.value for name, e in ours[level].items()} == pytest.approx(expected)
        assert all(e.low <= e.value <= e.high for e in ours[level].values())


def test_data_with_no_healthy_eye_has_only_a_sensitivity():
    found = screening_estimates({"scan": random_outcomes(0)}, healthy=3)
    assert list(found["scan"]) == ["screening_sensitivity"]
