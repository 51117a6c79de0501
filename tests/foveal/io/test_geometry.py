"""What each reader says of a scan's place in the eye, and the way back to the file's pixels."""

import io
from datetime import date

import nibabel
import numpy as np
import pytest
import tifffile
from pydicom import Dataset

from foveal.datasets.catalogue import read_catalogue
from foveal.io.geometry import Geometry
from foveal.io.scans import read_picture
from tests import exports
from tests.exports import b_scans, group, saved, write

VOLUME, DAY = b_scans(4), date(2024, 5, 1)


def only_volume(folder, name, content):
    [volume] = read_catalogue(write(folder, {name: content}) / name).volumes
    return volume


def dicom():
    places = [group("PlanePositionSequence", ImagePositionPatient=[0, n / 10, 0]) for n in range(4)]
    code = Dataset()
    code.CodeValue = "128280"
    return exports.dicom(
        VOLUME,
        SharedFunctionalGroupsSequence=[
            group("PixelMeasuresSequence", PixelSpacing=[0.0039, 0.01])
        ],
        PerFrameFunctionalGroupsSequence=places,
        ScanPatternTypeCodeSequence=[code],
        AcquisitionDateTime="20240501120000",
        StudyDate="20240430",
    )


def nifti(steps, unit):
    image = nibabel.Nifti1Image(VOLUME.T, np.diag([*steps, 1]))
    image.header.set_xyzt_units(unit)
    return image.to_bytes()


def imagej():
    calibration = {"axes": "ZYX", "unit": "um", "spacing": 100}
    file = io.BytesIO()
    tifffile.imwrite(file, VOLUME, imagej=True, resolution=(1 / 10, 1 / 3.9), metadata=calibration)
    return file.getvalue()


FILES = {
    "v.vol": (exports.vol(VOLUME), (3.9, 10, 100, "raster", 3.9), DAY),
    "v.dcm": (dicom(), (3.9, 10, 100, "raster", 3.9), DAY),
    "v.fda": (exports.fda(VOLUME), (2.6, 10, 100, "raster", 2.6), DAY),
    "v.e2e": (
        exports.e2e([(1, "R", list(map(exports.e2e_image, VOLUME)))]),
        (3.9, None, None, "raster", 3.9),
        DAY,
    ),
    "mm.nii": (nifti((0.01, 0.0039, 0.1), "mm"), (3.9, 10, 100, None, None), None),
    "um.nii": (nifti((10, 3.9, 100), "micron"), (3.9, 10, 100, None, None), None),
    "ones.nii": (nifti((1, 1, 1), "micron"), (None,) * 5, None),
    "imagej.tif": (imagej(), (3.9, 10, 100, None, None), None),
    "printed.tif": (exports.pages(VOLUME, dpi=(2540, 2540)), (None,) * 5, None),
    "blank.dcm": (
        exports.dicom(VOLUME, PixelSpacing=[1, 1], StudyDate="19000101"),
        (None,) * 5,
        None,
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_each_reader_gives_what_its_file_says(tmp_path, name):
    content, expected, day = FILES[name]
    volume = only_volume(tmp_path, name, content)
    found = volume.scans[-1].geometry
    spacings = found.depth_um, found.lateral_um, found.slice_um
    assert (*spacings, found.pattern, found.device_depth_um) == expected
    assert (volume.exam_date, found.file_shape) == (day, (64, 80))


@pytest.mark.parametrize("name", ["line.vol", "circle.vol"])
def test_a_real_vol_file_is_placed_as_eyepy_places_it(real_data, name):
    from eyepy.io.he.vol_reader import vol_format

    theirs = vol_format.parse((real_data / "exports" / name).read_bytes())
    [volume] = read_catalogue(real_data / "exports" / name).volumes
    ours, [b_scan] = volume.scans[0].geometry, theirs.bscans
    ends = b_scan.start_x, b_scan.start_y, b_scan.end_x, b_scan.end_y
    assert (*ours.start_mm, *ours.end_mm) == pytest.approx(ends, abs=1e-4)
    assert ours.lateral_um == pytest.approx(theirs.scale_x * 1000, abs=1e-3)
    assert (ours.pattern, str(volume.exam_date)) == (name[:-4], theirs.exam_time[:10])


def test_real_exports_have_their_geometry(real_data):
    [volume] = read_catalogue(real_data / "volumes/AMD/amd1").volumes
    first, last = volume.scans[0].geometry, volume.scans[-1].geometry
    assert (first.depth_um, first.lateral_um, first.pattern) == (3.9, 12.2, "raster")
    assert (first.start_mm, first.end_mm) == ((1.553, 7.766), (7.766, 7.766))
    assert 48 * first.slice_um / 1000 == pytest.approx(7.766 - last.start_mm[1], abs=1e-3)
    [volume] = read_catalogue(real_data / "exports/cut-down.fda").volumes
    topcon = volume.scans[0].geometry
    assert (topcon.depth_um, topcon.lateral_um, volume.exam_date) == (3.5, 11.719, date(2010, 7, 9))


@pytest.mark.parametrize("form", ["JPEG", "BMP"])
@pytest.mark.parametrize(
    ("box", "scale"), [(",,,", 2), ("301,203,1100,1500", 2), ("901,1003,99,99", 1)]
)
def test_a_spot_maps_back_through_any_box_and_reduction(tmp_path, form, box, scale):
    image = np.full((2100, 2300, 3), (40, 20, 10), np.uint8)
    image[1040:1061, 940:961] = 255
    files = {"a": saved(image, form), "m.csv": f"path,left,top,width,height\na,{box}"}
    [[scan]] = (volume.scans for volume in read_catalogue(write(tmp_path, files) / "m.csv").volumes)
    picture = read_picture(scan)
    spot = np.argwhere(picture.gray > 140).mean(axis=0, keepdims=True)
    assert picture.geometry.scale == scale
    assert picture.geometry.to_file(spot)[0] == pytest.approx((1050, 950), abs=scale - 0.25)
    assert Geometry.from_json(picture.geometry.to_json()) == picture.geometry


@pytest.mark.parametrize(("side", "left"), [(1, 248), (-1, 0)])
def test_a_viewers_b_scan_knows_where_it_was_cut_from(tmp_path, side, left):
    [scan] = b_scans(1, rows=248, columns=300)
    volume = only_volume(tmp_path, "a.png", saved(exports.viewer_export(scan, side, 50)))
    geometry = volume.scans[0].geometry
    assert (geometry.crop, geometry.file_shape) == ((0, left, 248, 300), (298, 548))
