"""A short code that stays nearly the same when a picture is saved again or resized."""

import numpy as np
from PIL import Image

BITS = 256
_SIDE = 32
_FLAT = 0.5  # gray levels
_WAVES = np.cos(np.pi * np.outer(np.arange(1, 17), np.arange(_SIDE) + 0.5) / _SIDE)


def fingerprint(pixels: np.ndarray, extent: tuple[float, float] | None = None) -> str | None:
    """Return the signs of 16 by 16 cosine coefficients in hexadecimal; None for a blank picture.

    The coefficients that are constant along a side are left out, as all level retinas share them.
    `extent` is the rows and columns that the picture fills, if its last ones are only part full.
    """
    rows, columns = extent or pixels.shape[:2]
    image = Image.fromarray(pixels).convert("L").convert("F")
    small = image.resize((_SIDE, _SIDE), Image.Resampling.BILINEAR, (0, 0, columns, rows), 4)
    coefficients = _WAVES @ np.asarray(small) @ _WAVES.T
    if np.abs(coefficients).max() < _FLAT * _SIDE:
        return None
    return np.packbits(coefficients > 0).tobytes().hex()
