"""Copying an image without its header, where a patient's name may stand."""

import io
import re

from PIL import Image

from foveal.io.images import decode_scan

_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_END, _SCAN = 0xD9, 0xDA
# Frame headers, Huffman and quantisation tables, the restart interval, and scans.
_NEEDED = {0xC0, 0xC1, 0xC2, 0xC4, 0xDB, 0xDD, _SCAN}


def pixels_only(content: bytes) -> bytes:
    """Return an image file that `decode_scan` reads as it does `content`, and that holds no more.

    Raises `ScanError` if it has to decode `content` and cannot.
    """
    stripped = _stripped_jpeg(content)
    if stripped:
        return stripped
    buffer = io.BytesIO()
    Image.fromarray(decode_scan(content)).save(buffer, "BMP")
    return buffer.getvalue()


def _stripped_jpeg(content: bytes) -> bytes | None:
    """Keep a JPEG compressed, unless its header may bear on the pixels or it is damaged."""
    if not content.startswith(b"\xff\xd8"):
        return None
    kept, position = [content[:2]], 2
    while marker := _MARKER.match(content, position):
        kind = marker[0][1]
        if kind == _END:
            return b"".join([*kept, marker[0]])
        end = position + 2 + int.from_bytes(content[position + 2 : position + 4])
        if kind == _SCAN:
            following = _MARKER.search(content, end)
            end = following.start() if following else len(content)
        if kind in _NEEDED:
            kept.append(content[position:end])
        elif kind not in (0xE0, 0xFE):  # only JFIF and comments are sure not to turn or recolour
            return None
        position = end
    return None
