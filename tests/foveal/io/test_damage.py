"""Damaged and oversized files give a clear error, soon, and in little memory."""

import gzip
import logging
import struct
import time
import zipfile
import zlib

import numpy as np
import pytest

from foveal.datasets import listing
from foveal.datasets.catalogue import read_catalogue
from foveal.errors import InputError
from tests import exports
from tests.damage import SAMPLES, damage
from tests.exports import b_scans, saved, write


@pytest.mark.parametrize("name", SAMPLES)
def test_damage_gives_only_clear_errors(tmp_path, caplog, name):
    caplog.set_level(logging.INFO)
    outcomes = damage(name, tmp_path, trials=40)
    assert outcomes["refused"] >= 5
    assert exports.NAME not in caplog.text


def png_claiming(columns, rows):
    content = saved(exports.noise(0))
    header = b"IHDR" + struct.pack(">2I", columns, rows) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


def changed(content, offset, layout, *values):
    content = bytearray(content)
    struct.pack_into(layout, content, offset, *values)
    return bytes(content)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.png", png_claiming(9000, 9000)),
        ("b.png", png_claiming(10**6, 10**6)),
        ("a.vol", changed(exports.vol(b_scans()), 16, "<i", 5000)),
        ("a.dcm", exports.dicom(b_scans(), NumberOfFrames=4000, Rows=4000, Columns=4000)),
        ("a.nii.gz", gzip.compress(changed(exports.nifti(b_scans()), 42, "<3h", *[2000] * 3))),
        ("a.npy", exports.npy(np.zeros((4097, 32, 32, 3), bool))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_input_past_a_limit_is_refused_quickly(tmp_path, name, content):
    write(tmp_path, {name: content})
    start = time.process_time()
    with pytest.raises(InputError, match=rf"{name}: .*over the limit"):
        read_catalogue(tmp_path)
    assert time.process_time() - start < 1


def test_a_huge_file_is_not_opened(tmp_path):
    with (tmp_path / "a.e2e").open("wb") as file:
        file.truncate(5 * 2**30)
    with pytest.raises(InputError, match="over the limit of 4,096 MiB"):
        read_catalogue(tmp_path)


def test_too_many_files_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(listing, "MAX_FILES", 2)
    three = dict.fromkeys(("a.png", "b.png", "c.png"), b"")
    write(tmp_path / "data", three)
    write(tmp_path, {"data.zip": exports.zipped(three)})
    for name in ("data", "data.zip"):
        with pytest.raises(InputError, match="over the limit of 2 files"):
            read_catalogue(tmp_path / name)


def test_an_archive_that_swells_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("a.npy", b"")
        archive.infolist()[0].file_size = 2**30
    with pytest.raises(InputError, match="unpacks to over the limit"):
        read_catalogue(tmp_path / "a.zip")


@pytest.mark.parametrize("entry", ["../a.png", "/a.png", "b\\..\\..\\a.png", "C:\\a.png"])
def test_an_entry_outside_its_archive_is_refused(tmp_path, entry):
    write(tmp_path, {"a.zip": exports.zipped({entry: saved(exports.noise(0))})})
    with pytest.raises(InputError, match="points outside the archive"):
        read_catalogue(tmp_path / "a.zip")
