"""A rough thickness of the retina, which shows whether a file's pixel spacing can be right."""

import numpy as np
from PIL import Image

_STRIPS, _MOST_ROWS, _LEAST_ROWS = 16, 256, 128
_WHITE, _LEAST_CONTRAST = 250, 30
_TISSUE, _RPE = 0.3, 0.75  # of the way from the background to a strip's brightest row


def retina_rows(pixels: np.ndarray) -> float | None:
    """Return the rows from the ILM to the RPE where the retina is thin, as lesions swell it.

    None if the picture is tiny, or shows no clear retina.
    """
    if len(pixels) < _LEAST_ROWS:
        return None
    some = Image.fromarray(pixels[:, :: max(1, pixels.shape[1] // (8 * _STRIPS))]).convert("L")
    rows = min(len(pixels), _MOST_ROWS)
    strips = np.array(some.resize((_STRIPS, rows), Image.Resampling.BILINEAR), np.float32)
    # White fill lies above or below the picture, and its edge is blurred.
    for end in (strips, strips[::-1]):
        fill = np.minimum.accumulate(end >= _WHITE)
        end[np.arange(rows)[:, None] < np.where(fill[0], fill.sum(axis=0) + 8, 0)] = 0
    background = np.sort(strips, axis=0)[rows // 3]
    contrast = strips.max(axis=0) - background
    top = (strips > background + _TISSUE * contrast).argmax(axis=0)
    bottom = rows - (strips > background + _RPE * contrast)[::-1].argmax(axis=0)
    clear = np.sort((bottom - top)[(contrast > _LEAST_CONTRAST) & (top > 0)])
    if len(clear) < _STRIPS // 2:
        return None
    return float(clear[len(clear) // 3]) * len(pixels) / rows
