import itertools

import cv2
import numpy as np
import pytest

from foveal.errors import ScanError
from foveal.io.geometry import Geometry
from foveal.io.picture import Picture
from foveal.oct.layers import STRIPS, best_path, fit_bruchs_membrane, trace_layers
from foveal.oct.phantoms import phantom
from foveal.oct.sections import Flattening
from foveal.oct.window import flatten

WINDOW = Flattening()
ACROSS = np.linspace(-1, 1, 512)
FLOOR = 260 + 30 * ACROSS - 40 * ACROSS**2


def layered(lift=0.0):
    """A retina 70 rows thick whose bright line lies `lift` rows above `FLOOR`."""
    below = np.arange(496)[:, None] - (FLOOR - lift)
    image = np.select([below < -70, below < -3, below <= 3, below < 30], [15, 100, 220, 70], 15)
    return (image + np.random.default_rng(0).normal(0, 6, image.shape)).clip(0, 255).astype("u1")


def by_strip(values):
    return values.reshape(STRIPS, -1).mean(axis=1)


def window_of(scan, **known):
    return flatten(Picture(scan, Geometry(**known)), WINDOW).window.image.astype(float)


@pytest.mark.parametrize("seed", range(10))
def test_the_path_is_the_best_of_all_paths(seed):
    gains = np.random.default_rng(seed).random((5, 5))

    def worth(path):
        steps = np.diff(path)
        return gains[range(5), path].sum() - 0.05 * steps @ steps - 99 * (abs(steps) > 2).any()

    best = max(itertools.product(range(5), repeat=5), key=worth)
    assert tuple(best_path(gains, max_step=2, stiffness=0.05)) == best


def test_layers_are_found_where_they_were_drawn():
    layers = trace_layers(layered())
    assert abs(layers.rpe - by_strip(FLOOR)).max() < 2.5
    assert abs(layers.ilm - by_strip(FLOOR - 70)).max() < 3
    assert layers.thickness == pytest.approx(70, abs=2)


def test_bruchs_membrane_passes_under_a_lesion_that_the_trace_follows():
    lift = 30 * np.exp(-((ACROSS / 0.15) ** 2))
    layers = trace_layers(layered(lift))
    assert abs(layers.rpe - by_strip(FLOOR - lift)).max() < 3
    assert abs(fit_bruchs_membrane(layers, 4) - by_strip(FLOOR)).max() < 3


@pytest.mark.parametrize("stretch", [0.7, 1, 2])
def test_bruchs_membrane_is_level_in_the_window_and_maps_back_to_the_scan(stretch):
    scan = cv2.resize(layered(), None, fx=stretch, fy=stretch, interpolation=cv2.INTER_LINEAR)
    flattened = flatten(Picture(scan), WINDOW)
    assert abs(np.median(flattened.window.image.argmax(axis=0)) - WINDOW.above) <= 2
    columns = np.arange(WINDOW.columns)
    located = flattened.locate(np.full(len(columns), WINDOW.above), columns) / stretch
    assert abs(located[:, 0] - np.interp(located[:, 1], np.arange(512), FLOOR)).max() < 2.5


def test_gain_offset_gamma_and_white_padding_hardly_change_the_window():
    scan = phantom("cysts", 1)
    padded = scan.copy()
    padded[:12] = 255
    for changed in (scan * 0.6 + 40, 255 * (scan / 255) ** 0.7, padded):
        assert abs(window_of(changed.astype("u1")) - window_of(scan)).mean() < 4


def test_a_files_spacing_undoes_a_stretch_and_an_absurd_one_is_ignored():
    scan = phantom("drusen", 2)
    tall = cv2.resize(scan, None, fx=1, fy=2)
    with_spacing = abs(window_of(tall, depth_um=1.95) - window_of(scan)).mean()
    assert with_spacing < abs(window_of(tall) - window_of(scan)).mean() / 3
    assert np.array_equal(window_of(scan, depth_um=1000.0), window_of(scan))
    assert np.array_equal(window_of(tall, depth_um=1.95, converted=True), window_of(tall))


def test_quality_falls_with_noise_and_with_missing_retina():
    scan = layered()
    noisy = (scan + np.random.default_rng(1).normal(0, 90, scan.shape)).clip(0, 230).astype("u1")
    cut = scan.copy()
    cut[:, :200] = 15
    clean, noisy, cut = (flatten(Picture(s), WINDOW).quality for s in (scan, noisy, cut))
    assert clean > 0.95
    assert noisy < 0.7
    assert cut == pytest.approx(312 / 512, abs=0.05)


@pytest.mark.parametrize("level", [0, 128, 255])
def test_a_blank_has_no_retina(level):
    with pytest.raises(ScanError, match="no retina found"):
        window_of(np.full((300, 400), level, np.uint8))
