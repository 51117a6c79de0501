"""TIFF: one image, or a volume with a page for each slice."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, BinaryIO

import numpy as np
import tifffile
from PIL import ExifTags, Image

from foveal.errors import ScanError
from foveal.io.formats import read_exactly
from foveal.io.formats.raster import values_of
from foveal.io.formats.stacks import are_colours
from foveal.io.frames import Frame, spacings
from foveal.io.geometry import UNKNOWN, Geometry
from foveal.io.intensity import eight_bits, plain
from foveal.io.jpeg import upright
from foveal.io.limits import MAX_FRAMES, check_frames

logging.getLogger("tifffile").disabled = True  # it quotes tags, which may name the patient

_BUILT_IN = (
    tifffile.COMPRESSION.NONE,
    tifffile.COMPRESSION.ADOBE_DEFLATE,
    tifffile.COMPRESSION.DEFLATE,
    tifffile.COMPRESSION.LZMA,
)
_MILLIMETRES = {"mm": 1} | dict.fromkeys(("micron", "microns", "um", "µm", r"\u00B5m"), 0.001)


def read(file: BinaryIO) -> Iterator[Frame]:
    with tifffile.TiffFile(file, name="scan", is_ome=False, is_scanimage=False) as tiff:
        pages = _pages(tiff, file)
        geometry = _geometry(tiff, pages[0])
        slices = [(page, plain(part)) for page, values in _decoded(pages, file) for part in values]
    scaled = eight_bits([values for _, values in slices])
    for number, ((page, _), pixels) in enumerate(zip(slices, scaled, strict=True), start=1):
        if page.photometric == tifffile.PHOTOMETRIC.MINISWHITE and page.bitspersample > 8:
            pixels = 255 - pixels  # Pillow has done so for the shallower ones
        yield Frame(pixels, number=number if len(slices) > 1 else None, geometry=geometry)


def _geometry(tiff: tifffile.TiffFile, page: Any) -> Geometry:
    """Only ImageJ's calibration counts: any other TIFF's resolution is for a printer."""
    calibration = tiff.imagej_metadata or {}
    if not (unit := _MILLIMETRES.get(calibration.get("unit", ""))):
        return UNKNOWN
    lateral, depth = (unit / pixels if pixels else 0 for pixels in page.resolution)
    between = unit * float(calibration.get("spacing", 0))
    return replace(spacings(depth, lateral, between), converted=True)


def _pages(tiff: tifffile.TiffFile, file: BinaryIO) -> list[Any]:
    """Return the pages that are no thumbnails, once they are known to be whole and in bounds."""
    pages: list[Any] = list(islice(tiff.pages, MAX_FRAMES + 1))
    for page in pages:
        if not page.is_reduced:
            depth = page.samplesperpixel * page.imagedepth * max(1, page.bitspersample // 8)
            check_frames(len(pages), page.imagelength, page.imagewidth, depth)
            check_frames(1, page.tilelength or page.imagelength, page.tilewidth or page.imagewidth)
        for start, size in zip(page.dataoffsets, page.databytecounts, strict=True):
            read_exactly(file, start + size, 0)
    # tifffile stops without an error where the chain of pages breaks.
    if any(read_exactly(file, tiff.pages.next_page_offset or 0, tiff.tiff.offsetsize)):
        raise ScanError("the TIFF file is truncated or damaged: its later pages are missing")
    if all(page.is_reduced for page in pages):
        raise ScanError("the TIFF file holds no image")
    return [page for page in pages if not page.is_reduced]


def _decoded(pages: list[Any], file: BinaryIO) -> Iterator[tuple[Any, list[np.ndarray]]]:
    """Pillow has the common codecs, and tifffile the deep samples."""
    image = None
    for page in pages:
        samples, is_deep = page.samplesperpixel, page.bitspersample > 8
        in_planes = samples > 1 and page.planarconfig == tifffile.PLANARCONFIG.SEPARATE
        if (is_deep or in_planes) and page.compression in _BUILT_IN and page.predictor < 3:
            values = np.moveaxis(page.asarray(), 0, -1) if in_planes else page.asarray()
            values = upright(values, page.tags.valueof(ExifTags.Base.Orientation, 1))
        elif is_deep and (samples > 1 or page.bitspersample > 32):
            raise ScanError(
                f"a TIFF with {samples} channels of {page.bitspersample} bits is read only if it "
                "is uncompressed or deflated: save it so"
            )
        else:
            image = image or Image.open(file, formats=["TIFF"])
            image.seek(page.index)
            check_frames(1, image.height, image.width)
            values = values_of(image)
        if values.ndim != 2 + (samples > 1) and values.dtype != np.uint8:
            raise ScanError("the TIFF file holds a volume in one page: save a page for each slice")
        # An array of three or four slices is written as the planes of one colour image.
        as_slices = in_planes and len(pages) == 1 and not are_colours(values)
        yield page, list(np.moveaxis(values, -1, 0)) if as_slices else [values]
