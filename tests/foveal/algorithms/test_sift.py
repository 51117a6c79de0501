import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from foveal.algorithms.sift import dense_sift


def plain_sift(image, size, step, smoothing, flat_threshold):
    """The definition, one patch at a time, in float64."""
    gray = ndimage.gaussian_filter(image / 255, smoothing, mode="nearest")
    down, across = (g[1:-1, 1:-1] for g in np.gradient(np.pad(gray, 1, "edge")))
    angle = np.arctan2(down, across) / (np.pi / 4)
    apart = abs((angle[..., None] - np.arange(8) + 4) % 8 - 4)
    votes = np.hypot(down, across)[..., None] * np.maximum(1 - apart, 0)

    def cell_weights(side):
        for start in range((side - size) % step // 2, side - size + 1, step):
            centres = start - 0.5 + (np.arange(4)[:, None] + 0.5) * size / 4
            yield np.maximum(1 - abs(np.arange(side) - centres) / (size / 4), 0)

    def descriptor(vertical, horizontal):
        raw = np.einsum("ar,bc,rco->abo", vertical, horizontal, votes, optimize=True).ravel()
        clipped = np.minimum(raw / np.linalg.norm(raw), 0.2)
        return clipped / np.linalg.norm(clipped) * min(np.linalg.norm(raw) / flat_threshold, 1)

    height, width = image.shape
    return np.array([[descriptor(v, h) for h in cell_weights(width)] for v in cell_weights(height)])


@given(
    st.integers(32, 60),
    st.integers(32, 90),
    st.sampled_from([(16, 8), (16, 4), (32, 16), (12, 6), (8, 10)]),
    st.sampled_from([0, 0.8]),
    st.sampled_from([0.1, 1, 30]),
)
def test_matches_the_definition(height, width, patches, smoothing, flat_threshold):
    image = np.random.default_rng(height * width).integers(0, 256, (height, width), np.uint8)
    expected = plain_sift(image, *patches, smoothing, flat_threshold)
    found = dense_sift(image, *patches, smoothing, flat_threshold)
    np.testing.assert_allclose(found, expected, atol=3e-4)


def test_a_horizontal_edge_has_one_orientation():
    image = np.zeros((16, 16), np.uint8)
    image[8:] = 255
    by_orientation = dense_sift(image).reshape(16, 8).sum(axis=0)
    assert by_orientation[2] == pytest.approx(by_orientation.sum(), rel=1e-4)
    assert by_orientation[2] > 1


def test_flat_patches_stay_short():
    assert not dense_sift(np.full((30, 30), 90, np.uint8)).any()
    faint = np.random.default_rng(0).integers(90, 93, (30, 30), np.uint8)
    assert 0 < np.linalg.norm(dense_sift(faint), axis=2).max() < 0.1


def test_an_image_smaller_than_a_patch_gets_one():
    assert dense_sift(np.eye(5, dtype=np.uint8)).shape == (1, 1, 128)
