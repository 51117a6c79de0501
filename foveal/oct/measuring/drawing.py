"""Drawing a B-scan's lines and lesions on it."""

import cv2
import numpy as np

from foveal.io.picture import Picture
from foveal.oct.measuring.segmentation import LESIONS, Segmentation

LEGEND = "ILM blue, RPE red, Bruch's yellow; fluid cyan, subretinal green, drusen pink"
_LINE_COLOURS = (60, 140, 255), (255, 70, 50), (240, 228, 66)
_LESION_COLOURS = (0, 230, 255), (0, 190, 110), (230, 120, 200)
_OPACITY, _DASH = 0.45, 8


def coloured(labels: np.ndarray) -> np.ndarray:
    """Return an RGBA image of the lesions, transparent elsewhere."""
    palette = np.zeros((max(LESIONS) + 1, 4), np.uint8)
    palette[list(LESIONS)] = [(*colour, 255 * _OPACITY) for colour in _LESION_COLOURS]
    return np.asarray(palette[labels])


def with_segmentation(picture: Picture, segmentation: Segmentation) -> np.ndarray:
    """Return an RGB image. A line is dotted where it is doubtful."""
    image, labels = cv2.cvtColor(picture.gray, cv2.COLOR_GRAY2RGB), segmentation.labels()
    for label, colour in zip(LESIONS, _LESION_COLOURS, strict=True):
        there = labels == label
        image[there] = (1 - _OPACITY) * image[there] + _OPACITY * np.array(colour)
    columns, width = np.arange(image.shape[1]), max(round(image.shape[1] / 500), 1)
    lines = zip(segmentation.lines_by_column(True), segmentation.lines_by_column(), strict=True)
    for (rows, trusted), colour in zip(lines, _LINE_COLOURS, strict=True):
        points = np.column_stack([columns, np.rint(rows)]).astype(np.int32)
        drawn = ~np.isnan(trusted[1:]) | (columns[1:] % (_DASH * width) == 0)
        strokes = np.stack([points[:-1], points[1:]], axis=1)[drawn]
        cv2.polylines(image, list(strokes), False, colour, width)
    return image
