import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array
from sklearn.decomposition import MiniBatchDictionaryLearning, sparse_encode

from foveal.algorithms.dictionary import learn_dictionary
from foveal.algorithms.lasso import SparseCoder
from foveal.algorithms.sampling import sample_rows
from foveal.errors import InputError
from foveal.io.images import read_scan
from foveal.io.picture import Picture
from foveal.oct.phantoms import CLASSES, phantom
from foveal.oct.sun2017.pooling import pyramid_max_pool
from foveal.recipes import RECIPES


def sparse_codes(signals, dictionary, penalty=0.3):
    return SparseCoder(dictionary, penalty).encode(signals)


def objective(signals, codes, dictionary, penalty=0.3):
    residual = signals - codes.astype(float) @ dictionary
    return (residual**2).sum(axis=1) + penalty * abs(codes).sum(axis=1, dtype=float)


def unit_rows(matrix):
    return matrix / np.linalg.norm(matrix, axis=1, keepdims=True)


def descriptors_of(scans):
    describe = RECIPES["sun2017-blur"].build().describe
    return np.vstack([describe(Picture(scan))["sift"].reshape(-1, 128) for scan in scans]) / 255


@pytest.fixture(scope="module")
def descriptors():
    found = descriptors_of(phantom(label, seed) for label in CLASSES for seed in range(4))
    return np.random.default_rng(0).permutation(found)


def assert_as_good_as_lars(signals, dictionary):
    exact = sparse_encode(signals, dictionary.astype(float), algorithm="lasso_lars", alpha=0.15)
    ours = sparse_codes(signals, dictionary).toarray()
    difference = objective(signals, ours, dictionary) - objective(signals, exact, dictionary)
    assert abs(difference).max() < 1e-6


def test_objective_matches_scikit_learn(descriptors):
    assert_as_good_as_lars(descriptors[:300], learn_dictionary(descriptors[300:]))


def test_objective_matches_scikit_learn_on_real_scans(real_data):
    found = descriptors_of(map(read_scan, sorted((real_data / "kermany").glob("*/*"))[::40]))
    assert_as_good_as_lars(found[:600], learn_dictionary(found[600:]))


@given(
    st.integers(1, 200),
    st.integers(1, 40),
    st.sampled_from([0.01, 0.1, 0.3, 1.5]),
    st.sampled_from(["signed", "positive", "repeated", "low rank"]),
)
def test_codes_meet_the_optimality_conditions(atoms, length, penalty, kind):
    rng = np.random.default_rng(atoms * length)
    dictionary = rng.normal(size=(atoms, length))
    if kind == "positive":
        dictionary = abs(dictionary) + 1
    elif kind == "repeated":
        dictionary = dictionary[rng.integers(0, -(-atoms // 3), atoms)] * rng.choice(
            [-1, 1], (atoms, 1)
        )
    elif kind == "low rank":
        dictionary = rng.normal(size=(atoms, 3)) @ rng.normal(size=(3, length))
    dictionary = unit_rows(dictionary)
    signals = unit_rows(rng.normal(size=(30, length)) + (kind == "positive"))
    signals[0], signals[1] = 0, dictionary[0]
    codes = sparse_codes(signals, dictionary, penalty).toarray()
    gradient = 2 * (signals - codes @ dictionary) @ dictionary.T
    assert abs(gradient).max() < penalty + 1e-4
    np.testing.assert_allclose(
        gradient[codes != 0], penalty * np.sign(codes[codes != 0]), atol=1e-4
    )


def test_signals_that_are_not_finite_are_refused():
    with pytest.raises(ValueError, match="finite"):
        sparse_codes(np.array([[np.nan, 0]]), np.eye(2))


def test_dictionary_is_as_good_as_scikit_learns_on_held_out_descriptors(descriptors):
    held_out, training = descriptors[:1000], descriptors[1000:5000]
    ours = learn_dictionary(training, atoms=64)
    peer = MiniBatchDictionaryLearning(64, alpha=0.15, max_iter=1, random_state=0).fit(training)
    ours_cost, peer_cost = (
        objective(held_out, sparse_codes(held_out, atoms).toarray(), atoms).mean()
        for atoms in (ours, peer.components_)
    )
    assert ours_cost < peer_cost * 1.02
    assert np.linalg.norm(ours, axis=1).max() < 1 + 1e-5


def test_dictionary_recovers_planted_atoms():
    rng = np.random.default_rng(0)
    planted = unit_rows(rng.normal(size=(12, 30)))
    weights = rng.normal(size=(4000, 12)) * (rng.random((4000, 12)) < 0.15)
    learned = learn_dictionary(weights @ planted, atoms=24, passes=5)
    assert abs(planted @ learned.T).max(axis=1).min() > 0.98


def test_dictionary_depends_on_the_seed_alone(descriptors):
    first, again, other = (learn_dictionary(descriptors[:900], 16, seed=s) for s in (1, 1, 2))
    assert (first == again).all()
    assert (first != other).any()


def test_too_few_descriptors_are_refused():
    with pytest.raises(InputError, match=r"8 atoms .* there are 5"):
        learn_dictionary(np.vstack([np.eye(5), np.zeros((20, 5))]), atoms=8)


def test_sampling_is_uniform_over_rows_and_not_over_blocks():
    rows = np.arange(20_000)[:, None]
    blocks = np.split(rows, [10, 20, 30, 5000, 5010, 9000, 15_000])
    drawn = sample_rows(blocks, 2000, np.random.default_rng(0)).ravel()
    assert len(set(drawn)) == 2000
    assert np.bincount(drawn // 5000) == pytest.approx([500] * 4, abs=70)
    assert len(sample_rows(blocks[:3], 2000, np.random.default_rng(0))) == 30


@given(st.integers(1, 13), st.integers(1, 13))
def test_pooling_matches_the_definition(rows, columns):
    rng = np.random.default_rng(rows * 20 + columns)
    codes = rng.normal(size=(rows, columns, 5)) * (rng.random((rows, columns, 5)) < 0.4)
    codes[0, 0, 0] = -1
    expected = []
    for side in (4, 2, 1):
        for block in np.ndindex(side, side):
            down, across = (
                np.floor((np.arange(n) + 0.5) * side / n) == at
                for n, at in zip((rows, columns), block, strict=True)
            )
            expected.append(abs(codes[down][:, across]).max(axis=(0, 1), initial=0))
    pooled = pyramid_max_pool(csr_array(codes.reshape(-1, 5)), (rows, columns))
    np.testing.assert_allclose(pooled, np.ravel(expected) / np.linalg.norm(expected), rtol=1e-5)
