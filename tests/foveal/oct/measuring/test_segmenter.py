"""The bundled segmenter. Phantoms show that its results are placed and scaled rightly."""

import cv2
import eyepy
import numpy as np
import pytest

from foveal.bundled import SEGMENTER_FILE, bundled_segmenter
from foveal.datasets.catalogue import read_catalogue
from foveal.io.picture import Picture
from foveal.io.scans import read_picture
from foveal.oct.measuring.segmentation import BRUCHS, ILM, LESIONS, RPE
from foveal.oct.phantoms import phantom, phantom_with_lesions
from tests.eyes import Eye, raster, star


def segment(scan):
    return bundled_segmenter().segment(Picture(np.ascontiguousarray(scan)))


def dice(one, other):
    return 2 * (one & other).sum() / (one.sum() + other.sum())


def test_its_file_is_small_and_names_no_folder():
    content = SEGMENTER_FILE.read_bytes()
    assert len(content) < 3_000_000
    assert b".py" not in content


@pytest.mark.parametrize("size", [(384, 256), (1024, 496), (300, 900)])
def test_labels_lie_on_what_was_drawn_at_any_size(size):
    eye = Eye(wet=True)
    for ends, lesions in ((raster()[6], LESIONS[1:]), (raster()[18], LESIONS[:1])):
        truth = cv2.resize(eye.labels(ends), size, interpolation=cv2.INTER_NEAREST_EXACT)
        labels = segment(cv2.resize(eye.b_scan(ends), size)).labels()
        assert dice(labels > 0, truth > 0) > 0.97
        assert min(dice(labels == lesion, truth == lesion) for lesion in lesions) > 0.8


def test_the_rpe_runs_over_drusen_and_bruchs_membrane_under_them():
    scan, drusen = phantom_with_lesions("drusen", 4)
    found, tallest = segment(scan), drusen.sum(axis=0).argmax()
    lines, rows = found.lines_by_column()[:, tallest], np.flatnonzero(drusen[:, tallest])
    assert lines[RPE] < rows.mean()
    assert lines[BRUCHS] == pytest.approx(rows.max(), abs=3)
    assert not segment(phantom("healthy", 3)).lesions.any()


def test_columns_with_no_retina_or_with_a_cut_one_are_left_out():
    scan = Eye().b_scan(star(1)[0])
    scan[:, 250:] = 18
    traced = segment(scan).labels().any(axis=0)
    assert traced[:240].all()
    assert not traced[262:].any()
    cut = segment(Eye(swelling=400).b_scan(star(1)[0])[62:]).labels().any(axis=0)
    assert cut[:100].all()
    assert not cut[180:204].any()


def test_its_lines_are_near_the_devices(real_data):
    file = real_data / "exports" / "line.vol"
    device = np.array([eyepy.import_heyex_vol(file).layers[n].data[0] for n in ("ILM", "BM")])
    found = bundled_segmenter().segment(read_picture(read_catalogue(file).scans[0]))
    errors = np.abs(found.lines_by_column(doubtful=True)[[ILM, BRUCHS]] - device)
    assert (np.nanmean(errors, axis=1) < 1.5).all()
