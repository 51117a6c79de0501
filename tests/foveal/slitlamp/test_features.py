import mahotas
import numpy as np
import pytest
import pywt
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage, stats
from skimage.feature import graycomatrix

from foveal.slitlamp import texture, thumbnails
from foveal.slitlamp.lens.colour import colour_histograms, without_glare

SEEDS = st.integers(0, 10_000)


def textured(seed, *shape):
    rng = np.random.default_rng(seed)
    shape = shape or tuple(rng.integers(12, 60, 2))
    smooth = ndimage.gaussian_filter(rng.normal(size=shape), rng.uniform(0, 2))
    return (128 + rng.uniform(2, 90) * smooth / smooth.std()).clip(0, 255).astype(np.uint8)


@given(SEEDS)
def test_colour_moments_match_scipy(seed):
    image = textured(seed, 20, 30, 3)
    channels = image.reshape(-1, 3).T.astype(float)
    expected = [(c.mean(), c.std(), np.cbrt(stats.moment(c, order=3))) for c in channels]
    np.testing.assert_allclose(texture.colour_moments(image), np.ravel(expected), atol=1e-3)


@given(SEEDS, st.integers(1, 3))
def test_haralick_matches_mahotas_and_the_definition_of_the_last(seed, distance):
    gray = textured(seed)
    counts = np.zeros((4, 256, 256), np.int32)
    for direction, plane in enumerate(counts):
        mahotas.features.texture.cooccurence(gray, direction, plane, distance=distance)
    summed = counts.sum(axis=0, dtype=np.int32)
    assert (texture.cooccurrences(gray, distance) == summed).all()
    expected = mahotas.features.texture.haralick_features([summed], use_x_minus_y_variance=True)[0]
    found = texture.haralick(summed)
    np.testing.assert_allclose(found[:13], expected, rtol=1e-6, atol=1e-9)

    shares = summed[summed.any(axis=1)][:, summed.any(axis=0)] / summed.sum()
    q = (shares / shares.sum(axis=1, keepdims=True)) @ (shares / shares.sum(axis=0)).T
    assert found[13] == pytest.approx(np.sqrt(np.sort(np.linalg.eigvals(q).real)[-2]), abs=1e-4)


def test_cooccurrences_match_scikit_image():
    gray = textured(1)
    expected = graycomatrix(gray, [1], np.arange(4) * np.pi / 4, symmetric=True).sum(axis=(2, 3))
    assert (texture.cooccurrences(gray) == expected).all()


def test_gray_gradient_features_have_the_worked_values():
    worked = [0.625, 2.5, 0.625, 0.5, 0.375, 1.25, 1.5, 0.433013, 0.5, 0.577350, 0.811278, 1, 1.5]
    found = texture.gray_gradient(np.array([[2, 1], [0, 1]]))
    np.testing.assert_allclose(found, [*worked, 0.25, 0.875], atol=1e-6)


@given(SEEDS)
def test_gray_gradient_counts_match_a_plain_histogram(seed):
    gray = textured(seed)
    down, across = (g[1:-1, 1:-1] for g in np.gradient(np.pad(gray.astype(float), 1, "edge")))
    lengths = np.hypot(down, across)
    levels = np.minimum((10 * (lengths - lengths.min()) / np.ptp(lengths) + 1e-7).astype(int), 9)
    expected = np.histogram2d(gray.ravel(), levels.ravel(), (range(257), range(11)))[0]
    assert (texture.gray_gradient_counts(gray) == expected).all()


@pytest.mark.parametrize("level", [0, 77, 255])
def test_a_flat_image_has_finite_worked_values(level):
    flat, i = np.full((20, 30, 3), level, np.uint8), level + 1
    colour = [level, 0, 0] * 3
    haralick = [1, 0, 1, 0, 1, 2 * level, 0, 0, 0, 0, 0, 0, 0, 0]
    gradient = [1, 1, 1, 1, 1, i, 1, 0, 0, 0, 0, 0, 0, level**2, 1 / (1 + level**2)]
    assert len(texture.NAMES) == len(set(texture.NAMES)) == 38
    np.testing.assert_allclose(texture.colour_and_texture(flat), colour + haralick + gradient)
    assert (thumbnails.pattern_histograms(flat[..., 0]).reshape(-1, 10)[:, 8] == 1).all()
    coefficients = thumbnails.wavelet_coefficients(flat[:15, :, 0])
    np.testing.assert_allclose(coefficients, [4 * level / 255] * 32 + [0] * 456, atol=1e-12)
    assert np.linalg.norm(colour_histograms(flat)) == pytest.approx(1)


@pytest.mark.filterwarnings("ignore:Level value")
@pytest.mark.parametrize("wavelet", ["haar", "db1", "sym4"])
def test_wavelets_match_the_multilevel_transform(wavelet):
    gray = textured(2, 15, 30)
    approximation, *details = pywt.wavedec2(gray / 255, wavelet, level=2)
    expected = np.concatenate([approximation.ravel(), *(np.ravel(bands) for bands in details)])
    np.testing.assert_allclose(thumbnails.wavelet_coefficients(gray, wavelet), expected)


@given(SEEDS, st.booleans())
def test_patterns_match_their_definition(seed, sliding):
    gray = textured(seed, 20, 30) // 16

    def pattern(window):
        bits = "".join(str(int(window[i] >= window[4])) for i in (0, 1, 2, 5, 8, 7, 6, 3))
        return bits.count("1") if "1" * bits.count("1") in bits * 2 else 9

    codes = ndimage.generic_filter(gray, pattern, 3, mode="nearest")
    starts = [range(side - 8) if sliding else range(0, side, 9) for side in gray.shape]
    windows = [codes[r : r + 9, c : c + 9].ravel() for r in starts[0] for c in starts[1]]
    expected = np.ravel([np.bincount(window, minlength=10) / len(window) for window in windows])
    np.testing.assert_allclose(thumbnails.pattern_histograms(gray, 9, sliding), expected)


def test_a_reflection_is_painted_over_and_a_white_cataract_is_not():
    lens = np.full((128, 128, 3), 40, np.uint8)
    lens[10:20, 10:20] = lens[60:110, 60:110] = 255
    clean = without_glare(lens)
    assert clean[:40, :40].max() < 50
    assert (clean[60:110, 60:110] == 255).all()
