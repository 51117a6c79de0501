import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from foveal.errors import ScanError
from foveal.io.picture import Picture
from foveal.oct import alignment
from foveal.oct.align import fit_curve, level
from foveal.oct.mask import border_fill
from foveal.oct.phantoms import phantom
from foveal.recipes import RECIPES

ROWS, COLUMNS = np.mgrid[:400, :401]
X = (COLUMNS - 200) / 200
OCT = RECIPES["sun2017-blur"]


def band(top, bottom):
    return (top <= ROWS) & (bottom >= ROWS)


SWELLING = 120 * (1 - X**2)
BRANCHES = {
    "bowl": (band(200 - 60 * X**2, 260 - 60 * X**2), "middle", "parabola", 230 - 60 * X**2),
    "tilted, hardly bowed": (
        band(200 + 60 * X - 4 * X**2, 260 + 60 * X - 4 * X**2),
        "middle",
        "line",
        230 - 4 / 3 + 60 * X,
    ),
    "level": (band(200, 260), "middle", "line", 230 + 0 * X),
    "swollen over a bowl": (
        band(200 - SWELLING, 300 - 30 * X**2),
        "bottom",
        "parabola",
        299.5 - 30 * X**2,
    ),
    "swollen over a slope": (
        band(200 - SWELLING, 300 + 50 * X - 3 * X**2),
        "bottom",
        "line",
        298.5 + 50 * X,
    ),
    "dome": (band(200 + 60 * X**2, 260 + 60 * X**2), "bottom", "line", 279.6 + 0 * X),
}


@pytest.mark.parametrize("branch", BRANCHES)
def test_each_branch_of_the_fitting_decision(branch):
    mask, points, shape, course = BRANCHES[branch]
    curve = fit_curve(mask)
    assert (curve.points, curve.shape) == (points, shape)
    assert np.polyval(curve.coefficients, COLUMNS[0]) == pytest.approx(course[0], abs=0.3)


def test_the_margin_is_a_difference_of_correlations():
    mask = band(200 + 60 * X - 15 * X**2, 260 + 60 * X - 15 * X**2)
    rows = (ROWS * mask).sum(axis=0) / mask.sum(axis=0)
    fits = [np.polyval(np.polyfit(X[0], rows, degree), X[0]) for degree in (1, 2)]
    line, parabola = (np.corrcoef(rows, fit)[0, 1] for fit in fits)
    assert fit_curve(mask, (parabola - line) * 0.99).shape == "parabola"
    assert fit_curve(mask, (parabola - line) * 1.01).shape == "line"


@given(st.floats(-70, 70), st.sampled_from([0, 40, 70]))
def test_levelling_makes_a_band_horizontal_and_keeps_all_of_it(tilt, sag):
    course = 230 + tilt * X - sag * X**2
    mask = band(course - 30, course + 30)
    aligned = level(mask * np.uint8(200), mask, fit_curve(mask, line_margin=0.002)).image
    assert 55 <= len(aligned) <= 64
    assert (aligned[4:-4, 25:-25] == 200).all()
    assert aligned.sum() / 200 == pytest.approx(mask.sum(), rel=0.01)


def test_a_margin_beyond_the_scan_is_background():
    mask = band(0, 60)
    aligned = level(mask * np.uint8(200), mask, fit_curve(mask), background=7, margin=10).image
    assert aligned[:, 200].tolist() == [7] * 10 + [200] * 61 + [0] * 10


def test_white_padding_does_not_change_the_crop():
    scan = phantom("healthy", 1)
    padded = scan.copy()
    rows, columns = np.mgrid[: scan.shape[0], : scan.shape[1]]
    padded[(rows < 45 - columns / 10) | (rows > 235 + columns / 10)] = 255
    clean, found = alignment.align(scan, OCT.align), alignment.align(padded, OCT.align)
    assert len(found) == pytest.approx(len(clean), abs=3)
    assert found[:10].max() < 100


def test_saturated_tissue_is_no_padding_even_where_it_touches_some():
    scan = np.full((100, 200), 20, np.uint8)
    scan[50:56] = scan[:, :3] = 255
    fill = border_fill(scan)
    assert fill[:, :3].all()
    assert not fill[:, 6:].any()


@pytest.mark.parametrize(
    "image",
    [
        np.zeros((200, 300)),
        np.full((200, 300), 128),
        np.full((200, 300), 255),
        np.random.default_rng(0).integers(0, 256, (496, 512)),
        np.random.default_rng(1).gamma(2, 10, (496, 512)),
        np.pad(np.full((50, 50), 200), 150),
    ],
    ids=["black", "gray", "white", "noise", "speckle", "spot"],
)
def test_an_image_without_a_retina_is_refused(image):
    with pytest.raises(ScanError, match="no retina found"):
        OCT.build().describe(Picture(image.astype(np.uint8)))


@given(st.integers(1, 120), st.integers(1, 120), st.integers(0, 1000))
def test_any_image_is_described_or_refused_by_name(height, width, seed):
    rng = np.random.default_rng(seed)
    blocks = rng.choice(np.array([0, 40, 200, 255], np.uint8), (4, 4))
    image = blocks.repeat(30, 0).repeat(30, 1)[:height, :width]
    try:
        outcome = OCT.build().describe(Picture(image))["sift"].shape[2]
    except ScanError as error:
        outcome = str(error).partition(":")[0]
    assert outcome in (128, "no retina found")
