"""Telling B-scans from photographs, fundus images and report pages."""

import numpy as np
from PIL import Image

from foveal.errors import ScanError
from foveal.io.picture import ImageKind, Picture

_COARSE, _FINE = (64, 64), (256, 256)
_COLOURED_SHARE = 0.3
_STRIPS = (32, 128)
_WHITE, _MOST_WHITE = 235, 0.55
# Of the brightest tissue. Fundus images that were tried reach 0.33, and B-scans start at 0.46.
_LEAST_BAND = 0.39


def image_kind(picture: Picture) -> ImageKind | None:
    """Return what the image plainly is, or None. Photographs have colour; B-scans, layers."""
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
    """Raise `ScanError` for an image that is surely not of this kind."""
    # A gray image may be a very smooth B-scan, and one in colour is never called a B-scan.
    doubtful = picture.pixels.ndim == (3 if kind == ImageKind.B_SCAN else 2)
    if doubtful and (found := image_kind(picture)) not in (None, kind):
        raise ScanError(f"this looks like a {found}, not a {kind}")
    if kind == ImageKind.B_SCAN:
        _require_a_band(picture)


def _require_a_band(picture: Picture) -> None:
    columns = picture.pixels[:, :: max(1, picture.pixels.shape[1] // 128)]
    small = Image.fromarray(columns).convert("L").resize(_STRIPS, Image.Resampling.BOX)
    strips = np.asarray(small)
    white = strips >= _WHITE
    if _is_page(white):
        raise ScanError("this looks like a report page: give the B-scan's box in a manifest")
    ranked = np.sort(strips, axis=0)
    band = np.sort(ranked[-1] - ranked[len(ranked) // 2])[_STRIPS[0] // 2]
    tissue = np.sort(strips[~white], kind="stable")
    is_blank = tissue[0] == tissue[-1]  # which is for the method to name
    if not is_blank and band < _LEAST_BAND * tissue[len(tissue) * 49 // 50]:
        raise ScanError("no retina found: no bright band crosses it, so it may be a fundus image")


def _is_page(white: np.ndarray) -> bool:
    """A B-scan may have white margins and corners, but is one piece. A page has blank lines."""
    rows, columns = (np.flatnonzero(~white.all(axis=axis)) for axis in (1, 0))
    if not len(rows):
        return True
    within = white[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1].mean()
    gaps = np.count_nonzero(np.diff(rows) > 1)
    return bool(within > _MOST_WHITE or (gaps > 1 and white.mean() > _MOST_WHITE / 2))
