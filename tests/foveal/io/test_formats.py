import io

import nibabel
import numpy as np
import pydicom
import pytest
from PIL import Image
from pydicom import uid

from foveal.datasets.catalogue import read_catalogue
from foveal.errors import InputError
from foveal.io.images import read_scan
from foveal.io.scans import read_picture
from tests import exports
from tests.exports import NAME, b_scans, dicom, e2e, e2e_image, group, pictures, saved, write

VOLUME = b_scans(11)


def in_any_order(volume, keyword):
    order = np.random.default_rng(0).permutation(len(volume)).tolist()
    if keyword == "ImagePositionPatient":
        groups = [group("PlanePositionSequence", **{keyword: [0, 1, at / 8]}) for at in order]
    else:
        groups = [group("FrameContentSequence", **{keyword: at + 1}) for at in order]
    return dicom(volume[order], PerFrameFunctionalGroupsSequence=groups)


def as_pngs(volume):
    return {f"slice {at + 1}.PNG": saved(pixels) for at, pixels in enumerate(volume)}


def as_series(volume, name):
    return {
        name.format(999 - at): dicom(volume[at : at + 1], InstanceNumber=at + 1)
        for at in range(len(volume))
    }


def run_length_coded(volume):
    dataset, buffer = pydicom.dcmread(io.BytesIO(dicom(volume))), io.BytesIO()
    dataset.compress(uid.RLELossless)
    dataset.save_as(buffer)
    return buffer.getvalue()


def as_lone_series(volume):
    *images, (_, xml) = exports.xml_export(volume).items()
    series = xml[xml.index(b"<Series>") : xml.index(b"</Study>")]
    return {f"OCT [{name}].tif": content for name, content in images} | {"s.xml": series}


def wide(volume):
    return volume.astype(np.uint16)


FORMS = {
    "PNG files": as_pngs,
    "TIFF pages": lambda v: {"v.tif": exports.pages(v, compression="tiff_lzw")},
    "TIFF, 12 bits": lambda v: {"v.TIFF": exports.tiff(wide(v) * 16)},
    "TIFF, float": lambda v: {"v.jpg": exports.tiff(v / 255, compression="zlib")},
    "TIFF, RGB": lambda v: {"v.tif": exports.tiff(np.stack([v] * 3, -1), "rgb", bigtiff=True)},
    "NumPy": lambda v: {"v.npy": exports.npy(v)},
    "NumPy, slices last": lambda v: {"v.npy": exports.npy(np.moveaxis(v, 0, -1) / 255)},
    "NumPy, a channel": lambda v: {"v.npy": exports.npy(np.asfortranarray(v[..., None]))},
    "ImageJ, one page": lambda v: {
        "v.tif": exports.tiff(v, imagej=True, truncate=True, metadata={"axes": "ZYX"})
    },
    "PNG files, 16 bits": lambda v: as_pngs(wide(v) * 257),
    ".npz": lambda v: {"v.npz": exports.npz(scan=v, spacing=np.ones(3))},
    "MATLAB": lambda v: {"v.mat": exports.mat(images=np.moveaxis(v, 0, -1) * 1.0, fluid=v.T)},
    "MATLAB 7.3": lambda v: {"v.mat": exports.mat_73(cube=np.moveaxis(v, 0, -1))},
    "MetaImage": lambda v: exports.metaimage(v, "v.mha", CompressedData=True),
    "MetaImage, two files": lambda v: exports.metaimage(wide(v) * 256, "v.mhd"),
    "NIfTI": lambda v: {"v.nii.gz": exports.nifti(v.T, packed=True)},
    "NIfTI, slices first": lambda v: {"v.nii": exports.nifti(wide(v) * 257)},
    "NIfTI-2, rows first": lambda v: {
        "v.nii": exports.nifti(np.moveaxis(v, 0, -1), kind=nibabel.Nifti2Image)
    },
    "DICOM": lambda v: {"IM1": dicom(v)},
    "DICOM, JPEG 2000": lambda v: {"1.2.840.5": dicom(wide(v) * 16, bits=12, jpeg_2000=True)},
    "DICOM, JPEG-LS": lambda v: {"v.dcm": dicom(wide(v) * 16, bits=12, syntax=uid.JPEGLSLossless)},
    "DICOM, JPEG Lossless": lambda v: {"v.dcm": dicom(v, syntax=uid.JPEGLosslessSV1)},
    "DICOM, RLE": lambda v: {"v.dcm": run_length_coded(v)},
    "DICOM, inverted": lambda v: {"v.dcm": dicom(4095 - wide(v) * 16, colours="MONOCHROME1")},
    "DICOM, by stack": lambda v: {"v.dcm": in_any_order(v, "InStackPositionNumber")},
    "DICOM, by index": lambda v: {"v.dcm": in_any_order(v, "DimensionIndexValues")},
    "DICOM, by place": lambda v: {"v.dcm": in_any_order(v, "ImagePositionPatient")},
    "DICOM, bare": lambda v: {"v.dcm": dicom(v)[dicom(v).index(b"\x08\0\x16\0") :]},
    "DICOM series": lambda v: as_series(v, "IM{}"),
    "DICOMDIR": lambda v: as_series(v, "DICOM/PA1/ST1/SE1/IM{}") | {"DICOMDIR": b""},
    "Heidelberg XML": exports.xml_export,
    "Heidelberg XML of one series": as_lone_series,
    "Heidelberg .vol": lambda v: {"v.vol": exports.vol(v, patient="M\xfcller")},
    "Heidelberg .e2e": lambda v: {"v.E2E": e2e([(1, "R", list(map(e2e_image, v)))])},
    "Topcon .fda": lambda v: {"v.fda": exports.fda(v)},
    "Topcon .fda, with a tail": lambda v: {"v.fda": exports.fda(v)[:-1] + b"\xff more"},
}


def assert_reads_as(volume, files, folder):
    files = {f"data/AMD/\xf6ga 1/{name}": content for name, content in files.items()}
    write(folder, files | {"data.zip": exports.zipped(files)})
    for data in ("data", "data.zip"):
        [found] = read_catalogue(folder / data).volumes
        assert found.label == "AMD"
        assert np.array_equal([read_picture(scan).pixels for scan in found.scans], volume)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_volume(tmp_path, form):
    assert_reads_as(VOLUME, FORMS[form](VOLUME), tmp_path)


@pytest.fixture(scope="module")
def real_volume(real_data):
    return pictures(real_data / "volumes/AMD/amd1")[0][::8]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_real_volume(tmp_path, real_volume, form):
    assert_reads_as(real_volume, FORMS[form](real_volume), tmp_path)


@pytest.mark.parametrize("count", [3, 4])
def test_three_or_four_slices_are_no_colours(tmp_path, count):
    volume = VOLUME[:count]
    files = {
        "pages.tif": exports.pages(volume),
        "planes.tif": exports.tiff(volume, "rgb", planarconfig="separate"),
        "first.npy": exports.npy(volume),
        "last.npy": exports.npy(np.moveaxis(volume, 0, -1)),
        "last.nii": exports.nifti(volume.T),
    }
    assert np.array_equal(pictures(write(tmp_path, files)), [volume] * len(files))


def test_a_dense_volume_keeps_its_usual_axes(tmp_path):
    volume = b_scans(90)
    write(tmp_path, {"v.npy": exports.npy(volume), "v.nii": exports.nifti(volume.T)})
    assert np.array_equal(pictures(tmp_path), [volume] * 2)


def test_a_photograph_keeps_its_colours(tmp_path):
    photograph = (VOLUME[0, ..., None] * [1, 0.6, 0.3]).astype(np.uint8)
    files = {
        "a.dcm": dicom(photograph[None], uid.OphthalmicPhotography8BitImageStorage),
        "a.npy": exports.npy(photograph),
        "a.tif": exports.tiff(np.moveaxis(photograph, -1, 0), "rgb", planarconfig="separate"),
    }
    assert np.array_equal(pictures(write(tmp_path, files)), [[photograph]] * 3)


def test_a_dicom_photograph_in_jpeg(tmp_path):
    content, buffer = saved(exports.texture(0, 64, 80, 3), "JPEG"), io.BytesIO()
    expected = np.asarray(Image.open(io.BytesIO(content)))
    dataset = pydicom.dcmread(io.BytesIO(dicom(expected[None])))
    dataset.PixelData = pydicom.encaps.encapsulate([content])
    dataset["PixelData"].VR = "OB"
    dataset.PhotometricInterpretation = "YBR_FULL_422"
    dataset.file_meta.TransferSyntaxUID = uid.JPEGBaseline8Bit
    dataset.save_as(buffer)
    [[pixels]] = pictures(write(tmp_path, {"a.dcm": buffer.getvalue()}))
    assert np.abs(pixels.astype(int) - expected).max() <= 1


def test_dicom_series_eyes_and_patients_are_kept_apart(tmp_path):
    places = [("1.5", "R", "a"), ("1.5", "L", "a"), ("1.6", "R", "a"), ("1.7", "R", "b")]
    files = {
        f"IM{number}{at}": dicom(
            VOLUME[[2 * at + number]],
            SeriesInstanceUID=series,
            ImageLaterality=side,
            PatientID=patient,
            InstanceNumber=number,
        )
        for at, (series, side, patient) in enumerate(places)
        for number in range(2)
    }
    files["fundus"] = dicom(VOLUME[:1], uid.OphthalmicPhotography8BitImageStorage)
    files["report"] = dicom(None, uid.EncapsulatedPDFStorage)
    catalogue = read_catalogue(write(tmp_path, files))
    assert np.array_equal(pictures(tmp_path), VOLUME[:8].reshape(4, 2, 64, 80))
    assert [volume.eye for volume in catalogue.volumes] == ["OD", "OS", "OD", "OD"]
    assert [volume.patient for volume in catalogue.volumes] == ["IM00"] * 3 + ["IM03"]
    assert catalogue.patients_known
    assert dict(catalogue.skipped) == {
        "fundus": "a fundus image that goes with B-scans",
        "report": "DICOM of another kind: Encapsulated PDF Storage",
    }


def test_anonymised_exports_in_one_folder_are_one_patients(tmp_path):
    places = [("AMD/a/", "R"), ("AMD/a/", "L"), ("DME/b/", "R")]
    for folder, side in places:
        write(tmp_path, exports.xml_export(VOLUME[:1], folder, eye=side))
    catalogue = read_catalogue(tmp_path)
    assert [volume.patient for volume in catalogue.volumes] == ["AMD/a", "AMD/a", "DME/b"]
    assert not catalogue.patients_known


def test_every_series_of_an_e2e_file_is_a_volume(tmp_path):
    records = list(map(e2e_image, VOLUME))
    series = [(1, "R", records[:2]), (1, "L", records[2:4]), (2, "R", records[4:6])]
    volumes = read_catalogue(write(tmp_path, {"v.e2e": e2e(series)})).volumes
    assert np.array_equal(pictures(tmp_path), VOLUME[:6].reshape(3, 2, 64, 80))
    assert [(v.name, v.patient[-1], v.eye) for v in volumes] == [
        ("v.e2e series 1", "1", "OD"),
        ("v.e2e series 2", "1", "OS"),
        ("v.e2e series 3", "3", "OD"),
    ]
    assert volumes[2].scans[0].name == f"{tmp_path}/v.e2e#5"


def test_a_vol_file_is_read_as_eyepy_reads_it(real_data):
    from eyepy.core.utils import from_vol_intensity
    from eyepy.io.he.vol_reader import vol_format

    for name in ("line.vol", "circle.vol"):
        parsed = vol_format.parse((real_data / "exports" / name).read_bytes())
        [[scan]] = (v.scans for v in read_catalogue(real_data / "exports" / name).volumes)
        picture, expected = read_picture(scan), from_vol_intensity(parsed.bscans[0].data.copy())
        assert np.abs(picture.pixels.astype(int) - expected).max() <= 1
        assert picture.geometry.depth_um == pytest.approx(parsed.scale_y * 1000, abs=1e-3)


def test_a_cut_down_e2e_is_refused_and_its_record_shows_a_retina(real_data, tmp_path):
    path = real_data / "exports/cut-down.E2E"
    with pytest.raises(InputError, match=r"cut-down\.E2E.*truncated"):
        read_catalogue(path)
    record = path.read_bytes().rpartition(b"MDbData")[2][53:]
    pixels = read_scan(write(tmp_path, {"v.e2e": e2e([(1, "L", [record])])}) / "v.e2e")
    assert pixels.shape == (496, 512)
    assert pixels.mean(axis=1).max() > 5 * np.median(pixels.mean(axis=1))


def test_several_exports_in_one_folder(tmp_path):
    files = exports.xml_export(VOLUME[:2]) | exports.xml_export(VOLUME[2:4], patient=2, eye="L")
    files["stray.png"] = saved(VOLUME[0])
    del files["F2L998.tif"]
    catalogue = read_catalogue(write(tmp_path, files))
    first, second = catalogue.volumes
    assert [(v.name, v.patient, v.eye) for v in catalogue.volumes] == [
        ("E1R.xml", "E1R.xml", "OD"),
        ("E2L.xml", "E2L.xml", "OS"),
    ]
    assert read_picture(first.scans[0]).geometry.depth_um == 3.9
    assert second.scans[1].problem == "the export's XML lists it, but it is missing"
    assert {name for name, _ in catalogue.skipped} == {"A1R.tif", "A2L.tif", "stray.png"}
    assert np.array_equal(pictures(tmp_path / "E1R.xml"), [VOLUME[:2]])


@pytest.mark.parametrize("reference", ["../secret.tif", "..%5Csecret.tif", "{}/secret.tif"])
def test_an_xml_reference_stays_in_its_folder(tmp_path, reference):
    files = exports.xml_export(VOLUME[:2], "data/")
    files["data/E1R.xml"] = files["data/E1R.xml"].replace(
        b"C:\\Export\\F1R999.tif", reference.format(tmp_path).encode()
    )
    write(tmp_path, files | {"secret.tif": saved(VOLUME[5], "TIFF")})
    [volume] = read_catalogue(tmp_path / "data").volumes
    assert [bool(scan.problem) for scan in volume.scans] == [True, False]


def test_an_xml_entity_is_not_expanded(tmp_path):
    files = exports.xml_export(VOLUME[:2])
    files["E1R.xml"] = b'<!DOCTYPE a [<!ENTITY b "c">]>' + files["E1R.xml"]
    with pytest.raises(InputError, match=r"E1R\.xml: the Heidelberg XML file is damaged"):
        read_catalogue(write(tmp_path, files))


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("footer", [0, 50])
@pytest.mark.parametrize("form", ["PNG", "JPEG"])
def test_a_viewers_panel_footer_and_marks_are_cut(tmp_path, side, footer, form):
    [scan] = b_scans(1, rows=248, columns=300)
    content = saved(exports.viewer_export(scan, side, footer), form, quality=97)
    [[pixels]] = pictures(write(tmp_path, {"export.png": content}))
    assert pixels.shape == scan.shape
    assert np.abs(pixels[:-35].astype(int) - scan[:-35]).mean() <= (form == "JPEG") * 2
    assert pixels[-35:].max() < 70


def test_a_b_scan_with_a_step_in_brightness_is_left_whole(tmp_path):
    [scan] = b_scans(1, rows=248, columns=600)
    scan[:, :248] = scan[:, :248].clip(60)
    assert np.array_equal(pictures(write(tmp_path, {"a.png": saved(scan)})), [[scan]])


@pytest.mark.parametrize("name", ["with-localizer", "with-slanted-localizer"])
def test_real_viewer_exports_lose_their_panel(real_data, name):
    folder = real_data / "exports" / name
    for path, [pixels] in zip(sorted(folder.iterdir()), pictures(folder), strict=True):
        whole = np.asarray(Image.open(io.BytesIO(path.read_bytes())))
        assert np.array_equal(pixels[:400], whole[:400, 496:])
        assert pixels[-80:, :80].max() < 200 < whole[-80:, 496:576].max()


def test_real_exports_are_read_in_the_order_of_their_xml(real_data):
    catalogue = read_catalogue(real_data / "volumes")
    assert [len(volume.scans) for volume in catalogue.volumes] == [49, 49]
    for volume in catalogue.volumes:
        xml = next(volume.scans[0].path.parent.glob("*.xml")).read_text()
        places = [xml.index(f"\\{scan.path.name}") for scan in volume.scans]
        assert places == sorted(places)
    assert NAME not in repr(catalogue)
