"""A B-scan's lines and lesions: what is stored of them, and their image of labels."""

import zlib
from dataclasses import dataclass, fields
from enum import IntEnum
from functools import cached_property
from typing import Any, Self

import numpy as np

from foveal.io.arrays import arrays_from_bytes, arrays_to_bytes

ILM, RPE, BRUCHS = range(3)
LINES = "ilm", "rpe", "bruchs_membrane"
KNOTS = 160
"""Lines have a value in each of this many strips of equal width."""
MIN_CERTAINTY = 0.7
_STEPS_A_ROW, _STEPS_OF_CERTAINTY = 16, 50  # as stored


class Label(IntEnum):
    OUTSIDE = 0
    RETINA = 1
    IRF = 2
    """Intraretinal fluid."""
    SRF = 3
    """Subretinal fluid."""
    DRUSEN = 4
    """Or any other elevation of the RPE."""


LESIONS = Label.IRF, Label.SRF, Label.DRUSEN


@dataclass(frozen=True, eq=False)
class Segmentation:
    """All is in the picture's pixels. Row 0 is the middle of the top pixel."""

    shape: tuple[int, int]
    lines: np.ndarray
    """(3, KNOTS): the rows of the ILM, the middle of the RPE, and Bruch's membrane."""
    certainty: np.ndarray
    """(3, KNOTS): the probability that the line is near there."""
    lesions: np.ndarray
    """The `Label` of each pixel in a box around all lesions; 0 where there is none."""
    corner: tuple[int, int] = (0, 0)
    """That box's top and left."""

    @property
    def sure(self) -> np.ndarray:
        """(KNOTS,): whether the ILM and Bruch's membrane can both be trusted."""
        return np.asarray(self.certainty[[ILM, BRUCHS]].min(axis=0) >= MIN_CERTAINTY)

    @property
    def thickness(self) -> np.ndarray:
        """(KNOTS,) rows from the ILM to Bruch's membrane; NaN where either is doubtful."""
        return np.where(self.sure, self.lines[BRUCHS] - self.lines[ILM], np.nan)

    @cached_property
    def lesion_heights(self) -> np.ndarray:
        """(3, columns): how many pixels of each column are of each of `LESIONS`."""
        heights, left = np.zeros((len(LESIONS), self.shape[1])), self.corner[1]
        for row, label in zip(heights, LESIONS if self.lesions.size else (), strict=False):
            row[left : left + self.lesions.shape[1]] = (self.lesions == label.value).sum(axis=0)
        return heights

    def lines_by_column(self, doubtful: bool = False) -> np.ndarray:
        """Return (3, columns) rows. A doubtful line is NaN, unless that is asked for too."""
        columns = np.arange(self.shape[1])
        lines = along_columns(self.lines, columns, self.shape[1])
        if not doubtful:
            lines[along_columns(self.certainty, columns, self.shape[1]) < MIN_CERTAINTY] = np.nan
        return lines

    def labels(self) -> np.ndarray:
        """Return the `Label` of every pixel. A doubtful column has no retina, only its lesions."""
        ilm, _, bruchs = self.lines_by_column()
        rows = np.arange(self.shape[0])[:, None]
        labels = ((rows >= ilm) & (rows < bruchs)).astype(np.uint8)
        (top, left), (height, width) = self.corner, self.lesions.shape
        box = labels[top : top + height, left : left + width]
        np.maximum(box, self.lesions, out=box)
        return labels

    def to_bytes(self) -> bytes:
        arrays = {field.name: np.asarray(getattr(self, field.name)) for field in fields(self)}
        # From knot to knot a line changes little, and small numbers pack well.
        steps = np.rint(self.lines * _STEPS_A_ROW).astype("<i4")
        arrays["lines"] = np.diff(steps, prepend=np.int32(0))
        arrays["certainty"] = np.floor(self.certainty * _STEPS_OF_CERTAINTY).astype(np.uint8)
        return zlib.compress(arrays_to_bytes(arrays), 1)

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        arrays = arrays_from_bytes(zlib.decompress(content))
        pairs: dict[str, Any] = {name: tuple(arrays[name].tolist()) for name in ("shape", "corner")}
        return cls(
            lines=arrays["lines"].cumsum(axis=1) / _STEPS_A_ROW,
            certainty=arrays["certainty"] / _STEPS_OF_CERTAINTY,
            lesions=arrays["lesions"],
            **pairs,
        )


def along_columns(values: np.ndarray, columns: np.ndarray, width: int) -> np.ndarray:
    """Interpolate (n, KNOTS) values at some columns of a picture of this width."""
    knots = (np.arange(KNOTS) + 0.5) * width / KNOTS - 0.5
    return np.array([np.interp(columns, knots, row) for row in values])
