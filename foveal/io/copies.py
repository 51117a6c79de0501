"""A picture as the store keeps it: its pixels, and nothing of its file's header.

A copy is a mark, a line of JSON with the part of the geometry that changes a class, and then a bare
JPEG or an array. The rest of the geometry is in `scans`, so equal pictures share one copy.

A copy without the mark is an image file that is read as gray: an upright gray JPEG, or any input
of version 0.1.
"""

import io
import json
from dataclasses import replace

import numpy as np
from PIL import Image

from foveal.errors import ScanError
from foveal.io.arrays import arrays_from_bytes, arrays_to_bytes
from foveal.io.fingerprint import fingerprint
from foveal.io.geometry import Box, Geometry
from foveal.io.intensity import plain
from foveal.io.jpeg import Jpeg, decode_jpeg
from foveal.io.limits import check_frames
from foveal.io.picture import Picture
from foveal.io.viewer import cut_b_scan, find_b_scan, may_have_panel

_MARK = b"foveal"
_PHOTOGRAPH_SIDE, _BOX_SIDE = 1000, 512  # the least to which a short side in colour is reduced


def make_copy(
    image: np.ndarray | Jpeg, box: Box | None, geometry: Geometry
) -> tuple[bytes, str | None, Geometry]:
    """Copy what `box` holds, else a viewer's B-scan, else the whole image.

    The B-scan is looked for, unless `geometry` has a crop that says where it is.
    Returns the copy, its fingerprint, and `geometry` with the way back to the file's pixels.
    """
    file_shape, scale, crop = (image.shape[0], image.shape[1]), 1, box
    notes: dict[str, object] = {"cropped": bool(box), "depth_spacing": geometry.device_depth_um}
    if box:
        image, scale = _boxed(image, box)
    elif found := _without_panel(image, None if geometry.boxed else geometry.crop):
        image, crop = found
    elif isinstance(image, Jpeg):
        scale = _reduction(image.preview, min(image.shape), _PHOTOGRAPH_SIDE)
    else:
        image, scale = _reduced(image, _PHOTOGRAPH_SIDE)
    geometry = replace(geometry, file_shape=file_shape, crop=crop, boxed=bool(box), scale=scale)
    if not isinstance(image, Jpeg):
        return _marked(arrays_to_bytes({"pixels": image}), notes), fingerprint(image), geometry
    content = image.content
    if not image.is_gray or image.orientation != 1 or any(notes.values()):
        decoding = {"orientation": image.orientation, "reduction": scale}
        content = _marked(content, notes | {"jpeg": decoding})
    return content, _jpeg_fingerprint(image), geometry


def picture_of(content: bytes, geometry: Geometry | None) -> Picture:
    """Return the picture in a copy. Without a `geometry`, it gets the little that the copy says."""
    notes = {}
    try:
        if content.startswith(_MARK):
            line, _, body = content.partition(b"\n")
            notes = json.loads(line.removeprefix(_MARK))
            jpeg = notes.get("jpeg")
            pixels = decode_jpeg(body, **jpeg) if jpeg else arrays_from_bytes(body)["pixels"]
        else:
            image = Image.open(io.BytesIO(content), formats=["JPEG", "BMP"])
            pixels = np.asarray(image if image.mode == "L" else image.convert("L"))
    except OSError:
        raise ScanError("the JPEG file is damaged or truncated") from None
    geometry = geometry or Geometry(notes.get("depth_spacing"), boxed=notes.get("cropped", False))
    return Picture(np.ascontiguousarray(pixels), geometry)


def _without_panel(image: np.ndarray | Jpeg, place: Box | None) -> tuple[np.ndarray, Box] | None:
    if isinstance(image, Jpeg):
        if not place and not may_have_panel(image.preview):
            return None
        image = decode_jpeg(image.content, image.orientation)
    place = place or find_b_scan(image)
    return (cut_b_scan(image, place), place) if place else None


def _jpeg_fingerprint(image: Jpeg) -> str | None:
    scale = round(max(image.shape) / max(image.preview.shape[:2]))
    extent = np.minimum(np.divide(image.shape, scale), image.preview.shape[:2])
    return fingerprint(image.preview, tuple(extent))


def _marked(body: bytes, notes: dict[str, object]) -> bytes:
    return b"".join([_MARK, json.dumps(notes).encode(), b"\n", body])


def _boxed(image: np.ndarray | Jpeg, box: Box) -> tuple[np.ndarray, int]:
    """Return the pixels in `box`, and by how much they were reduced."""
    rows, columns = image.shape[:2]
    if box.left + box.width > columns or box.top + box.height > rows:
        raise ScanError(f"the box reaches outside the image, which is {columns} by {rows} pixels")
    check_frames(1, box.height, box.width)
    in_decoding = 1
    if isinstance(image, Jpeg):
        in_decoding = _reduction(image.preview, min(box.width, box.height), _BOX_SIDE)
        image = decode_jpeg(image.content, image.orientation, in_decoding)
    part = Box(*(length // in_decoding for length in box)).cut(image)
    pixels, afterwards = _reduced(plain(part), _BOX_SIDE)
    return pixels, in_decoding * afterwards


def _reduced(pixels: np.ndarray, least: int) -> tuple[np.ndarray, int]:
    scale = _reduction(pixels, min(pixels.shape[:2]), least)
    return np.asarray(Image.fromarray(pixels).reduce(scale)) if scale > 1 else pixels, scale


def _reduction(sample: np.ndarray, side: int, least: int) -> int:
    """Only colour is reduced, as a B-scan's rows have a meaning in micrometres."""
    return next((by for by in (8, 4, 2) if sample.ndim == 3 and side // by >= least), 1)
