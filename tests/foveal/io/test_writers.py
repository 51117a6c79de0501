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
        theirs = [series.slices[at].get_bscan() for at in sorted(series.slices)]
    # eyepy reads the ten bits of the mantissa backwards: see the next test.
    fraction, exponent = np.frexp(theirs)
    backwards = np.rint((2 * fraction - 1) * 1024).astype(int)
    mantissa = sum((backwards >> bit & 1) << 9 - bit for bit in range(10))
    assert agrees(from_e2e_intensity(np.ldexp(1 + mantissa / 1024, exponent - 1)), tmp_path)


def test_a_devices_mantissa_has_its_highest_bit_first(real_data):
    """By Benford's law, that bit alone is set in a share of log2(4/3) of all values."""
    record = (real_data / "exports/cut-down.E2E").read_bytes().rpartition(b"MDbData")[2]
    codes = np.frombuffer(record, "<u2", 496 * 512, 73)
    codes = codes[(codes > 0) & (codes < 2**16 - 1)]
    shares = [np.mean(codes >> bit & 1) for bit in (9, 0)]
    assert np.allclose(shares, [np.log2(4 / 3), 0.5], atol=0.005)


def test_eyepy_reads_the_xml_export(tmp_path):
    theirs = HeXmlReader(write(tmp_path, exports.xml_export(VOLUME))).volume
    assert agrees(theirs.data, tmp_path)
