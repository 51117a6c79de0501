"""The tests' own writers mirror Foveal's readers, so an independent reader checks them."""

import numpy as np
from eyepy.core.utils import from_e2e_intensity, from_vol_intensity
from eyepy.io.he import HeE2eReader, HeXmlReader
from eyepy.io.he.vol_reader import vol_format

from tests import exports
from tests.exports import b_scans, pictures, write

VOLUME = b_scans(4)


def agrees(theirs, folder):
    """To within one gray level, as the two round differently."""
    [ours] = pictures(folder)
    return ours.shape == np.shape(theirs) and np.abs(ours.astype(int) - theirs).max() <= 1


def test_eyepy_reads_the_vol(tmp_path):
    parsed = vol_format.parse(content := exports.vol(VOLUME))
    theirs = [from_vol_intensity(b_scan.data.copy()) for b_scan in parsed.bscans]
    assert agrees(theirs, write(tmp_path, {"v.vol": content}))
    assert str(parsed.dob).startswith("1950-01-01")


def test_eyepy_reads_the_e2e(tmp_path):
    write(tmp_path, {"v.e2e": exports.e2e([(1, "R", list(map(exports.e2e_image, VOLUME)))])})
    with HeE2eReader(tmp_path / "v.e2e") as reader:
        [series] = reader.series
        theirs = [from_e2e_intensity(series.slices[at].get_bscan()) for at in sorted(series.slices)]
    assert agrees(theirs, tmp_path)


def test_eyepy_reads_the_xml_export(tmp_path):
    theirs = HeXmlReader(write(tmp_path, exports.xml_export(VOLUME))).volume
    assert agrees(theirs.data, tmp_path)
