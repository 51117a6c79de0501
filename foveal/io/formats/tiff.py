"""TIFF: one image, or a volume with a page for each slice."""

import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import prod
from typing import Any, BinaryIO

import numpy as np
import tifffile
from PIL import ExifTags, Image

from foveal.errors import ScanError
from foveal.io.formats import read_exactly
from foveal.io.formats.raster import values_of
from foveal.io.formats.stacks import are_colours
from foveal.io.frames import Frame, frames_of, spacings
from foveal.io.geometry import UNKNOWN, Geometry
from foveal.io.jpeg import upright
from foveal.io.limits import MAX_FRAMES, check_frames

logging.getLogger("tifffile").disabled = True  # it quotes tags, which may name the patient

_BUILT_IN = (
    tifffile.COMPRESSION.NONE,
    tifffile.COMPRESSION.ADOBE_DEFLATE,
    tifffile.COMPRESSION.DEFLATE,
    tifffile.COMPRESSION.LZMA,
)
_INCOMPLETE = "the TIFF file is truncated or damaged: its later pages are missing"
_OME_SIZE = re.compile(r'\bSize([CZT])="(\d{1,9})"')
_MILLIMETRES = {"mm": 1} | dict.fromkeys(("micron", "microns", "um", "µm", r"\u00B5m"), 0.001)


def read(file: BinaryIO) -> Iterator[Frame]:
    with tifffile.TiffFile(file, name="scan", is_ome=False, is_scanimage=False) as tiff:
        pages = _pages(tiff, file)
        geometry, stated = _geometry(tiff, pages[0]), _stated_slices(tiff, pages[0])
        if stated > len(pages) == 1:
            slices = [(pages[0], values) for values in _after_one_page(tiff, file, stated)]
        elif stated > len(pages):
            raise ScanError(_INCOMPLETE)
        else:
            slices = [(page, part) for page, values in _decoded(pages, file) for part in values]
    frames = frames_of([values for _, values in slices], geometry=geometry)
    for (page, _), frame in zip(slices, frames, strict=True):
        # Pillow has turned the shallower ones already.
        is_left = page.bitspersample > 8 or len(slices) == stated > len(pages)
        is_negative = is_left and page.photometric == tifffile.PHOTOMETRIC.MINISWHITE
        yield replace(frame, is_negative=is_negative)


def _stated_slices(tiff: tifffile.TiffFile, page: Any) -> int:
    """Return how many slices ImageJ, OME or tifffile says that there are. Nothing else may vary."""
    if imagej := tiff.imagej_metadata:
        sizes = {"channels": imagej.get("channels", 1), "volumes": 1}
        if imagej.get("slices", 1) > 1:
            sizes["volumes"] = imagej.get("frames", 1)
        count = imagej.get("images", 1)
    elif page.is_ome:
        ome = {axis: int(size) for axis, size in _OME_SIZE.findall(page.description)}
        sizes = {"channels": ome.get("C", 1) // page.samplesperpixel}
        sizes["volumes"], count = ome.get("T", 1) if ome.get("Z", 1) > 1 else 1, 1
    elif page.shaped_description:
        layout = tifffile.tifffile.shaped_description_metadata(page.shaped_description)
        above = [size for size in layout["shape"][: -len(page.shape)] if size > 1]
        sizes = {"channels or volumes": min(above) if len(above) > 1 else 1}
        count = prod(above)
    else:
        return 1
    for what, size in sizes.items():
        if size > 1:
            raise ScanError(f"the TIFF file is a hyperstack of {size} {what}: save one a file")
    return int(count)


def _after_one_page(tiff: tifffile.TiffFile, file: BinaryIO, count: int) -> np.ndarray:
    """ImageJ may describe only the first slice, which the others then follow."""
    page: Any = tiff.pages[0]
    check_frames(count, page.imagelength, page.imagewidth, page.nbytes // prod(page.shape[:2]))
    if not page.is_final:
        raise ScanError(_INCOMPLETE)
    content = read_exactly(file, page.dataoffsets[0], count * page.nbytes)
    return np.frombuffer(content, page.dtype.newbyteorder(tiff.byteorder)).reshape(-1, *page.shape)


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
        raise ScanError(_INCOMPLETE)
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
