import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize
from sklearn.datasets import make_classification
from sklearn.model_selection import PredefinedSplit, cross_val_predict, cross_val_score
from sklearn.multiclass import OneVsRestClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, LinearSVC
from sklearn.utils.estimator_checks import parametrize_with_checks

from foveal.estimators import recipe_pipeline
from foveal.io.geometry import Geometry
from foveal.io.picture import Picture
from foveal.recipes import RECIPES
from foveal.slitlamp import estimators
from foveal.slitlamp.phantoms import CLASSES, eye_phantom
from foveal.slitlamp.wang2017.evolution import evolve_codes
from foveal.slitlamp.wang2017.genetic import InnerAccuracy
from foveal.slitlamp.wang2017.representation import exact_codes, unit_rows


def problem(classes=2, seed=0, samples=90):
    return make_classification(
        samples, 8, n_informative=4, n_redundant=0, n_classes=classes, random_state=seed
    )


@parametrize_with_checks(
    [
        estimators.ExtremeLearningMachine(),
        estimators.KernelSVM(),
        estimators.GeneticSVM(individuals=8, steps=3, repeats=1),
        estimators.NearestNeighbours(),
        estimators.SparseRepresentation(negatives=70, individuals=8, steps=3),
    ],
    expected_failed_checks=lambda estimator: (
        {"check_classifiers_train": "directions alone cannot part blobs in a plane"}
        if isinstance(estimator, estimators.SparseRepresentation)
        else {}
    ),
)
def test_each_is_a_scikit_learn_estimator(estimator, check):
    check(estimator)


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("kernel", ["linear", "polynomial"])
def test_stored_svms_score_as_scikit_learn_does(kernel, classes):
    X, y = problem(classes)
    theirs = SVC(kernel=kernel.replace("nomial", ""), coef0=1, gamma=1 / (8 * np.mean(X**2)))
    expected = OneVsRestClassifier(theirs).fit(X, y).decision_function(X + 0.3)
    found = estimators.KernelSVM(kernel=kernel).fit(X, y).decision_function(X + 0.3)
    np.testing.assert_allclose(found, expected, atol=1e-6)


def test_neighbours_match_scikit_learn():
    X, y = problem()
    expected = KNeighborsClassifier(5).fit(X, y).predict(X + 0.5)
    assert (estimators.NearestNeighbours(5).fit(X, y).predict(X + 0.5) == expected).all()


def test_an_elm_with_a_unit_for_each_sample_fits_them_exactly():
    X, y = problem(samples=40)
    scores = estimators.ExtremeLearningMachine(80).fit(X, y).decision_function(X)
    np.testing.assert_allclose(scores, 2 * y - 1, atol=1e-6)


@given(st.integers(0, 1000), st.integers(2, 3), st.sampled_from([0.1, 1, 30]))
def test_the_fitness_svms_match_liblinear(seed, classes, cost):
    X, y = problem(classes, seed)
    folds, chosen = np.arange(len(y)) % 4, np.arange(8) != seed % 8
    oracle, split = LinearSVC(C=cost, dual=False, tol=1e-12), PredefinedSplit(folds)
    expected = cross_val_predict(oracle, X[:, chosen], y, cv=split, method="decision_function")
    found = InnerAccuracy(X, y, folds, cost).held_out_scores(chosen)
    np.testing.assert_allclose(found[:, 1] if classes == 2 else found, expected, atol=2e-3)


def test_the_genetic_search_finds_the_features_that_matter():
    X = np.random.default_rng(0).normal(size=(200, 38))
    y = X[:, [3, 17, 30]].sum(axis=1) > 0
    chosen = estimators.GeneticSVM(repeats=1, steps=100).fit(X, y).support_
    assert chosen[[3, 17, 30]].all()
    assert chosen.sum() < 19


def test_schema_3_falls_to_chance_on_shuffled_labels():
    """With so few samples, a search that saw the test part would reach about 0.75."""
    rng, search = np.random.default_rng(0), estimators.GeneticSVM(repeats=1, steps=40)
    scores = [
        cross_val_score(search, rng.normal(size=(60, 38)), rng.permutation(60) % 2, cv=4).mean()
        for _ in range(4)
    ]
    assert np.mean(scores) == pytest.approx(0.5, abs=0.09)


@given(st.integers(0, 1000), st.sampled_from([0.05, 0.3]))
def test_the_exact_solver_matches_a_general_optimiser(seed, tolerance):
    rng = np.random.default_rng(seed)
    atoms, [signal] = unit_rows(rng.normal(size=(9, 5))), unit_rows(rng.normal(size=(1, 5)))
    both, start = np.vstack([atoms, -atoms]), signal @ np.linalg.pinv(atoms)
    best = minimize(
        np.sum,
        np.concatenate([start, -start]).clip(0),
        bounds=[(0, None)] * 18,
        constraints={
            "type": "ineq",
            "fun": lambda x: tolerance**2 - ((x @ both - signal) ** 2).sum(),
        },
        options={"ftol": 1e-10, "maxiter": 500},
    )
    [code] = exact_codes(atoms, signal[None], tolerance)
    assert np.linalg.norm(code @ atoms - signal) == pytest.approx(tolerance)
    assert np.abs(code).sum() == pytest.approx(best.fun, rel=1e-4)


def test_a_signal_out_of_reach_gets_its_least_squares_code():
    atoms, signals = np.eye(3)[:2], np.array([[0.6, 0, 0.8], [0, 0, 0]])
    np.testing.assert_allclose(exact_codes(atoms, signals, 0.1), [[0.6, 0], [0, 0]], atol=1e-6)


def test_differential_evolution_nears_the_exact_optimum():
    rng = np.random.default_rng(0)
    atoms, signals = unit_rows(rng.normal(size=(6, 4))), unit_rows(rng.normal(size=(10, 4)))
    evolved = evolve_codes(atoms, signals, 0.1)
    ratios = np.abs(evolved).sum(axis=1) / np.abs(exact_codes(atoms, signals, 0.1)).sum(axis=1)
    assert (np.linalg.norm(evolved @ atoms - signals, axis=1) <= 0.1 + 1e-6).all()
    assert ratios.min() > 0.999
    assert np.median(ratios) < 1.02
    assert (evolve_codes(atoms, signals[4:5], 0.1) == evolved[4]).all()


@pytest.mark.parametrize("solver", ["exact", "evolution"])
def test_sparse_representation_tells_subspaces_apart(solver):
    rng, y = np.random.default_rng(0), np.arange(40) % 2
    X = np.einsum("sk,skn->sn", rng.normal(size=(40, 2)), rng.normal(size=(2, 2, 12))[y])
    classifier = estimators.SparseRepresentation(5, 5, solver=solver).fit(X[:20], y[:20])
    assert classifier.score(X[20:], y[20:]) == 1


@pytest.fixture(scope="module")
def eyes():
    labels = list(CLASSES) * 8
    return [eye_phantom(label, seed)[0] for seed, label in enumerate(labels)], labels


def test_the_parts_make_a_pipeline(eyes):
    pipeline = make_pipeline(estimators.LensFeatures(), StandardScaler(), estimators.KernelSVM())
    assert pipeline.fit(eyes[0][:10], eyes[1][:10]).score(eyes[0][10:], eyes[1][10:]) == 1


def test_the_lens_recipe_ignores_turns_and_its_evidence_sums_to_the_score(eyes):
    recipe = RECIPES["lens"].changed(["atoms=64", "samples=3000"])
    model = recipe_pipeline(recipe).fit(*eyes)["classify"].model_
    photograph, box = eye_phantom("cataract", 99)
    scores, evidence = (
        model.predict([Picture(photograph)])[0].scores,
        model.evidence(Picture(photograph)),
    )
    np.testing.assert_allclose(evidence.base + evidence.values.sum(axis=0), scores, atol=1e-4)
    assert evidence.centres.mean(axis=0) == pytest.approx(np.add(box[:2], box.height / 2), abs=8)
    lens = np.ascontiguousarray(box.cut(photograph))
    turns = (Picture(np.rot90(lens, k).copy(), Geometry(boxed=True)) for k in range(4))
    turned = [result.scores for result in model.predict(turns)]
    assert np.ptp(turned, axis=0).max() < 0.02
    assert model.classes[scores.argmax()] == "cataract"
