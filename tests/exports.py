"""Small files in each format that Foveal reads, written without Foveal's help."""

import gzip
import io
import struct
import tempfile
import zipfile
import zlib
from itertools import product
from pathlib import Path

import h5py
import imagecodecs
import metaimageio
import nibabel
import numpy as np
import openpyxl
import pydicom
import tifffile
from PIL import Image
from pydicom import Dataset, uid
from pydicom.encaps import encapsulate
from scipy.io import savemat

from foveal.datasets.catalogue import read_catalogue
from foveal.io.scans import read_picture
from foveal.oct.phantoms import CLASSES, phantom

NAME = "Canaryname"
BORN = (14_558_805 + 2_433_283) * 64 - 32  # 1 January 1950 in an .e2e, by its Julian day
TICKS = 133_590_384_000_000_000  # noon on 1 May 2024, as a Windows FILETIME


def noise(seed, shape=(40, 50)):
    return np.random.default_rng(zlib.crc32(str(seed).encode())).integers(0, 256, shape, np.uint8)


def b_scans(count=3, seed=0, rows=64, columns=80):
    """Return speckled, wavy bands on a dark ground, each from black to white."""
    random = np.random.default_rng(seed)
    down, across = np.mgrid[:rows, :columns]
    phases = random.uniform(0, 6, (count, 1, 1))
    middle = rows * (0.5 + 0.05 * np.sin(across / columns * 5 + phases))
    band = 20 + 170 * np.exp(-(((down - middle) / rows * 8) ** 2))
    volume = (band * random.gamma(9, 1 / 9, band.shape)).clip(0, 255).astype(np.uint8)
    volume[:, 0, 0], volume[:, rows // 2, columns // 2] = 0, 255
    return volume


def texture(seed, rows=256, columns=320, channels=1):
    """Return a smooth picture like no other seed's."""
    coarse = Image.fromarray(noise(seed, (12, 12, channels)).squeeze())
    return np.asarray(coarse.resize((columns, rows), Image.Resampling.BICUBIC))


def pictures(data, labelled=True):
    """Return each volume's pixels as workers get them."""
    volumes = read_catalogue(data, labelled).volumes
    return [np.stack([read_picture(scan).pixels for scan in volume.scans]) for volume in volumes]


def write(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def _written(save):
    buffer = io.BytesIO()
    save(buffer)
    return buffer.getvalue()


def saved(image, form="PNG", **options):
    image = Image.fromarray(image) if isinstance(image, np.ndarray) else image
    return _written(lambda file: image.save(file, form, **options))


def exif(orientation):
    tags = Image.Exif()
    tags.update({0x0112: orientation, 0x010E: NAME})
    return tags


def pages(volume, **options):
    others = [Image.fromarray(pixels) for pixels in volume[1:]]
    return saved(volume[0], "TIFF", save_all=True, append_images=others, **options)


def tiff(array, photometric="minisblack", **options):
    return _written(lambda file: tifffile.imwrite(file, array, photometric=photometric, **options))


def npy(array):
    return _written(lambda file: np.save(file, array))


def nifti(array, packed=False, kind=nibabel.Nifti1Image):
    image = kind(array, np.eye(4))
    image.header["descrip"] = NAME
    return gzip.compress(image.to_bytes(), mtime=0) if packed else image.to_bytes()


def npz(**arrays):
    return _written(lambda file: np.savez_compressed(file, **arrays))


def mat(**arrays):
    return _written(lambda file: savemat(file, arrays, do_compression=True))


def mat_73(**arrays):
    def save(file):
        with h5py.File(file, "w", userblock_size=512) as content:
            content.update({name: array.T for name, array in arrays.items()})
        file.seek(0)
        file.write(b"MATLAB 7.3 MAT-file")

    return _written(save)


def metaimage(volume, name, **fields):
    """Return the one or two files that an independent writer makes."""
    with tempfile.TemporaryDirectory() as folder:
        metaimageio.write(Path(folder, name), volume, **fields)
        return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def zipped(files):
    def save(file):
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)

    return _written(save)


def workbook(rows, formats=()):
    """`formats` gives the number format of some cells, such as ("C2", "000")."""
    book = openpyxl.Workbook()
    book.active.append(["Notes on the study"])
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    for cell, form in formats:
        sheet[cell].number_format = form
    return _written(book.save)


def group(name, **values):
    """Return one frame's functional groups."""
    groups, item = Dataset(), Dataset()
    item.update(values)
    setattr(groups, name, [item])
    return groups


ENCODERS = {
    uid.JPEG2000Lossless: lambda pixels: saved(pixels, "JPEG2000", no_jp2=True),
    uid.JPEGLSLossless: imagecodecs.jpegls_encode,
    uid.JPEGLosslessSV1: imagecodecs.ljpeg_encode,
}


def dicom(
    frames, kind=uid.OphthalmicTomographyImageStorage, jpeg_2000=False, syntax=None, **values
):
    dataset = Dataset()
    dataset.file_meta = pydicom.dataset.FileMetaDataset()
    dataset.SOPClassUID, dataset.SOPInstanceUID = kind, "1.2.3"
    dataset.PatientName, dataset.PatientID, dataset.PatientBirthDate = NAME, NAME, "19500101"
    dataset.StudyInstanceUID, dataset.SeriesInstanceUID = "1.2.4", "1.2.5"
    dataset.file_meta.TransferSyntaxUID = uid.ExplicitVRLittleEndian
    if frames is not None:
        colours = values.pop("colours", "RGB" if frames.ndim == 4 else "MONOCHROME2")
        bits = values.pop("bits", frames.itemsize * 8)
        pixels = frames if len(frames) > 1 else frames[0]
        dataset.set_pixel_data(pixels, colours, bits, generate_instance_uid=False)
    if syntax := uid.JPEG2000Lossless if jpeg_2000 else syntax:
        dataset.PixelData = encapsulate([ENCODERS[syntax](pixels) for pixels in frames])
        dataset["PixelData"].VR = "OB"
        dataset.file_meta.TransferSyntaxUID = syntax
    dataset.update(values)
    return _written(lambda file: dataset.save_as(file, enforce_file_format=True))


def reflectance(volume):
    """Undo the viewer's mapping to gray."""
    return (np.exp(volume / 255 * 8.285 - 8.3) - 2.44e-4).astype("<f4")


def vol(volume, patient=NAME, eye="OD"):
    count, rows, columns = volume.shape
    header = bytearray(2048)
    struct.pack_into(
        "<12s3i3d2i", header, 0, b"HSF-OCT-103", columns, count, rows, 0.01, 0.1, 0.0039, 8, 8
    )
    struct.pack_into("<4sQ2i", header, 84, eye.encode(), TICKS, 3, 256)
    struct.pack_into("<21s3xd", header, 140, patient.encode("latin-1"), 18_264)  # 1 January 1950
    preamble = struct.pack("<12si32x2i200x", b"HSF-BS-103", 256, 0, 256)
    return bytes(header) + bytes(64) + b"".join(preamble + s.tobytes() for s in reflectance(volume))


def e2e_image(pixels):
    mantissa, exponent = np.frexp(reflectance(pixels).astype(float))
    codes = ((exponent + 62) << 10) + np.rint((2 * mantissa - 1) * 1024).astype(int)
    return (
        struct.pack("<5I", 2 * pixels.size, 0x02200201, pixels.size, *pixels.shape)
        + codes.astype("<u2").tobytes()
    )


def e2e(series, odd=()):
    """`series` holds (patient number, eye, image records). Slices are stored last first.

    Each of `odd` is one more record, as (ids, subkind, kind, content or None for a lost one).
    """
    records = []
    for number, (patient, eye, images) in enumerate(series):
        person = struct.pack(
            "<31s66sIc25s", b"M\xfcller", NAME.encode(), BORN, b"F", f"{NAME}{patient}".encode()
        )
        ids = (patient, 1, number)
        records += [((patient, -1, -1, -1), 0, 9, person)]
        records += [((*ids, -1), 0, 11, bytes(14) + eye.encode() + bytes(12))]
        for at, image in enumerate(images):
            rows, columns = struct.unpack_from("<2I", image, 12)
            size, ends = (rows, columns), (-10, at, 10, at)
            fields = *size, *ends, 0.0039, columns, len(images), at, 3, TICKS
            records += [((*ids, 2 * at), 0, 10004, struct.pack("<4x2I4f8xf20x4I12xQ332x", *fields))]
        records += [
            ((*ids, -1), 0, 0x40000000, struct.pack("<5I1600x", 1600, 0x02010201, 1600, 40, 40))
        ]
        slices = [((*ids, 2 * at), 1, 0x40000000, image) for at, image in enumerate(images)]
        records += slices[::-1]
    content, before = bytearray(struct.pack("<36s52x", b"CMDb")), 0
    for listed in (records[:2], [*records[2:], *odd]):
        directory = len(content)
        content += struct.pack("<36s3I4x", b"MDbDir", len(listed), directory, before)
        content += bytes(44 * len(listed))
        for at, (ids, subkind, kind, data) in enumerate(listed):
            own = directory + 52 + 44 * at
            place, size = (10**9, 999) if data is None else (len(content), len(data))
            struct.pack_into("<3I4x4iH2xI4x", content, own, own, place, size, *ids, subkind, kind)
            if data is None:
                continue
            fields = b"MDbData", len(data), *ids, subkind, kind
            content += struct.pack("<24sI4x4iH2xI4x", *fields) + data
        before = directory
    struct.pack_into("<36s3I4x", content, 36, b"MDbMDir", 512, before, 0)
    return bytes(content)


def fda(volume, older=False):
    count, rows, columns = volume.shape
    streams = [saved(pixels, "JPEG2000", no_jp2=True) for pixels in volume]
    scans = b"".join(struct.pack("<I", len(stream)) + stream for stream in streams)
    chunks = {
        b"@PATIENT_INFO_02": struct.pack("<105s3H504x", NAME.encode(), 1950, 1, 1),
        b"@CAPTURE_INFO_02": struct.pack("<B105x3H6x", 1, 2024, 5, 1),
        b"@IMG_JPEG": struct.pack("<B8x3I4x", 2, columns, rows, count) + scans,
        b"@PARAM_SCAN_04": struct.pack("<12x3d25x", columns / 100, count / 10, 2.6),
    }
    if older:
        del chunks[b"@CAPTURE_INFO_02"], chunks[b"@PARAM_SCAN_04"]
        chunks[b"@CAPTURE_INFO"] = struct.pack("<B6H", 1, 2024, 5, 1, 12, 0, 0)
        chunks[b"@PARAM_SCAN_02"] = struct.pack("<21x3d", columns / 100, count / 10, 2.6)
    packed = (bytes([len(k)]) + k + struct.pack("<I", len(v)) + v for k, v in chunks.items())
    return b"FOCTFDA" + bytes(8) + b"".join(packed) + b"\0"


def xml_export(volume, folder="", patient=1, eye="R"):
    """Return an export's files. Their names sort against the order of the slices."""
    files = {f"{folder}A{patient}{eye}.tif": saved(noise(patient, (64, 64)), "TIFF")}
    for at, pixels in enumerate(volume):
        name = f"{folder}F{patient}{eye}{999 - at}.tif"
        files[name] = saved(Image.fromarray(pixels).convert("RGB"), "TIFF", compression="tiff_lzw")
    images = "".join(
        f"<Image><Laterality>{eye}</Laterality>"
        f"<ImageType><Type>{'OCT' if at else 'LOCALIZER'}</Type></ImageType>"
        "<OphthalmicAcquisitionContext><ScaleY>0.0039</ScaleY><ScaleX>0.01</ScaleX>"
        f"<Start><Coord><X>0</X><Y>{at / 10}</Y></Coord></Start>"
        f"<End><Coord><X>1</X><Y>{at / 10}</Y></Coord></End></OphthalmicAcquisitionContext>"
        f"<ImageData><ExamURL>file:///C:\\Export\\{name.removeprefix(folder)}</ExamURL>"
        "</ImageData></Image>"
        for at, name in enumerate(files)
    )
    text = (
        f"<HEDX><BODY><Patient><ID>{patient}</ID><LastName>{NAME} M\xfcller</LastName>"
        "<Birthdate><Date><Year>1950</Year><Month>1</Month><Day>1</Day></Date></Birthdate>"
        f"<Study><Series><Laterality>{eye}</Laterality>{images}</Series></Study></Patient></BODY></HEDX>"
    )
    return files | {f"{folder}E{patient}{eye}.xml": text.encode("cp1252")}


def viewer_export(scan, side, footer, turned=0, width=None):
    rows = len(scan)
    fundus = np.dstack([60 + texture(1, rows, width or rows) // 3] * 3)
    fundus[rows // 4 : -rows // 4 : 12] = 0, 255, 0
    fundus = np.asarray(Image.fromarray(fundus).rotate(turned, translate=(-4 * turned, 0)))
    marked = np.dstack([scan] * 3)
    marked[-30:-6, 8:10] = marked[-8:-6, 8:25] = 255
    marked[-25:-10, -25:-10] = 40, 90, 230
    export = np.hstack([fundus, marked][::side])
    strip = np.zeros((footer, export.shape[1], 3), np.uint8)
    strip[10:18, 5:120:2] = 255
    return np.vstack([export, strip])


def write_stacks(folder, patients=4, slices=2):
    """Write phantoms as DICOM volumes: enough bytes that a submitter leaves them to workers."""
    for number, (label, patient) in enumerate(product(CLASSES, range(patients))):
        volume = np.stack([phantom(label, number * slices + at) for at in range(slices)])
        content = dicom(volume.astype(np.uint16) << 8, PatientID=f"{NAME}{number}")
        write(folder, {f"{label}/{patient}.dcm": content})
    return folder
