"""Endless batches of augmented windows, with their classes, faults and lesions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import cv2
import numpy as np

from foveal.errors import ScanError
from foveal.io.picture import Picture
from foveal.oct.faults import Fault
from foveal.oct.macula.parameters import WINDOW
from foveal.oct.window import flatten
from training import faults, scanners
from training.sources import CLASSES, LESIONS, Example, read_gray

UNKNOWN = -1
LESION_STRIDE = 8
_FAULT_SHARES = {
    Fault.NO_RETINA: 0.012,
    Fault.UPSIDE_DOWN: 0.035,
    Fault.INVERTED: 0.018,
    Fault.SQUASHED: 0.02,
    Fault.NOT_MACULAR: 0.055,
}
_LONGER = 0.3
_WITHOUT_FOVEA = 0.3  # of the healthy scans


class Sample(NamedTuple):
    window: np.ndarray
    label: int
    """A position in `CLASSES`, or `UNKNOWN`."""
    fault: int
    """0 for none, else 1 more than its position in `Fault`."""
    lesions: np.ndarray
    """(lesions, rows, columns): the share of each cell that is lesion, or `UNKNOWN`."""


def draw_weights(examples: Sequence[Example]) -> np.ndarray:
    """Draw each class of each source by the root of its size."""
    sizes = Counter((example.source, example.label) for example in examples)
    weights = np.array([sizes[example.source, example.label] ** -0.5 for example in examples])
    return weights / weights.sum()


class Sampler:
    def __init__(self, examples: Sequence[Example], seed: int) -> None:
        self._examples, self._rng = examples, np.random.default_rng(seed)
        self._scans = [_with_masks(example) for example in examples]
        self._weights = draw_weights(examples)
        self._healthy = [n for n, example in enumerate(examples) if example.label == "NORMAL"]

    def batches(self, size: int) -> Iterator[tuple[np.ndarray, ...]]:
        """Yield the stacked fields of `size` samples."""
        while True:
            yield tuple(map(np.stack, zip(*(self.sample() for _ in range(size)), strict=True)))

    def sample(self) -> Sample:
        shares = list(_FAULT_SHARES.values())
        kind = self._rng.choice(len(shares) + 1, p=[1 - sum(shares), *shares])
        while True:
            with suppress(ScanError):
                return self._faulty(list(_FAULT_SHARES)[kind - 1]) if kind else self._good()

    def _good(self) -> Sample:
        rng = self._rng
        number = rng.choice(len(self._scans), p=self._weights)
        example, layers = self._examples[number], scanners.reframed(self._scans[number], rng)
        scan = scanners.rescanned(np.atleast_3d(layers)[..., 0], rng)
        flattened, lesions = flatten(Picture(scan), WINDOW), _unknown_lesions()
        window = flattened.window.image
        if example.masks:
            points = flattened.locate(*np.indices(window.shape).reshape(2, -1))
            grid = points[:, ::-1].reshape(*window.shape, 2).astype(np.float32)
            window = np.dstack([window, cv2.remap(layers, grid, None, cv2.INTER_LINEAR)[..., 1:]])
        if example.label == "NORMAL" and rng.random() < _WITHOUT_FOVEA:
            window = scanners.without_fovea(window, rng)
        elif rng.random() < _LONGER:
            window = scanners.as_longer_scan(window, rng)
        if example.label == "NORMAL":
            lesions[:] = 0
        for channel, lesion in enumerate(LESIONS):
            if lesion in example.masks:
                mask = window[..., channel + 1].astype(np.float32) / 255
                lesions[channel] = cv2.resize(
                    mask, lesions.shape[:0:-1], None, 0, 0, cv2.INTER_AREA
                )
        return Sample(np.atleast_3d(window)[..., 0], CLASSES.index(example.label), 0, lesions)

    def _faulty(self, fault: Fault) -> Sample:
        rng = self._rng
        number = rng.choice(len(self._scans), p=self._weights)
        if fault == Fault.NOT_MACULAR:
            number = rng.choice(self._healthy)
        scan = scanners.reframed(np.atleast_3d(self._scans[number])[..., 0], rng)
        if fault == Fault.NOT_MACULAR:  # speckle must cover what was drawn too
            scan = scanners.rescanned(faults.not_macular(scan, rng), rng)
        else:
            scan = faults.MAKERS[fault](scanners.rescanned(scan, rng), rng)
        window = flatten(Picture(scan), WINDOW).window.image
        return Sample(window, UNKNOWN, list(Fault).index(fault) + 1, _unknown_lesions())


def _unknown_lesions() -> np.ndarray:
    cells = (WINDOW.above + WINDOW.below) // LESION_STRIDE, WINDOW.columns // LESION_STRIDE
    return np.full((len(LESIONS), *cells), UNKNOWN, np.float32)


def _with_masks(example: Example) -> np.ndarray:
    scan = scanners.prepared(read_gray(example.path))
    if not example.masks:
        return scan
    masks = (
        scanners.shrunk((read_gray(example.masks[lesion]) > 0) * np.uint8(255))
        if lesion in example.masks
        else np.zeros_like(scan)
        for lesion in LESIONS
    )
    return np.dstack([scan, *masks])
