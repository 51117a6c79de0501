import platform
import re

import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft
from skimage import data

from foveal.oct import alignment
from foveal.oct.bm3d import bm3d, denoise, estimate_sigma, filtering, matching, transforms
from foveal.oct.phantoms import phantom
from foveal.recipes import RECIPES


def psnr(image, clean):
    return 10 * np.log10(255**2 / np.mean((image - clean) ** 2))


def noised(clean, sigma):
    return clean + np.random.default_rng(0).normal(0, sigma, clean.shape)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("sigma", [25, 45])
def test_psnr_is_within_half_a_decibel_of_the_package(sigma):
    pytest.importorskip("bm3d", reason="the bm3d extra is not installed")
    clean = data.coins()[20:180, 100:300].astype(float)
    noisy = noised(clean, sigma)
    assert psnr(bm3d(noisy, sigma), clean) > psnr(alignment.package_bm3d(noisy, sigma), clean) - 0.5


def test_psnr_reaches_the_published_range_on_a_standard_image():
    clean = data.camera().astype(float)
    assert psnr(bm3d(noised(clean, 25), 25), clean) > 29.5  # the package reaches 29.9


def framed_matches(guide, overlap_cost):
    """Return (references, 16, 2) block corners in `guide`."""
    framed = np.pad(guide, 16, constant_values=1e6).astype(np.float32)
    flat = matching.match_blocks(framed, *(side // 4 - 1 for side in guide.shape), overlap_cost)
    return np.stack(np.divmod(flat, framed.shape[1]), axis=-1) - 16


def test_matches_are_nearly_those_of_an_exhaustive_search():
    guide = noised(data.camera()[200:264, 200:272], 10) / 10
    blocks, found = sliding_window_view(guide, (8, 8)), []
    for group, (row, column) in zip(
        framed_matches(guide, 0), 4 * np.array([*np.ndindex(15, 17)]), strict=True
    ):
        distances = ((blocks - blocks[row, column]) ** 2).sum(axis=(2, 3))
        window = distances[max(row - 16, 0) : row + 16, max(column - 16, 0) : column + 16]
        chosen = distances[tuple(group.T)]
        assert group[0].tolist() == [row, column]
        assert len(np.unique(group, axis=0)) == 16
        assert (np.diff(chosen) > -1e-3 * chosen[1:]).all()
        found.append(np.mean(chosen <= np.sort(window, axis=None)[15]))
    assert np.mean(found) > 0.95


def plain_stage(noisy, guide, wiener):
    """One stage by its definition, on the same groups."""
    haar = np.ones((1, 1))
    while len(haar) < 16:
        haar = np.vstack([np.kron(haar, [1, 1]), np.kron(np.eye(len(haar)), [1, -1])]) / np.sqrt(2)
    window = np.outer(np.kaiser(8, 2), np.kaiser(8, 2))
    sums, weights = np.zeros((2, *noisy.shape))
    for group in framed_matches(guide, 3 if wiener else 30):
        places = [np.s_[row : row + 8, column : column + 8] for row, column in group]
        spectrum, pilot = (
            np.tensordot(haar, fft.dctn([image[p] for p in places], axes=(1, 2), norm="ortho"), 1)
            for image in (noisy, guide)
        )
        gain = pilot**2 / (pilot**2 + 1) if wiener else 1.0 * (abs(spectrum) > 2.7)
        gain[0, 0, 0] = 1
        blocks = fft.idctn(np.tensordot(haar.T, spectrum * gain, 1), axes=(1, 2), norm="ortho")
        for place, block in zip(places, blocks, strict=True):
            sums[place] += block * window / (gain**2).sum()
            weights[place] += window / (gain**2).sum()
    return sums / weights


@pytest.mark.parametrize("wiener", [False, True])
@pytest.mark.parametrize("shape", [(40, 152), (144, 32)], ids=["two tiles across", "two down"])
def test_each_stage_matches_its_definition(shape, wiener):
    clean = data.camera()[150 : 150 + shape[0], 180 : 180 + shape[1]] / np.float32(25)
    noisy = noised(clean, 1).astype(np.float32)
    guide = clean if wiener else noisy
    difference = denoise._stage(noisy, guide, wiener) - plain_stage(noisy, guide, wiener)
    # A coefficient right at the threshold may fall either way.
    assert np.quantile(abs(difference), 0.95) < 1e-4
    assert abs(difference).max() < 0.05


@given(st.integers(1, 150), st.integers(1, 150))
def test_any_size_is_denoised_to_its_borders(height, width):
    result = bm3d(noised(np.full((height, width), 100.0), 20), 20)
    assert (result.shape, result.dtype) == ((height, width), np.float32)
    assert abs(result - 100).max() < (25 if min(height, width) >= 24 else 70)


def test_units_and_offset_do_not_matter():
    noisy = noised(data.camera()[:64, 200:264], 25)
    np.testing.assert_allclose(
        bm3d(noisy / 256 - 3, 25 / 256) * 256 + 768, bm3d(noisy, 25), atol=0.5
    )


def test_an_image_without_noise_comes_back_as_it_is():
    assert (bm3d(np.full((30, 30), 7)) == 7).all()
    assert (bm3d(np.eye(30), 0) == np.eye(30)).all()


@pytest.mark.parametrize(
    ("image", "sigma", "message"),
    [(np.ones((9, 9, 3)), 1, "2-D"), (np.full((9, 9), np.nan), 1, "finite"), (np.eye(9), -1, "-1")],
)
def test_bad_arguments_are_refused(image, sigma, message):
    with pytest.raises(ValueError, match=message):
        bm3d(image, sigma)


@pytest.mark.parametrize("sigma", [10, 25, 45])
def test_sigma_is_estimated_whatever_the_padding(sigma):
    padded = np.pad(noised(data.moon(), sigma), ((0, 600), (0, 0)), constant_values=255)
    assert estimate_sigma(padded) == pytest.approx(sigma, rel=0.05)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("setting", ["sigma=auto", "denoiser=gaussian", "denoiser=bm3d-package"])
def test_every_denoiser_leads_to_much_the_same_crop(setting):
    if "package" in setting:
        pytest.importorskip("bm3d", reason="the bm3d extra is not installed")
    scan, paper = phantom("drusen", 3, (160, 192)), RECIPES["sun2017"]
    expected = alignment.align(scan, paper.align).shape
    assert alignment.align(scan, paper.changed([setting]).align).shape == pytest.approx(
        expected, abs=10 if "gaussian" in setting else 4
    )


@pytest.mark.skipif(platform.machine() != "x86_64", reason="reads x86 assembly")
@pytest.mark.parametrize(
    "kernel",
    [
        matching._search,
        filtering.filter_groups,
        transforms.column_spectra,
        transforms.add_columns,
    ],
    ids=lambda kernel: kernel.__name__,
)
def test_the_inner_loops_are_vector_instructions(kernel):
    bm3d(np.eye(30), 0.1)
    # Code from the disk cache cannot be inspected.
    fresh = numba.jit(kernel.py_func, **kernel.targetoptions)
    fresh.compile(kernel.signatures[0])
    assembly = fresh.inspect_asm(kernel.signatures[0])
    arithmetic = re.findall(
        r"\bv?(?:add|sub|mul|div|min|max|fn?m(?:add|sub)\d+)([ps])s\b", assembly
    )
    assert arithmetic.count("p") > 0.95 * len(arithmetic)
