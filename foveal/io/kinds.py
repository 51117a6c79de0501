"""Telling photographs from B-scans: the first have colour, the second speckle or layers."""

import numpy as np
from PIL import Image

from foveal.errors import ScanError
from foveal.io.picture import ImageKind, Picture

_COARSE, _FINE = (64, 64), (256, 256)
_COLOURED_SHARE = 0.3


def image_kind(picture: Picture) -> ImageKind | None:
    """Return what the image plainly is, or None."""
    image = Image.fromarray(picture.pixels)
    fine = image.resize(_FINE, Image.Resampling.NEAREST)
    coarse = np.asarray(fine.resize(_COARSE, Image.Resampling.BOX).convert("RGB"), np.float32)
    gray = coarse.mean(axis=2)
    coloured = (np.ptp(coarse, axis=2) > np.maximum(3, gray / 20)).mean() > _COLOURED_SHARE
    across, down = (np.abs(np.diff(gray, axis=axis)).mean() for axis in (1, 0))
    if across + down < 0.1:
        return None
    # Neighbours in a smooth image differ by a quarter of what blocks of four do.
    grain = np.abs(np.diff(np.asarray(fine.convert("L"), np.float32))).mean() / (across + 0.01)
    # Per pixel of the original, whose shape the small copies have lost.
    layering = down / (across + 0.01) * image.width / image.height
    if coloured:  # a B-scan may be in false colour
        return ImageKind.PHOTOGRAPH if grain < 0.9 and layering < 2.2 else None
    if grain > 1 or layering > (1.25 if grain > 0.6 else 1.6):
        return ImageKind.B_SCAN
    return ImageKind.PHOTOGRAPH if grain < 0.5 and layering < 1.25 else None


def require_kind(picture: Picture, kind: ImageKind) -> None:
    """Raise `ScanError` for an image that is surely of the other kind."""
    # A gray image may be a very smooth B-scan, and one in colour is never called a B-scan.
    doubtful = picture.pixels.ndim == (3 if kind == ImageKind.B_SCAN else 2)
    if doubtful and (found := image_kind(picture)) not in (None, kind):
        raise ScanError(f"this looks like a {found}, not a {kind}")
