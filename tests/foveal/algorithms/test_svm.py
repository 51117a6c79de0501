import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.exceptions import ConvergenceWarning
from sklearn.model_selection import cross_val_score
from sklearn.svm import LinearSVC

from foveal.algorithms.svm import fit_svms, svm_scores
from foveal.oct.estimators import make_classifier
from foveal.oct.phantoms import CLASSES, phantom
from foveal.recipes import RECIPES


@given(st.integers(12, 150), st.integers(3, 300), st.integers(3, 5), st.sampled_from([0.1, 1, 10]))
def test_svms_match_liblinear(samples, length, classes, cost):
    rng = np.random.default_rng(samples * length)
    targets = np.arange(samples) % classes
    stored = (
        rng.integers(0, 120, (samples, length)) + rng.integers(0, 60, (classes, length))[targets]
    )
    scales = 1 / np.linalg.norm(stored, axis=1)
    features = stored * scales[:, None]
    centred = features - features.mean(axis=0)
    expected = (
        LinearSVC(C=cost, tol=1e-9, dual=False).fit(centred, targets).decision_function(centred)
    )
    for given_as in ((stored.astype(np.uint8), scales), (features, None)):
        fitted = fit_svms(given_as[0], targets, classes, cost, given_as[1])
        np.testing.assert_allclose(svm_scores(features, *fitted), expected, atol=5e-3)


def test_a_samples_scores_do_not_depend_on_its_batch():
    rng = np.random.default_rng(0)
    features, weights = rng.random((40, 5000), np.float32), rng.random((3, 5000), np.float32)
    together = svm_scores(features, weights, np.zeros(3))
    assert (svm_scores(features[7:8], weights, np.zeros(3)) == together[7]).all()


def test_a_solver_that_does_not_converge_says_so():
    rng = np.random.default_rng(0)
    with pytest.warns(ConvergenceWarning, match="try a C below"):
        fit_svms(rng.random((200, 3)), np.arange(200) % 2, 2, C=1e6)


def test_the_pipeline_cross_validates():
    labels = [label for label in CLASSES for _ in range(6)]
    scans = [phantom(label, seed) for seed, label in enumerate(labels)]
    pipeline = make_classifier(RECIPES["oct"].changed(["atoms=64", "samples=3000"]))
    assert cross_val_score(pipeline, scans, labels, cv=3).mean() == pytest.approx(1, abs=0.15)


def test_chosen_rows_of_signed_bytes_fit_as_a_copy_of_them_does():
    rng = np.random.default_rng(0)
    features, targets = rng.integers(-127, 128, (60, 20), np.int8), np.arange(60) % 3
    rows = np.flatnonzero(rng.random(60) < 0.6)
    in_place = fit_svms(features, targets, 3, 1, np.full(60, 1 / 300), rows)
    copied = fit_svms(features[rows] / 300, targets[rows], 3, 1)
    for ours, expected in zip(in_place, copied, strict=True):
        assert ours == pytest.approx(expected, abs=2e-3)
