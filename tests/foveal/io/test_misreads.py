"""Files that could be taken for something else give the right scans, or say why not."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw
from pydicom import uid

from foveal.datasets.audit.summary import audit
from foveal.datasets.catalogue import read_catalogue
from foveal.errors import InputError, ScanError
from foveal.io.geometry import Box
from foveal.io.kinds import require_kind
from foveal.io.picture import ImageKind, Picture
from foveal.io.scans import read_copies
from foveal.oct.phantoms import phantom
from tests import exports
from tests.exports import NAME, b_scans, dicom, e2e, e2e_image, pictures, saved, texture, write

VOLUME = b_scans(3)
PIXELS = 0x40000000


def kinds(catalogue):
    return {finding["kind"] for finding in audit(catalogue)["findings"]}


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("turned", [1, 3, 6])
def test_a_turned_panel_is_cut_at_its_square(tmp_path, side, turned):
    [scan] = b_scans(1, rows=248, columns=300)
    write(tmp_path, {"a.png": saved(exports.viewer_export(scan, side, 0, turned))})
    assert read_catalogue(tmp_path).scans[0].geometry.crop == Box(0, 248 * (side > 0), 248, 300)


def test_a_panel_that_cannot_be_cut_fails_unless_its_volume_says_where(tmp_path):
    scans = b_scans(2, rows=248, columns=300)
    clear, blurred = (exports.viewer_export(scan, 1, 0, width=330) for scan in scans)
    blurred[:, 320:340] = np.linspace(blurred[:, 320], blurred[:, 340], 20, axis=1)
    files = {"AMD/v/1.png": clear, "AMD/v/2.png": blurred, "AMD/w/1.png": blurred}
    write(tmp_path, {name: saved(image) for name, image in files.items()})
    whole, alone = read_catalogue(tmp_path).volumes
    assert [scan.geometry.crop for scan in whole.scans] == [Box(0, 330, 248, 300)] * 2
    assert "fundus image cannot be cut" in alone.scans[0].problem


def test_fundus_images_and_pages_are_no_b_scans():
    scan = phantom("healthy", 0)
    page = Image.new("L", (500, 420), 255)
    page.paste(Image.fromarray(scan), (60, 70))
    require_kind(Picture(np.asarray(page)), ImageKind.B_SCAN)
    for top in (20, 370):
        ImageDraw.Draw(page).text((40, top), "Macular thickness: OD " * 2, 0, font_size=20)
    for pixels, what in ((np.asarray(page), "report page"), (90 + texture(0) // 3, "fundus")):
        with pytest.raises(ScanError, match=what):
            require_kind(Picture(pixels), ImageKind.B_SCAN)


def test_real_localizers_are_no_b_scans(real_data):
    catalogue = read_catalogue(real_data / "volumes")
    localizers = [name for name, reason in catalogue.skipped if "fundus" in reason]
    assert len(localizers) == 2
    for name in localizers:
        with pytest.raises(ScanError, match="fundus"):
            require_kind(Picture(pictures(real_data / "volumes" / name)[0][0]), ImageKind.B_SCAN)


def test_a_converters_fundus_image_and_report_page_are_skipped(tmp_path):
    other = {"StudyInstanceUID": "9", "SeriesInstanceUID": "8"}
    files = {
        "oct.dcm": dicom(VOLUME),
        "fundus.dcm": dicom(VOLUME[:1], Modality="OP", **other),
        "page.dcm": dicom(VOLUME[:1], uid.SecondaryCaptureImageStorage, **other),
    }
    catalogue = read_catalogue(write(tmp_path, files))
    assert {scan.path.name for scan in catalogue.scans} == {"oct.dcm"}
    assert [name for name, _ in catalogue.skipped] == ["fundus.dcm", "page.dcm"]


@pytest.mark.parametrize(
    ("spacing", "kept"),
    [([0.0039, 0.0115], 3.9), (0.0039, 3.9), ([0.0115, 0.0039], None), ([0.001, 0.001], None)],
)
def test_a_spacing_that_no_retina_fits_is_set_aside(tmp_path, spacing, kept):
    volume = np.stack([phantom("cysts", seed) for seed in range(2)])
    catalogue = read_catalogue(write(tmp_path, {"v.dcm": dicom(volume, PixelSpacing=spacing)}))
    assert [scan.geometry.depth_um for scan in catalogue.scans] == [kept] * 2
    assert ("implausible_spacing" in kinds(catalogue)) == (kept is None)


@pytest.mark.parametrize("form", ["dcm", "png"])
def test_a_dim_slice_stays_dim(tmp_path, monkeypatch, form):
    monkeypatch.setattr("foveal.datasets.parts._KEPT_BYTES", 0)
    volume = VOLUME // np.array([1, 5, 1], np.uint8)[:, None, None]
    files = {
        f"AMD/v/{at}.{form}": saved(deep) if form == "png" else dicom(deep[None], bits=12)
        for at, deep in enumerate(volume.astype(np.uint16) * 16)
    }
    assert np.array_equal(pictures(write(tmp_path, files)), [volume])
    dim = read_catalogue(tmp_path).scans[1]
    write(tmp_path, {f"AMD/v/1.{form}": files[f"AMD/v/0.{form}"]})
    with pytest.raises(InputError, match="changed while"):
        list(read_copies([dim]))


def test_a_long_array_is_cut_along_its_first_axis(tmp_path):
    volume = b_scans(200)
    assert np.array_equal(pictures(write(tmp_path, {"v.npy": exports.npy(volume)})), [volume])


TWO = np.stack([VOLUME, 255 - VOLUME], axis=1)
SCRAMBLED = dicom(VOLUME, jpeg_2000=True, Manufacturer="Carl Zeiss Meditec")
UNREAD = {
    "hyperstack of 2 channels": exports.tiff(TWO, imagej=True, metadata={"axes": "ZCYX"}),
    "hyperstack of 3 volumes": exports.tiff(TWO, imagej=True, metadata={"axes": "TZYX"}),
    "2 channels: save": exports.tiff(TWO, ome=True, metadata={"axes": "ZCYX"}),
    "2 channels or volumes": exports.tiff(TWO),
    "MedMNIST": exports.npz(train_images=VOLUME, train_labels=np.ones((3, 1))),
    "MATLAB file holds 2 arrays": exports.mat(left=VOLUME.T, right=VOLUME.T),
    "Zeiss scrambles": SCRAMBLED.replace(b"\xff\x4f\xff\x51", b"\1\2\3\4"),
    "is damaged": dicom(VOLUME, syntax=uid.JPEGLosslessSV1, Rows=32),
    "save it as JPEG": b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(99),
    "not where it is listed": e2e(
        [(1, "R", [e2e_image(VOLUME[0])])], [((1, 1, 0, 2), 1, PIXELS, None)]
    ),
}


@pytest.mark.parametrize("message", UNREAD)
def test_what_is_not_read_is_named(tmp_path, message):
    with pytest.raises(InputError, match=message):
        read_catalogue(write(tmp_path, {"file": UNREAD[message]}) / "file")


def test_a_heic_photograph_is_read_upright():
    """The file holds `texture(0, 64, 96, 3)` lying on its side, and says so."""
    [[pixels]] = pictures(Path(__file__).with_name("texture.heic"))
    assert np.abs(pixels.astype(int) - texture(0, 64, 96, 3)).mean() < 6


def test_odd_records_do_not_fail_an_e2e_file(tmp_path):
    eight_bits = e2e_image(VOLUME[2])[:20] + VOLUME[2].tobytes()
    odd = [
        ((1, 1, 0, -1), 0, PIXELS, None),
        ((1, 1, 0, 0), 1, PIXELS, None),
        ((7, 7, 7, 0), 1, PIXELS, None),
        ((1, -1, -1, -1), 0, 9, None),
        ((2, -1, -1, -1), 0, 9, b"stub"),
        ((1, 1, 0, -1), 0, 3, b""),
        ((1, 1, 0, 0), 0, 10004, b"stub"),
        ((1, 1, 0, 8), 1, PIXELS, bytes(20)),
        ((1, 1, 0, 10), 1, PIXELS, b""),
    ]
    content = e2e([(1, "R", [*map(e2e_image, VOLUME[:2]), eight_bits])], odd)
    assert np.array_equal(pictures(write(tmp_path, {"v.e2e": content})), [VOLUME])
    [volume] = read_catalogue(tmp_path).volumes
    assert (volume.eye, volume.scans[0].geometry.depth_um) == ("OD", 3.9)


def test_topcons_older_chunks_say_what_the_newer_do(tmp_path):
    files = {"new.fda": exports.fda(VOLUME), "old.fda": exports.fda(VOLUME, older=True)}
    new, old = read_catalogue(write(tmp_path, files)).volumes
    assert (old.eye, old.exam_date) == ("OS", new.exam_date)
    assert old.scans[0].geometry == new.scans[0].geometry


def test_a_real_fda_shows_a_retina(real_data):
    [[pixels]] = pictures(real_data / "exports/cut-down.fda")
    require_kind(Picture(pixels), ImageKind.B_SCAN)
    assert pixels.shape == (650, 512)


def test_one_person_is_one_patient_in_every_format(tmp_path):
    id = f"{NAME}1"
    files = exports.xml_export(VOLUME, "xml/", patient=id) | {
        "a.dcm": dicom(VOLUME, PatientID=id, ImageLaterality="L"),
        "b.dcm": dicom(VOLUME, PatientID=f"{id} ", PatientBirthDate="", StudyDate="20200101"),
        "c.vol": exports.vol(VOLUME, id),
        "d.e2e": e2e([(1, "R", [e2e_image(VOLUME[0])])]),
        "e.fda": exports.fda(VOLUME).replace(NAME.encode() + b"\0", id.encode()),
        "other.dcm": dicom(VOLUME, PatientID="2"),
    }
    patients = [v.patient for v in read_catalogue(write(tmp_path, files), labelled=False).volumes]
    assert patients == ["a.dcm"] * 5 + ["other.dcm", "a.dcm"]
    # With a namesake born on another day, only equal dates join.
    write(tmp_path, {"other.dcm": dicom(VOLUME, PatientID=id, PatientBirthDate="19500102")})
    patients = [v.patient for v in read_catalogue(tmp_path, labelled=False).volumes]
    assert patients == ["a.dcm", "b.dcm", "a.dcm", "a.dcm", "a.dcm", "other.dcm", "a.dcm"]


@pytest.mark.parametrize("name", ["None^None", "Anonymous^Patient", "^^", "XXXX", "ANON001"])
def test_a_placeholder_joins_no_unlabelled_volumes(tmp_path, name):
    files = {
        f"{at}.dcm": dicom(b_scans(seed=at), PatientID="", PatientName=name) for at in range(3)
    }
    catalogue = read_catalogue(write(tmp_path, files))
    assert (len({v.patient for v in catalogue.volumes}), catalogue.patients_known) == (3, False)
