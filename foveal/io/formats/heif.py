"""HEIC, as phones save photographs."""

from collections.abc import Iterator
from typing import BinaryIO

import numpy as np
import pi_heif

from foveal.io.formats import read_whole
from foveal.io.frames import Frame, NotAnImage, frames_of
from foveal.io.limits import check_frames


def read(file: BinaryIO) -> Iterator[Frame]:
    """Only the main image is read. The decoder turns it upright."""
    try:
        image = pi_heif.open_heif(read_whole(file))
        check_frames(1, *image.size[::-1])
        pixels = np.array(image)
    except (ValueError, OSError, EOFError, RuntimeError, SyntaxError):
        raise NotAnImage(
            "HEIC that is damaged, or of a variant that is not read: save it as JPEG"
        ) from None
    yield from frames_of([pixels])
