import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageOps

from db.inputs import StoredScan, load_picture
from db.store import Damaged, Store, input_key
from foveal.datasets.catalogue import read_catalogue
from foveal.digest import digest_bytes
from foveal.errors import InputError
from foveal.io.scans import read_picture
from tests.exports import NAME, b_scans, exif, noise, pages, saved, texture, write


def scans_of(data):
    return [scan for volume in read_catalogue(data).volumes for scan in volume.scans]


def only_scan(folder, content):
    [scan] = scans_of(write(folder, {"image.jpg": content}) / "image.jpg")
    return scan


def displayed(content):
    return np.asarray(ImageOps.exif_transpose(Image.open(io.BytesIO(content))))


@pytest.mark.parametrize("mode", ["L", "RGB"])
@pytest.mark.parametrize(
    ("form", "options"),
    [
        ("JPEG", {"comment": NAME}),
        ("JPEG", {"comment": NAME, "progressive": True, "restart_marker_blocks": 2}),
        ("JPEG", {"exif": exif(6)}),
        ("JPEG", {"xmp": NAME.encode()}),
        ("JPEG", {"comment": NAME, "keep_rgb": True}),
        ("MPO", {"exif": exif(8), "save_all": True, "append_images": [Image.new("L", (9, 9))]}),
        ("PNG", {"exif": exif(3)}),
        ("TIFF", {"description": NAME}),
    ],
)
def test_a_copy_has_the_same_pixels_and_no_header(tmp_path, mode, form, options):
    content = saved(Image.fromarray(noise(0, (41, 53, 3))).convert(mode), form, **options)
    assert NAME.encode() in content
    scan = only_scan(tmp_path, content + NAME.encode())
    assert NAME.encode() not in scan.copy
    assert np.array_equal(read_picture(scan).pixels, displayed(content))
    assert np.array_equal(read_picture(replace(scan, copy=None)).pixels, displayed(content))
    assert (b"\xff\xda" in scan.copy[:1000]) == (form in ("JPEG", "MPO"))


def test_gray_saved_as_a_colour_jpeg_is_gray(tmp_path):
    scan = only_scan(tmp_path, saved(np.dstack([noise(0)] * 3), "JPEG"))
    assert read_picture(scan).pixels.shape == (40, 50)


def test_a_large_photograph_stays_compressed_and_is_decoded_smaller(tmp_path):
    content = saved(texture(0, 2100, 2400, 3), "JPEG", exif=exif(6))
    scan = only_scan(tmp_path, content)
    assert scan.shape == (2400, 2100)
    assert scan.size < len(content) + 200
    difference = read_picture(scan).pixels - displayed(content)[::2, ::2].astype(int)
    assert np.abs(difference).mean() < 2


@pytest.mark.parametrize("form", ["PNG", "JPEG"])
def test_a_box_is_cut_from_the_image_as_displayed(tmp_path, form):
    content = saved(texture(0, 90, 120, 3), form, exif=exif(6))
    lines = [
        "path,left,top,width,height",
        "a,,,,",
        "a,10,20,50,70.0",
        "a,40,20,50,70",
        "a,41,0,50,50",
    ]
    write(tmp_path, {"a": content, "m.csv": "\n".join(lines)})
    whole, first, second, outside = scans_of(tmp_path / "m.csv")
    assert len({whole.digest, first.digest, second.digest}) == 3
    assert [read_picture(scan).geometry.boxed for scan in (whole, first)] == [False, True]
    assert np.array_equal(read_picture(first).pixels, displayed(content)[20:90, 10:60])
    assert outside.problem == "the box reaches outside the image, which is 90 by 120 pixels"


def test_the_first_releases_gray_copy_is_not_taken_for_the_colour_original(tmp_path):
    store, colour = Store(str(tmp_path / "store")), Image.fromarray(noise(0, (40, 50, 3)))
    content = saved(colour)
    old = StoredScan(1, "gone.png", digest_bytes(content), "", None, None)
    store.put(input_key(old.digest), saved(colour.convert("L"), "BMP"))
    assert only_scan(tmp_path, content).digest != old.digest
    assert np.array_equal(load_picture(store, old).pixels, colour.convert("L"))


def test_a_lost_copy_is_made_again_only_from_an_unchanged_file(tmp_path):
    store, volume = Store(str(tmp_path / "store")), b_scans()
    _, second, third = scans_of(write(tmp_path, {"v.tif": pages(volume)}) / "v.tif")
    rows = [StoredScan(1, s.name, s.digest, "", None, s.geometry) for s in (second, third)]
    assert np.array_equal(load_picture(store, rows[0]).pixels, volume[1])
    write(tmp_path, {"v.tif": pages(b_scans(seed=1))})
    assert np.array_equal(load_picture(store, rows[0]).pixels, volume[1])
    with pytest.raises(Damaged, match=r"v\.tif#3"):
        load_picture(store, rows[1])
    with pytest.raises(InputError, match=r"v\.tif changed"):
        read_picture(replace(third, copy=None))
