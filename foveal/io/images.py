"""Reading one B-scan from a file."""

from itertools import islice
from pathlib import Path

import numpy as np

from foveal.errors import ScanError
from foveal.io.files import File
from foveal.io.frames import NotAnImage
from foveal.io.scans import read_picture, scans_in


def read_scan(path: str | Path) -> np.ndarray:
    """Return a file of one image, in any format that Foveal reads, as (rows, columns) uint8 gray.

    Raises `ScanError`, with the file and the cause, for anything that could only be read in part.
    """
    try:
        (_, first), *others = islice(scans_in(File(Path(path), str(path))), 2)
        if others:
            raise ScanError("it holds several slices: use `read_catalogue` and `read_picture`")
        return read_picture(first).gray
    except (ScanError, NotAnImage) as error:
        raise ScanError(f"{path}: {error}") from None
