import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from benchmarks.lenses import authors_box, overlap
from foveal.errors import ScanError
from foveal.io.geometry import Geometry
from foveal.io.kinds import image_kind, require_kind
from foveal.io.picture import ImageKind, Picture
from foveal.oct.phantoms import phantom
from foveal.slitlamp.crop import lens_box
from foveal.slitlamp.finder import find_lens
from foveal.slitlamp.parameters import Finder
from foveal.slitlamp.phantoms import CLASSES, eye_phantom

BROWN, BLUE, GREEN = (95, 50, 30), (85, 110, 135), (90, 105, 70)


def rgb(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGB"))


@pytest.mark.parametrize(("iris", "found"), [(BROWN, 16), (GREEN, 16), (BLUE, 14)])
def test_the_pupil_is_found_and_its_crop_is_left_alone(iris, found):
    eyes = [eye_phantom(label, seed, iris=iris) for seed, label in enumerate(CLASSES * 8)]
    assert sum(overlap(find_lens(photograph), box) > 0.7 for photograph, box in eyes) >= found
    for photograph, box in eyes:
        assert find_lens(box.cut(photograph)) == (0, 0, box.height, box.width)


@given(st.integers(1, 400), st.integers(1, 400), st.booleans())
def test_any_image_gives_a_box_inside_it(rows, columns, flat):
    image = np.random.default_rng(rows).integers(1 if flat else 256, size=(rows, columns, 3))
    box = find_lens(image.astype(np.uint8))
    assert box.cut(image).shape == (box.height, box.width, 3)
    assert box.height * box.width > 0


def test_a_given_box_or_a_setting_turns_the_search_off():
    photograph, whole = eye_phantom("normal", 0)[0], (0, 0, 240, 320)
    assert lens_box(Picture(photograph, Geometry(boxed=True)), Finder()) == whole
    assert lens_box(Picture(photograph), Finder(find=False)) == whole
    assert lens_box(Picture(photograph), Finder()) != whole


def test_the_lens_is_where_the_authors_cropped_it(real_data):
    overlaps = [
        overlap(
            find_lens(rgb(path)), authors_box(rgb(path), rgb(path.parents[1] / "crop" / path.name))
        )
        for path in sorted(real_data.glob("lens-crops/photo/*"))
    ]
    assert sum(value >= 0.7 for value in overlaps) >= 13


def test_kinds_are_told_apart():
    scan, photograph = phantom("drusen", 0), eye_phantom("cataract", 0)[0]
    assert image_kind(Picture(scan)) == ImageKind.B_SCAN
    assert image_kind(Picture(cv2.GaussianBlur(scan, (0, 0), 3))) == ImageKind.B_SCAN
    assert image_kind(Picture(photograph)) == ImageKind.PHOTOGRAPH
    assert image_kind(Picture(np.zeros((50, 50), np.uint8))) is None
    require_kind(Picture(cv2.applyColorMap(scan, cv2.COLORMAP_JET)), ImageKind.B_SCAN)
    with pytest.raises(ScanError, match="looks like a photograph"):
        require_kind(Picture(photograph), ImageKind.B_SCAN)
    with pytest.raises(ScanError, match="looks like a B-scan"):
        require_kind(Picture(scan), ImageKind.PHOTOGRAPH)


@pytest.mark.parametrize(
    ("folder", "kind"),
    [("kermany", "B-scan"), ("octdl", "B-scan"), ("lenses", "photograph"), ("eyes", "photograph")],
)
def test_real_kinds_are_told_apart(real_data, folder, kind):
    paths = sorted(real_data.glob(f"{folder}/*/*"))
    assert {image_kind(Picture(rgb(path))) for path in paths[:: len(paths) // 50]} == {kind}


def test_a_reflex_in_a_dark_iris_is_not_taken_for_the_pupil():
    def finds_the_reflex(seed, ignore_reflexes):
        photograph, box = eye_phantom("normal", seed, iris=(20, 24, 35))
        spot = box.left + 3 * box.width // 4, box.top + box.height // 2
        cv2.circle(photograph, spot, 13, (255, 255, 255), -1)
        return (
            find_lens(photograph, ignore_reflexes).cut(photograph).min(axis=2) > 230
        ).mean() > 0.2

    assert any(finds_the_reflex(seed, False) for seed in range(8))
    assert not any(finds_the_reflex(seed, True) for seed in range(8))
