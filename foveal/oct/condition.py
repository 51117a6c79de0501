"""Judging a B-scan as an image, for any method."""

import cv2
import numpy as np

from foveal.errors import ScanError
from foveal.io.arrays import Arrays
from foveal.io.geometry import ScanPattern
from foveal.io.picture import Picture
from foveal.models.review import condition
from foveal.oct.faults import Fault
from foveal.oct.sections import Flattening
from foveal.oct.window import Flattened, flatten

_WINDOW = Flattening(columns=128, above=128, below=32)
_BANDS, _SECTORS = 20, 8
_APPEARANCE_LENGTH = 3 * _BANDS + _SECTORS
_MIN_THICKNESS, _MIN_SIDE = 20, 128  # pixels of the picture


def plain_fault(picture: Picture, flattened: Flattened) -> Fault | None:
    """Return what the file, or a rule that needs no training, says is wrong."""
    if picture.geometry.pattern == ScanPattern.CIRCLE:
        return Fault.NOT_MACULAR
    if _is_inverted(picture.gray):
        return Fault.INVERTED
    too_small = flattened.thickness < _MIN_THICKNESS or min(picture.pixels.shape[:2]) < _MIN_SIDE
    return Fault.SQUASHED if too_small else None


def scan_condition(picture: Picture) -> Arrays:
    """Return the `review.condition` of a B-scan, for a method that has no judgement of its own."""
    try:
        flattened = flatten(picture, _WINDOW)
    except ScanError:
        return condition(Fault.NO_RETINA, 0, np.zeros(_APPEARANCE_LENGTH))
    return condition(plain_fault(picture, flattened), flattened.quality, _appearance(flattened))


def _is_inverted(scan: np.ndarray) -> bool:
    """Even with much white padding, over a third of a B-scan is nearer black than white."""
    ranked = np.sort(scan[:: max(len(scan) // 64, 1), :: max(scan.shape[1] // 64, 1)], axis=None)
    dark, middle, bright = (float(ranked[int(q * len(ranked))]) for q in (0.01, 0.35, 0.95))
    return middle - dark > bright - middle


def _appearance(flattened: Flattened) -> np.ndarray:
    """Gray level, its spread and its vertical change by depth, and thickness across the scan."""
    window = flattened.window
    image = window.image.astype(np.float32) / 255
    small = cv2.resize(image, (_SECTORS, _BANDS), interpolation=cv2.INTER_AREA)
    steps = np.abs(np.diff(image, axis=0, prepend=image[:1])).reshape(_BANDS, -1).mean(axis=1)
    thickness = np.sort((window.rpe - window.ilm).reshape(_SECTORS, -1).mean(axis=1)) / len(image)
    return np.concatenate([small.mean(axis=1), small.std(axis=1), 4 * steps, thickness])
