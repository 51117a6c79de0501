"""Finding a B-scan's lines and lesions with a small U-Net."""

from functools import partial

import cv2
import numpy as np

from foveal.algorithms.inference import Network
from foveal.io.picture import Picture
from foveal.oct.layers import best_path, slung_under
from foveal.oct.measuring.band import Band, cut_band
from foveal.oct.measuring.segmentation import (
    BRUCHS,
    ILM,
    KNOTS,
    LESIONS,
    MIN_CERTAINTY,
    RPE,
    Label,
    Segmentation,
    along_columns,
)

# Lengths are in rows of the band, and areas in cells of the network's output.
_NEAR = np.arange(-3, 4)
_SHARE_OF_THICKNESS = 0.07
_LEAST_LOG = -8.0
_MAX_STEPS = 40, 16, 8
_STIFFNESS = 0.004, 0.03, 0.15
_LEAST_CELLS, _UNMISTAKABLE_CELLS, _LEAST_PEAK = 3, 100, 1.0
_LEEWAY, _ON_THE_RPE = 10, 7
_GOOD_STRETCH = 9  # knots
_BULGE, _GREAT_BULGE = 8, 24
_HALF_THE_RPE, _RESTING_RPE, _DETACHED_RPE = 3.0, 4.0, 12.0  # above Bruch's membrane
# A Spectralis draws both lines a little inside the graders' that were learnt. This goes half way.
_TOWARDS_THE_DEVICE = np.array([[0.25], [0], [-0.4]])
_EDGE = 1.5  # rows of the picture; a line that is this near its edge may be where it was cut
_NOTHING = -8.0  # a logit


class Segmenter:
    def __init__(self, onnx_file: bytes) -> None:
        self._network = Network(onnx_file)

    def segment(self, picture: Picture) -> Segmentation:
        """Raises `ScanError` if the picture shows no retina."""
        band, shape = cut_band(picture), (picture.pixels.shape[0], picture.pixels.shape[1])
        logits = self._network(band.image)
        of_lines = logits[:6].reshape(3, 2, -1, KNOTS).transpose(0, 3, 2, 1).reshape(3, KNOTS, -1)
        lines, certainty = _lines(of_lines)
        of_lesions = _plausible(logits[6:], lines, certainty)
        certainty[BRUCHS, _bulges(lines, certainty, of_lesions.max(axis=(0, 1)) > 0)] = 0
        in_picture = band.top + (lines + _TOWARDS_THE_DEVICE + 0.5) * band.step - 0.5
        certainty[(in_picture < _EDGE) | (in_picture > shape[0] - 1 - _EDGE)] = 0
        detached = _detachments(lines, certainty)
        return Segmentation(
            shape, in_picture, certainty, *_lesions(of_lesions, detached, in_picture, band, shape)
        )


def _lines(logits: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """From (3, KNOTS, rows) logits to each line's likeliest smooth path, and its certainty."""
    logs = np.maximum(logits - logits.max(axis=2, keepdims=True), np.float32(-30))
    chances = np.exp(logs)
    gains = np.maximum(logs, np.float32(_LEAST_LOG))
    paths = np.array(list(map(best_path, gains, _MAX_STEPS, _STIFFNESS)))
    rows = paths[..., None] + _NEAR
    inside = (rows >= 0) & (rows < logits.shape[2])
    near = np.take_along_axis(chances, rows * inside, axis=2) * inside
    lines = (near * rows).sum(axis=2) / near.sum(axis=2)
    masses = near.sum(axis=2)
    # Deep under a lesion the membrane is faint, and a few rows matter less to the thickness.
    reach = np.maximum(_SHARE_OF_THICKNESS * (lines[BRUCHS] - lines[ILM]), _NEAR.max())
    offsets = np.abs(np.arange(logits.shape[2]) - paths[BRUCHS, :, None])
    masses[BRUCHS] = (chances[BRUCHS] * (offsets <= reach[:, None])).sum(axis=1)
    certainty = cv2.blur(masses / chances.sum(axis=2), (3, 1))
    certainty[:, lines[ILM] > lines[BRUCHS] - 1] = 0
    lines[BRUCHS] = np.maximum(lines[BRUCHS], lines[ILM])
    lines[RPE] = lines[RPE].clip(lines[ILM], lines[BRUCHS])
    return lines, certainty


def _plausible(logits: np.ndarray, lines: np.ndarray, certainty: np.ndarray) -> np.ndarray:
    """Drop from (3, cells down, KNOTS) logits what is faint, tiny, or outside the retina."""
    rows = 2 * np.arange(logits.shape[1])[:, None] + 0.5
    leeway = np.where(certainty >= MIN_CERTAINTY, 1, _LEEWAY)
    leeway[BRUCHS, certainty[BRUCHS] == 0] = 2 * len(rows)  # it was not found at all
    outside = (rows < lines[ILM] - leeway[ILM]) | (rows > lines[BRUCHS] + leeway[BRUCHS])
    logits = np.where(outside, np.float32(_NOTHING), logits)
    margins = np.broadcast_to(_untraced_margins(certainty), outside.shape)
    for label, plane in zip(LESIONS, logits, strict=True):
        if not (found := plane > 0).any():
            continue
        count, parts = cv2.connectedComponents(found.view(np.uint8))
        cells = partial(_cells_of_each, parts, count)
        kept = (cells(found) >= _LEAST_CELLS) & (cells(plane > _LEAST_PEAK) > 0)
        kept &= (cells(found & ~margins) > 0) | (cells(found) >= _UNMISTAKABLE_CELLS)
        plane[found & ~kept[parts]] = _NOTHING
        if label == Label.SRF:
            # Graders drew diffuse oedema as fluid too. Subretinal fluid lies on the RPE.
            rests = cells(found & (rows > lines[RPE] - _ON_THE_RPE - leeway[RPE])) > 0
            within = found & ~rests[parts]
            logits[0, within] = np.maximum(logits[0], plane)[within]
            plane[within] = _NOTHING
    return logits


def _cells_of_each(parts: np.ndarray, count: int, chosen: np.ndarray) -> np.ndarray:
    return np.bincount(parts[chosen], minlength=count)


def _untraced_margins(certainty: np.ndarray) -> np.ndarray:
    """Return the knots beyond the last good stretch on each side, as at the optic disc."""
    sure = (certainty.min(axis=0) >= MIN_CERTAINTY).view(np.uint8)
    good = cv2.erode(sure[None], np.ones((1, _GOOD_STRETCH), np.uint8))[0] > 0
    between = np.maximum.accumulate(good) & np.maximum.accumulate(good[::-1])[::-1]
    return np.asarray(~between & good.any())


def _bulges(lines: np.ndarray, certainty: np.ndarray, diseased: np.ndarray) -> np.ndarray:
    """Return the knots where Bruch's membrane arches up among lesions: it may be a detached RPE."""
    if not diseased.any():
        return diseased
    height = slung_under(lines[BRUCHS], certainty[BRUCHS] >= MIN_CERTAINTY) - lines[BRUCHS]
    return _stretches(height > _BULGE, diseased & (height > _GREAT_BULGE))


def _detachments(lines: np.ndarray, certainty: np.ndarray) -> np.ndarray:
    """Return the knots under a detached RPE, which the network was not taught to call drusen."""
    height = lines[BRUCHS] - lines[RPE]
    plain = (height > _DETACHED_RPE) & (certainty[RPE] >= MIN_CERTAINTY)
    return _stretches(height > _RESTING_RPE, plain & ~_untraced_margins(certainty))


def _stretches(knots: np.ndarray, seeds: np.ndarray) -> np.ndarray:
    """Return those unbroken stretches of `knots` that hold one of `seeds`."""
    if not seeds.any():
        return seeds
    numbers = np.cumsum(~knots)
    return np.asarray(knots & np.isin(numbers, numbers[seeds]))


def _lesions(
    logits: np.ndarray, detached: np.ndarray, lines: np.ndarray, band: Band, shape: tuple[int, int]
) -> tuple[np.ndarray, tuple[int, int]]:
    """Return the labels in a box of the picture around all lesions, and the box's corner."""
    cell = 2 * band.step, shape[1] / KNOTS
    found = logits.max(axis=0) > 0
    knots = np.flatnonzero(found.any(axis=0) | detached)
    if not len(knots):
        return np.zeros((0, 0), np.uint8), (0, 0)
    centres = band.top + (np.flatnonzero(found.any(axis=1)) + 0.5) * cell[0]
    depths = np.concatenate([centres, lines[RPE:, detached].ravel()])
    top, bottom = (
        int(np.clip(row, 0, shape[0])) for row in (depths.min() - cell[0], depths.max() + cell[0])
    )
    left, right = (int(np.clip(k * cell[1], 0, shape[1])) for k in (knots[0] - 1, knots[-1] + 2))
    labels = np.zeros((bottom - top, right - left), np.uint8)
    if not labels.size:
        return labels, (0, 0)
    to_cells = np.array(
        [
            [1 / cell[1], 0, (left + 0.5) / cell[1] - 0.5],
            [0, 1 / cell[0], (top + 0.5 - band.top) / cell[0] - 0.5],
        ]
    )
    best, flags = np.zeros(labels.shape, np.float32), cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    for label, plane in zip(LESIONS, logits, strict=True):
        if plane.max() > 0:
            size = labels.shape[::-1]
            fine = cv2.warpAffine(plane, to_cells, size, None, flags, cv2.BORDER_REPLICATE)
            labels[fine > best] = label
            np.maximum(best, fine, out=best)
    if detached.any():
        knotted = np.array([lines[RPE], lines[BRUCHS], detached])
        rpe, bruchs, there = along_columns(knotted, np.arange(left, right), shape[1])
        rows, there = np.arange(top, bottom)[:, None], there > 0.5
        labels[(labels == Label.DRUSEN) & there] = 0
        labels[there & (rows >= rpe + _HALF_THE_RPE * band.step) & (rows < bruchs)] = Label.DRUSEN
    return labels, (top, left)
