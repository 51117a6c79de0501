import numpy as np
import pytest
from skimage.feature import fisher_vector
from sklearn.mixture import GaussianMixture

from foveal.errors import InputError
from foveal.io.picture import Picture
from foveal.oct.phantoms import phantom
from foveal.oct.retina.augmentation import degraded, peripheral_crop
from foveal.oct.retina.fisher import Mixture
from foveal.oct.retina.patches import describe_patches
from foveal.oct.retina.recipe import OCT
from foveal.oct.window import Window, flatten


def clouds(seed):
    rng = np.random.default_rng(seed)
    return (rng.normal(0, 2, (4, 1, 6)) + rng.normal(0, 1, (4, 200, 6))).reshape(-1, 6).astype("f4")


def as_sklearn(mixture):
    oracle = GaussianMixture(len(mixture.weights), covariance_type="diag")
    oracle.weights_, oracle.means_, oracle.covariances_ = (a.astype(float) for a in mixture)
    oracle.precisions_cholesky_ = oracle.covariances_**-0.5
    return oracle


@pytest.mark.parametrize("seed", range(3))
def test_pooling_agrees_with_scikit_image_and_scikit_learn(seed):
    mixture = Mixture.learn(clouds(seed), 5, 3, np.random.default_rng(seed))
    points, oracle = clouds(seed)[::3] * np.float32(1.2), as_sklearn(mixture)
    pooled = mixture.pool(points)
    # scikit-image puts the weights' part first, and gives the variances' part the other sign.
    expected = fisher_vector(points.astype(float), oracle)[5:].reshape(2, 5, 6) * [[[1]], [[-1]]]
    expected /= np.linalg.norm(expected, axis=2, keepdims=True) + 0.02
    assert pooled.vector == pytest.approx(expected, abs=1e-3)
    constant = 3 * np.log(2 * np.pi)
    assert pooled.log_likelihoods == pytest.approx(
        oracle.score_samples(points) + constant, abs=1e-3
    )


def test_learning_fits_about_as_well_as_scikit_learn():
    points = clouds(0)
    ours = as_sklearn(Mixture.learn(points, 8, 30, np.random.default_rng(0))).score(points)
    theirs = GaussianMixture(8, covariance_type="diag", random_state=0).fit(points).score(points)
    assert ours > theirs - 0.2


def test_too_few_points_are_refused():
    with pytest.raises(InputError, match="lower dictionary"):
        Mixture.learn(clouds(0)[:4], 5, 1, np.random.default_rng(0))


def test_a_points_part_is_what_it_adds_to_the_sums():
    rng, points = np.random.default_rng(0), clouds(1)[::20]
    mixture, weights = Mixture.learn(clouds(1), 4, 3, rng), rng.normal(size=(3, 48))
    gains = mixture.pool(points).gains
    alone = [mixture.pool(point[None]) for point in points]
    expected = [weights @ (one.vector / one.gains * gains).ravel() for one in alone]
    assert mixture.split(points, weights) == pytest.approx(np.array(expected), abs=1e-4)


def test_a_patch_and_its_mirror_image_look_alike():
    window = flatten(Picture(phantom("drusen", 0)), OCT.window).window
    # An odd cell has a middle pixel, so the mirrored cells are exactly the same.
    window = Window(*(np.ascontiguousarray(part[..., :380]) for part in window))
    mirrored = Window(*(np.ascontiguousarray(part[..., ::-1]) for part in window))
    ours, theirs = (describe_patches(w, 20, OCT.patches) for w in (window, mirrored))
    at = {place: n for n, place in enumerate(zip(theirs.rows, 380 - theirs.columns, strict=True))}
    places = enumerate(zip(ours.rows, ours.columns, strict=True))
    first, second = np.transpose([(n, at[place]) for n, place in places if place in at])
    assert len(first) > 0.98 * len(ours.rows)
    assert (
        np.mean(abs(ours.descriptors[first] - theirs.descriptors[second]).max(axis=1) < 0.02) > 0.99
    )


def test_a_peripheral_crop_holds_nothing_of_the_middle():
    columns = np.arange(384)
    window = Window(np.tile(columns, (4, 1)), columns, columns)
    left, right = peripheral_crop(window, False), peripheral_crop(window, True)
    assert left.image.shape == (4, 384)
    assert left.image.max() < 150 < 234 < right.image.min()
    assert np.array_equal(right.ilm, right.image[0])


@pytest.mark.parametrize("seed", range(3))
def test_a_degraded_copy_is_the_same_retina_with_more_noise(seed):
    window = flatten(Picture(phantom("drusen", 0)), OCT.window).window
    copy = degraded(window, np.random.default_rng(seed))
    assert copy.ilm.shape == copy.rpe.shape == copy.image.shape[1:]
    assert copy.ilm.mean() == pytest.approx(window.ilm.mean(), abs=0.1)
    assert copy.image.mean(axis=1) == pytest.approx(window.image.mean(axis=1), abs=8)
    assert copy.image[:40].std() > window.image[:40].std()
