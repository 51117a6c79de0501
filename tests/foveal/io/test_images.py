import io

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps

from foveal.errors import ScanError
from foveal.io.images import read_scan
from foveal.io.intensity import eight_bits
from foveal.io.jpeg import upright
from tests.exports import exif, noise, npy, pages, saved, tiff

PIXELS = noise(0)
IMAGE = Image.fromarray(PIXELS)
WIDE = PIXELS.astype(np.uint16)
DEEP = {
    "16 bits": WIDE * 257,
    "16 bits, shifted": WIDE * 256,
    "12 bits": np.rint(WIDE * (4095 / 255)).astype(np.uint16),
    "12 bits, shifted": WIDE * 16,
    "8 bits in 16": WIDE,
    "signed": (WIDE * 257 - 2**15).astype(np.int16),
    "32 bits": PIXELS.astype(np.int32),
    "float to 1": (PIXELS / 255).astype(np.float32),
    "double to 1": PIXELS / 255,
    "float to 255": PIXELS.astype(np.float32),
}


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "scan.png").write_bytes(content)
        return read_scan(tmp_path / "scan.png")

    return read


@pytest.mark.parametrize("form", ["PNG", "TIFF", "BMP"])
@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "P"])
def test_lossless_forms_give_the_same_pixels(read, form, mode):
    assert np.array_equal(read(saved(IMAGE.convert(mode), form)), PIXELS)


@pytest.mark.parametrize("depth", DEEP)
def test_deeper_types_give_the_same_pixels(read, depth):
    values = DEEP[depth]
    as_rgb = np.dstack([values] * 3)
    forms = [npy(values), tiff(values), tiff(values, byteorder=">"), tiff(as_rgb, "rgb")]
    if values.dtype == np.uint16:
        forms += [saved(values), cv2.imencode(".png", as_rgb)[1].tobytes()]
    if values.dtype in (np.uint16, np.float32):
        forms += [saved(values, "TIFF", compression="tiff_lzw")]
    for content in forms:
        assert np.array_equal(read(content), PIXELS)


def test_a_tiff_in_which_zero_is_white(read):
    for values in (PIXELS, WIDE * 257):
        assert np.array_equal(read(tiff(~values, "miniswhite")), PIXELS)


@given(st.integers(8, 16).filter(lambda bits: bits % 2 == 0), st.integers(0, 60))
def test_a_dim_slice_keeps_the_scale_of_its_stack(bits, peak):
    stack = np.array([[0, 255], [0, peak]], np.uint16)
    assert np.array_equal(eight_bits(stack << bits - 8), stack)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_rotation_is_applied(read, orientation):
    png = saved(PIXELS, exif=exif(orientation))
    displayed = np.asarray(ImageOps.exif_transpose(Image.open(io.BytesIO(png))))
    assert np.array_equal(upright(PIXELS, orientation), displayed)
    tag = [(0x0112, "H", 1, orientation, True)]
    for content in (
        png,
        tiff(PIXELS, extratags=tag),
        tiff(WIDE * 257, extratags=tag),
        saved(PIXELS, "TIFF", exif=exif(orientation), compression="tiff_lzw"),
    ):
        assert np.array_equal(read(content), displayed)
    plain, turned = (read(saved(PIXELS, "JPEG", exif=exif(way))) for way in (1, orientation))
    assert np.array_equal(turned, upright(plain, orientation))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"<html>", "not a readable"),
        (saved(IMAGE, "JPEG")[:900], "truncated"),
        (pages([PIXELS, PIXELS]), "several slices"),
        (saved(IMAGE, save_all=True, append_images=[IMAGE.rotate(9)]), "an animation"),
        (saved(Image.new("1", (9000, 8000))), "over the limit"),
        (saved(Image.new("L", (500, 3))), "too small"),
        (npy(np.full((40, 40), "text")), "not real numbers"),
        (npy(np.zeros((2, 2, 40, 40))), "several volumes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_cause(read, content, cause):
    with pytest.raises(ScanError, match=rf"scan\.png: .*{cause}"):
        read(content)
