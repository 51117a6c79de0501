import io

import numpy as np
import pytest
from PIL import Image

from foveal.io.images import decode_scan
from foveal.io.scrub import pixels_only

NAME = "Canaryname"


def exif(orientation):
    tags = Image.Exif()
    tags.update({0x0112: orientation, 0x010E: NAME})
    return tags


@pytest.mark.parametrize("mode", ["L", "RGB"])
@pytest.mark.parametrize(
    ("form", "options", "stays_jpeg"),
    [
        ("JPEG", {"comment": NAME}, True),
        ("JPEG", {"comment": NAME, "progressive": True, "restart_marker_blocks": 2}, True),
        ("JPEG", {"exif": exif(6)}, False),
        ("JPEG", {"xmp": NAME.encode()}, False),
        ("JPEG", {"comment": NAME, "keep_rgb": True}, None),
        ("PNG", {"exif": exif(3)}, False),
        ("TIFF", {"description": NAME}, False),
    ],
)
def test_a_copy_has_the_same_pixels_and_no_header(mode, form, options, stays_jpeg):
    pixels = np.random.default_rng(0).integers(0, 256, (41, 53, 3), np.uint8)
    buffer = io.BytesIO()
    Image.fromarray(pixels).convert(mode).save(buffer, form, **options)
    assert NAME.encode() in buffer.getvalue()
    original = buffer.getvalue() + NAME.encode()
    copy = pixels_only(original)
    assert NAME.encode() not in copy
    assert np.array_equal(decode_scan(copy), decode_scan(original))
    assert stays_jpeg in (None, copy.startswith(b"\xff\xd8"))
