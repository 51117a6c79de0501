import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from foveal.errors import ScanError
from foveal.io.images import decode_scan, read_scan

PIXELS = np.random.default_rng(0).integers(0, 256, (40, 50), np.uint8)
IMAGE = Image.fromarray(PIXELS)


def saved(image, form, **options):
    buffer = io.BytesIO()
    image.save(buffer, form, **options)
    return buffer.getvalue()


@pytest.mark.parametrize("form", ["PNG", "TIFF", "BMP"])
@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "P"])
def test_lossless_forms_give_the_same_pixels(form, mode):
    assert (decode_scan(saved(IMAGE.convert(mode), form)) == PIXELS).all()


def test_exif_rotation_is_applied():
    exif = Image.Exif()
    exif[0x0112] = 3
    assert (decode_scan(saved(IMAGE.rotate(180), "PNG", exif=exif)) == PIXELS).all()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"<html>", "not a readable"),
        (saved(IMAGE, "JPEG")[:900], "truncated"),
        (saved(Image.fromarray(PIXELS * np.uint16(16)), "PNG"), "more than 8 bits"),
        (saved(IMAGE, "TIFF", save_all=True, append_images=[IMAGE]), "several pages"),
        (saved(Image.new("1", (5000, 4000)), "PNG"), "over the limit"),
        (saved(Image.new("L", (500, 3)), "PNG"), "too small"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, cause):
    (tmp_path / "scan.png").write_bytes(content)
    with pytest.raises(ScanError, match=rf"scan\.png: .*{cause}"):
        read_scan(tmp_path / "scan.png")


@given(st.sampled_from(["PNG", "TIFF", "BMP", "JPEG"]), st.floats(0, 0.95))
def test_a_cut_file_is_never_read_in_part(form, share):
    content = saved(IMAGE, form)
    with pytest.raises(ScanError):
        decode_scan(content[: int(len(content) * share)])
