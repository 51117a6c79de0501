"""A picture as the store keeps it: its pixels, and nothing of its file's header.

A copy is a mark, a line of JSON, and then a bare JPEG or an array. One without the mark is an
image file that is read as gray: an upright gray JPEG, or any input of the first release.
"""

import io
import json
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PIL import Image

from foveal.digest import digest_bytes
from foveal.errors import ScanError
from foveal.io.arrays import arrays_from_bytes, arrays_to_bytes
from foveal.io.entries import Box
from foveal.io.fingerprint import fingerprint
from foveal.io.intensity import plain
from foveal.io.jpeg import Jpeg, decode_jpeg
from foveal.io.limits import check_frames
from foveal.io.viewer import b_scan_of, may_have_panel

if TYPE_CHECKING:
    from foveal.picture import Picture

FILE_DIGITS = 48
_MARK = b"foveal"
_PHOTOGRAPH_SIDE, _BOX_SIDE = 1000, 512  # the least to which a short side in colour is reduced


class Copy(NamedTuple):
    content: bytes
    shape: tuple[int, int]
    """Rows and columns, before any reduction."""
    fingerprint: str | None
    had_panel: bool = False

    def digest(self, file_digest: str | None) -> str:
        """Return a name that differs whenever the picture does.

        Training takes scans in the order of their digests, so a file of one image lends the start
        of its own, and a plain JPEG all of it: what the first release made of them still holds.
        """
        if file_digest and not self.content.startswith(_MARK):
            return file_digest
        own = digest_bytes(self.content)
        return (file_digest or own)[:FILE_DIGITS] + own[FILE_DIGITS:]


def make_copy(image: np.ndarray | Jpeg, box: Box | None, depth_spacing: float | None) -> Copy:
    """Return the copy of what `box` holds, else of a viewer's B-scan, else of the whole image."""
    notes = {"cropped": box is not None, "depth_spacing": depth_spacing}
    if box:
        return _of_array(_boxed(image, box), notes, (box.height, box.width))
    if not isinstance(image, Jpeg):
        scan = b_scan_of(image)
    elif may_have_panel(image.preview):
        scan = b_scan_of(decode_jpeg(image.content, image.orientation))
    else:
        scan = None
    if scan is not None:
        return _of_array(scan, notes, scan.shape)._replace(had_panel=True)
    if isinstance(image, Jpeg):
        return _of_jpeg(image, notes)
    return _of_array(_reduced(image, _PHOTOGRAPH_SIDE), notes, image.shape)


def picture_of(content: bytes) -> "Picture":
    """Return the picture in a copy."""
    from foveal.picture import Picture

    try:
        if not content.startswith(_MARK):
            image = Image.open(io.BytesIO(content), formats=["JPEG", "BMP"])
            return Picture(np.asarray(image if image.mode == "L" else image.convert("L")))
        line, _, body = content.partition(b"\n")
        notes = json.loads(line.removeprefix(_MARK))
        jpeg = notes.pop("jpeg", None)
        pixels = decode_jpeg(body, **jpeg) if jpeg else arrays_from_bytes(body)["pixels"]
    except OSError:
        raise ScanError("the JPEG file is damaged or truncated") from None
    return Picture(np.ascontiguousarray(pixels), **notes)


def _of_array(pixels: np.ndarray, notes: dict, shape: tuple[int, ...]) -> Copy:
    content = _marked(arrays_to_bytes({"pixels": pixels}), notes)
    return Copy(content, (shape[0], shape[1]), fingerprint(pixels))


def _of_jpeg(image: Jpeg, notes: dict) -> Copy:
    scale = round(max(image.shape) / max(image.preview.shape[:2]))
    extent = np.minimum(np.divide(image.shape, scale), image.preview.shape[:2])
    code = fingerprint(image.preview, tuple(extent))
    if image.is_gray and image.orientation == 1 and not any(notes.values()):
        return Copy(image.content, image.shape, code)
    reduction = _reduction(image.preview, min(image.shape), _PHOTOGRAPH_SIDE)
    decoding = {"orientation": image.orientation, "reduction": reduction}
    return Copy(_marked(image.content, notes | {"jpeg": decoding}), image.shape, code)


def _marked(body: bytes, notes: dict) -> bytes:
    return b"".join([_MARK, json.dumps(notes).encode(), b"\n", body])


def _boxed(image: np.ndarray | Jpeg, box: Box) -> np.ndarray:
    rows, columns = image.shape[:2]
    if box.left + box.width > columns or box.top + box.height > rows:
        raise ScanError(f"the box reaches outside the image, which is {columns} by {rows} pixels")
    check_frames(1, box.height, box.width)
    reduction = 1
    if isinstance(image, Jpeg):
        reduction = _reduction(image.preview, min(box.width, box.height), _BOX_SIDE)
        image = decode_jpeg(image.content, image.orientation, reduction)
    left, top, width, height = (length // reduction for length in box)
    return _reduced(plain(image[top : top + height, left : left + width]), _BOX_SIDE)


def _reduced(pixels: np.ndarray, least: int) -> np.ndarray:
    reduction = _reduction(pixels, min(pixels.shape[:2]), least)
    return np.asarray(Image.fromarray(pixels).reduce(reduction)) if reduction > 1 else pixels


def _reduction(sample: np.ndarray, side: int, least: int) -> int:
    """Only colour is reduced, as a B-scan's rows have a meaning in micrometres."""
    return next((by for by in (8, 4, 2) if sample.ndim == 3 and side // by >= least), 1)
