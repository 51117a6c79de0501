"""Decoding the pixels of a DICOM file."""

from typing import Any

import numpy as np
from pydicom import Dataset, uid
from pydicom.encaps import generate_frames
from pydicom.pixels import apply_color_lut, convert_color_space, get_decoder, iter_pixels
from pydicom.pixels.utils import get_expected_length

from foveal.errors import ScanError
from foveal.io.limits import check_frames


def slices_of(dataset: Dataset) -> list[np.ndarray]:
    count, syntax = int(dataset.get("NumberOfFrames") or 1), dataset.file_meta.TransferSyntaxUID
    depth = dataset.SamplesPerPixel * max(1, dataset.BitsAllocated // 8)
    check_frames(count, dataset.Rows, dataset.Columns, depth)
    if not syntax.is_compressed and len(dataset.PixelData) - get_expected_length(dataset) > 1:
        raise ScanError("the DICOM file is damaged: it holds more pixels than its header says")
    slices = _decoded(dataset, syntax, count)
    if len(slices) != count:
        raise ScanError("the DICOM file is damaged: it has not as many frames as it says")
    if dataset.PhotometricInterpretation == "PALETTE COLOR":
        return [apply_color_lut(values, dataset) for values in slices]
    return slices


def _decoded(dataset: Dataset, syntax: uid.UID, count: int) -> list[np.ndarray]:
    is_lossless_jpeg = syntax in (
        uid.JPEGLossless,
        uid.JPEGLosslessSV1,
        *uid.JPEGLSTransferSyntaxes,
    )
    if not is_lossless_jpeg and not get_decoder(syntax).is_available:
        raise ScanError(f"{syntax.name} is not read: save it uncompressed, or as JPEG 2000")
    try:
        if is_lossless_jpeg:
            return _lossless_jpegs(dataset, syntax, count)
        return list(iter_pixels(dataset))
    except RuntimeError:  # no decoder succeeded
        if "ZEISS" in str(dataset.get("Manufacturer")).upper():
            raise ScanError(
                "Zeiss scrambles the pixels of such DICOM files: export the B-scans as images"
            ) from None
        raise ScanError(
            f"its pixels are damaged, or in a variant of {syntax.name} that is not read: "
            "save it uncompressed"
        ) from None


def _lossless_jpegs(dataset: Dataset, syntax: uid.UID, count: int) -> list[np.ndarray]:
    """pydicom's own plug-in for these is under the GPL."""
    import imagecodecs

    is_ls = syntax in uid.JPEGLSTransferSyntaxes
    decode: Any = imagecodecs.jpegls_decode if is_ls else imagecodecs.jpeg8_decode
    shape = dataset.Rows, dataset.Columns, dataset.SamplesPerPixel
    slices = []
    for stream in generate_frames(dataset.PixelData, number_of_frames=count):
        if b"\xff\xd9" not in stream[-4:]:
            raise RuntimeError  # the decoder would make up what is cut off
        # With the room given, a stream that claims another size is refused undecoded.
        room = np.empty(shape, np.uint16 if dataset.BitsStored > 8 else np.uint8).squeeze()
        slices.append(decode(stream, out=room))
    if str(dataset.PhotometricInterpretation).startswith("YBR") and is_ls:
        return [convert_color_space(values, "YBR_FULL", "RGB") for values in slices]
    if dataset.PixelRepresentation:
        sign = 1 << dataset.BitsStored - 1
        return [((values & 2 * sign - 1).astype(np.int32) ^ sign) - sign for values in slices]
    return slices
