import pytest

from foveal.datasets.catalogue import read_catalogue
from foveal.errors import InputError
from tests.exports import b_scans, saved, vol, write


def catalogue(folder, *lines):
    files = {f"{at}.png": saved(scan) for at, scan in enumerate(b_scans(2))}
    write(folder, files | {"eye.vol": vol(b_scans(2)), "list.csv": "\n".join(lines).encode()})
    return read_catalogue(folder / "list.csv")


def test_dimensions_as_people_type_them_reach_the_geometry_and_not_the_classifier(tmp_path):
    header = "path;Depth (µm);width_mm;Slice µm;first slice"
    plain, device = catalogue(tmp_path, header, "0.png;3,9;6 mm;120;Top", "eye.vol;2.6;;;").volumes
    geometry = plain.scans[0].geometry
    assert (geometry.stated_depth_um, geometry.lateral_um, geometry.slice_um) == (3.9, 75, 120)
    assert geometry.superior_first
    assert geometry.device_depth_um is None
    geometry = device.scans[1].geometry
    assert (geometry.stated_depth_um, geometry.depth_um, geometry.lateral_um) == (2.6, 3.9, 10)


@pytest.mark.parametrize(
    ("column", "cell"),
    [("depth_um", "0.0039"), ("width_mm", "6000"), ("slice_um", "inf"), ("first_slice", "left")],
)
def test_a_dimension_that_cannot_be_meant_is_refused_with_its_line(tmp_path, column, cell):
    with pytest.raises(InputError, match=f"list.csv, line 2: {column} is '{cell}', not"):
        catalogue(tmp_path, f"path,{column}", f"0.png,{cell}")


@pytest.mark.parametrize(
    "cells",
    [
        ("2024-05-03", "2024/5/31"),
        ("20240503", "2024-05-31 00:00:00"),
        ("3/5/2024", "31/5/2024"),
        ("5/3/2024", "5/31/2024"),
        ("03.05.2024", "31.05.2024"),
    ],
)
def test_dates_are_read_and_tell_volumes_apart(tmp_path, cells):
    lines = (f"{at}.png,p,macula,{cell}" for at, cell in enumerate(cells))
    volumes = catalogue(tmp_path, "path,patient,volume,Exam date", *lines).volumes
    assert [str(volume.exam_date) for volume in volumes] == ["2024-05-03", "2024-05-31"]


@pytest.mark.parametrize(("cell", "why"), [("3/5/2024", "day or the month"), ("May", "is no date")])
def test_unclear_dates_are_not_guessed(tmp_path, cell, why):
    found = catalogue(tmp_path, "path,date", "0.png,2024-01-01", f"1.png,{cell}")
    assert [volume.exam_date for volume in found.volumes] == [None, None]
    [finding] = [each for each in found.findings if each["kind"] == "dates_unclear"]
    assert why in finding["examples"][0]
