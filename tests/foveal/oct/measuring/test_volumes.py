"""The geometry of measuring, on faultless segmentations, against integrals of the drawn eye."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from foveal.io.geometry import UNKNOWN, Box, Geometry, ScanPattern
from foveal.oct.measuring.maps import map_from_bytes, map_to_bytes
from foveal.oct.measuring.segmentation import BRUCHS, KNOTS, Segmentation
from foveal.oct.measuring.volumes import Slice, measure_volume
from tests.eyes import ROW_UM, Eye, raster, star

WET = Eye(wet=True)
NO_PLACE = {"start_mm": None, "end_mm": None}


def measure(eye, ends, side="OD", **geometry):
    return measure_volume([eye.exact_slice(pair, **geometry) for pair in ends], side)


def assert_has(measured, expected, **tolerance):
    assert {name: measured.values[name] for name in expected} == pytest.approx(
        expected, **tolerance
    )


def changed(given, **parts):
    return given._replace(segmentation=replace(given.segmentation, **parts))


@pytest.mark.parametrize(
    "ends",
    [raster(49), raster(49)[::-1], raster(49)[:, ::-1], raster(49)[..., ::-1], star(48)],
    ids=["raster", "downwards", "leftwards", "vertical", "radial"],
)
@pytest.mark.parametrize(("eye", "side"), [(WET, "right"), (replace(WET, mirrored=True), "L")])
def test_zones_and_volumes_do_not_depend_on_the_pattern_or_the_eye(ends, eye, side):
    measured, zones = measure(eye, ends, side), WET.zones()
    assert_has(measured, zones, abs=1)
    assert_has(measured, WET.lesion_volumes, rel=0.02)
    areas = {"0": 0.25, "1": 0.5, "2": 6.75 / 4}
    volume = sum(np.pi * areas[name[-4]] * mean for name, mean in zones.items()) / 1000
    assert measured.values["volume_mm3"] == pytest.approx(volume, rel=0.002)
    assert min(v for name, v in measured.values.items() if name.startswith("covered")) > 0.99
    assert measured.review is None


def test_a_line_gives_the_zones_that_it_crosses_and_no_volume():
    measured = measure(Eye(), star(1))
    assert {name[10:12] for name in measured.values if name in Eye().zones()} == {
        *("C0", "N1", "N2", "T1", "T2")
    }
    assert measured.values["thickness_centre_um"] == pytest.approx(220, abs=1)
    assert measured.values["thickness_N2_um"] > measured.values["thickness_T2_um"] + 30
    assert measured.values["covered_C0"] == pytest.approx(0.31, abs=0.03)
    assert not {"volume_mm3", "irf_nl"} & measured.values.keys()
    unplaced = measure(Eye(), star(1), **NO_PLACE).values
    assert [name for name in unplaced if name in Eye().zones()] == ["thickness_C0_um"]


def test_what_is_not_known_is_left_out_or_said():
    pixels = measure_volume([WET.exact_slice(p)._replace(geometry=UNKNOWN) for p in raster()], "OD")
    assert all(name.endswith("_px") or name == "traced" for name in pixels.values)
    assert pixels.values["srf_px"] == sum((WET.labels(pair) == 3).sum() for pair in raster())

    no_eye = measure(WET, raster(), None)
    assert {"thickness_S1_um", "volume_mm3"} < no_eye.values.keys()
    assert "thickness_N1_um" not in no_eye.values
    assert "the eye is not known" in no_eye.review

    assert "assume" in measure(WET, raster(), slice_um=250, **NO_PLACE).review
    stated = measure(WET, raster()[::-1], slice_um=250, superior_first=True, **NO_PLACE)
    assert_has(stated, WET.zones(), abs=2)
    assert stated.review is None
    assert "covered_C0" not in measure(WET, raster(), **NO_PLACE).values
    assert "covered_C0" not in measure(WET, star(1), pattern=ScanPattern.CIRCLE).values

    absurd = measure(WET, raster(), stated_depth_um=20)
    assert absurd.values.keys() == pixels.values.keys()
    assert "its spacing is not used" in absurd.review


@pytest.mark.parametrize("fovea", [(0.1, 0), (0.6, -0.5)])
def test_the_grid_stays_in_the_middle_and_a_distant_fovea_is_marked(fovea):
    eye = Eye(fovea=fovea)
    measured = measure(eye, raster(49))
    assert_has(measured, eye.zones(), abs=1)
    assert measured.values["fovea_offset_um"] == pytest.approx(1000 * np.hypot(*fovea), abs=50)
    assert ("the fovea is" in (measured.review or "")) == (fovea[0] > 0.5)
    assert "fovea_offset_um" not in measure(Eye(swelling=300), raster()).values


@pytest.mark.parametrize("lost", [0, 7])
def test_a_slice_that_could_not_be_read_keeps_the_others_in_their_places(lost):
    slices = [WET.exact_slice(pair) for pair in raster(49)]
    slices[lost] = Slice(None, UNKNOWN, "failed")
    measured = measure_volume(slices, "OD")
    assert_has(measured, WET.zones(), abs=2)
    assert_has(measured, WET.lesion_volumes, rel=0.02)
    assert measured.values["covered_I2"] < measured.values["covered_S2"]
    assert measured.review == "1 of 49 scans: failed"


def test_neighbours_mend_an_unsure_line_and_columns_that_stay_doubtful_are_left_out():
    def astray(given):
        lines, certainty = given.segmentation.lines.copy(), np.ones((3, KNOTS))
        lines[BRUCHS, 100:120] += 40
        certainty[BRUCHS, 100:120] = 0.3
        return changed(given, lines=lines, certainty=certainty)

    good = [Eye().exact_slice(pair, slice_um=125) for pair in raster(49)]
    one = measure_volume([*good[:24], astray(good[24]), *good[25:]], "OD")
    assert one.scans[24].segmentation.lines == pytest.approx(good[24].segmentation.lines, abs=0.3)
    assert one.scans[24].review is None

    every = measure_volume(list(map(astray, good)), "OD")
    assert every.scans[24].review == "lines are doubtful in 12% of columns"
    assert not every.scans[24].segmentation.labels()[:, 245:285].any()
    assert every.values["covered_N1"] < 0.3
    assert np.nanmax(every.thickness) < 330


@given(st.integers(0, 2**32), st.integers(0, 9))
def test_a_stored_segmentation_and_map_come_back(seed, side):
    rng = np.random.default_rng(seed)
    lesions = rng.choice(np.array([0, 2, 3, 4], np.uint8), (side, side))
    found = Segmentation(
        (3000, 40), rng.uniform(-9, 3000, (3, KNOTS)), rng.random((3, KNOTS)), lesions, (5, 7)
    )
    again = Segmentation.from_bytes(found.to_bytes())
    assert again.lines == pytest.approx(found.lines, abs=1 / 31)
    assert (again.sure == found.sure).all()
    assert (again.lesion_heights == found.lesion_heights).all()
    assert again.lesion_heights.sum() == np.count_nonzero(again.labels() > 1)
    thickness = np.where(rng.random((9, 9)) < 0.2, np.nan, rng.uniform(20, 2000, (9, 9)))
    assert map_from_bytes(map_to_bytes(thickness)) == pytest.approx(thickness, abs=0.5, nan_ok=True)


def test_a_reduced_crop_is_measured_and_drawn_in_the_files_pixels():
    found = Eye().exact_slice(star(1)[0]).segmentation
    crop = Box(10, 20, 513, 768)
    geometry = Geometry(ROW_UM / 2, 7.8, file_shape=(600, 800), crop=crop, scale=2)
    values = measure_volume([Slice(found, geometry)]).values
    labels = geometry.in_file(found.labels())
    assert labels.shape == (600, 800)
    assert labels.sum() == crop.cut(labels).sum()
    assert values["thickness_centre_um"] == pytest.approx(220, abs=1)
    assert values["thickness_centre_px"] == pytest.approx(labels[:, 404].sum(), abs=2)
