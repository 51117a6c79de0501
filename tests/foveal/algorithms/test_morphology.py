import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage
from skimage.morphology import disk

from foveal.algorithms.morphology import binary_median, close_by_disk, open_by_disk


@st.composite
def masks(draw):
    rng = np.random.default_rng(draw(st.integers(0, 1000)))
    field = ndimage.gaussian_filter(
        rng.random((draw(st.integers(1, 50)), draw(st.integers(1, 150)))), 2
    )
    return field > np.quantile(field, draw(st.floats(0.1, 0.95)))


def with_borders(operation, mask, radius):
    margin = 2 * radius + 1
    padded = np.pad(np.pad(mask, ((0, 0), (margin, margin)), "edge"), ((margin, margin), (0, 0)))
    return operation(padded, disk(radius))[margin:-margin, margin:-margin]


@given(masks(), st.integers(0, 12))
def test_closing_and_opening_match_scipy(mask, radius):
    assert (close_by_disk(mask, radius) == with_borders(ndimage.binary_closing, mask, radius)).all()
    assert (open_by_disk(mask, radius) == with_borders(ndimage.binary_opening, mask, radius)).all()


def test_the_papers_disk_matches_distance_transforms():
    mask = np.random.default_rng(0).random((300, 400)) > 0.9997

    def closing(padded, _):
        return ndimage.distance_transform_edt(ndimage.distance_transform_edt(~padded) <= 40) > 40

    assert (close_by_disk(mask, 40) == with_borders(closing, mask, 40)).all()


@given(masks(), st.sampled_from([1, 3, 9, 35]))
def test_median_matches_scipy(mask, size):
    assert (binary_median(mask, size) == ndimage.median_filter(mask, size, mode="nearest")).all()
