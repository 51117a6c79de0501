"""Endless batches of augmented bands for the segmenter, with what is known of each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from foveal.oct.measuring.band import COLUMNS, USUAL_STEP, normalised
from training import pathology, scanners
from training.sources import Example
from training.tracings import BM, ILM, Tracing, traced

_ROWS = 128, 160, 192, 256
_ROW_CHANCES = 0.3, 0.35, 0.25, 0.1
_SHARES = {"masked": 0.4, "graded": 0.09, "healthy": 0.18, "other": 0.26, "drawn": 0.05}
_MADE_ILL = {"graded": 0.5, "healthy": 0.5, "drawn": 0.7}


class Sample(NamedTuple):
    band: np.ndarray
    lines: np.ndarray
    tolerances: np.ndarray
    lesions: np.ndarray
    """Shares of cells of 2 by 2 pixels. The lines too have a value for every two columns."""
    known: np.ndarray
    wet: bool


class BandSampler:
    def __init__(self, examples: Sequence[Example], seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._pools: dict[str, list[Tracing]] = {name: [] for name in _SHARES}
        for example, tracing in traced(examples):
            if example.source == "miami":
                self._pools["graded"].append(tracing)
            elif example.masks and tracing.known.any():
                # Fluid is rarer than drusen, and more varied.
                self._pools["masked"] += [tracing] * (1 + tracing.lesions[..., :2].any())
            elif example.label == "NORMAL" and np.isnan(tracing.tolerances).mean() < 0.15:
                self._pools["healthy"].append(tracing)
            else:
                self._pools["other"].append(tracing)

    def batches(self, size: int) -> Iterator[tuple[np.ndarray, ...]]:
        """Yield the stacked fields of `size` samples of one height."""
        while True:
            rows = self._rng.choice(_ROWS, p=_ROW_CHANCES)
            yield tuple(map(np.stack, zip(*(self.sample(rows) for _ in range(size)), strict=True)))

    def sample(self, rows: int) -> Sample:
        rng, shares = self._rng, np.array(list(_SHARES.values()))
        name = rng.choice(list(_SHARES), p=shares / shares.sum())
        if pool := self._pools[name]:
            tracing = pool[rng.integers(len(pool))]
        else:
            tracing = pathology.layered(rng, self._pools["graded"][0].scan.shape[1])
        if rng.random() < _MADE_ILL.get(name, 0):
            tracing = pathology.diseased(tracing, rng)
        return _as_band(tracing, rows, rng)


def _as_band(tracing: Tracing, rows: int, rng: Generator) -> Sample:
    """Mirror, stretch, tilt and bend a scan, and give it another scanner's look."""
    width = tracing.scan.shape[1]
    span = np.exp(rng.uniform(-0.35, 0.3)) if rng.random() < 0.6 else 1
    across = np.linspace(-1, 1, COLUMNS, dtype=np.float32)
    places = (across * span * rng.choice([-1, 1]) + rng.uniform(-1, 1) * abs(1 - span) + 1) / 2
    # A longer scan is made by reflection at the sides.
    columns = ((1 - np.abs(1 - np.abs(places))) * (width - 1)).astype(np.float32)
    lines, tolerances = (
        np.array([np.interp(columns, np.arange(width), row) for row in values], np.float32)
        for values in (tracing.lines, tracing.tolerances)
    )
    bend = rng.normal(0, 14) * across + rng.normal(0, 9) * across**2 + rng.normal(0, 3) * across**3
    # Bruch's membrane must go straight on where the scan is reflected.
    bend += 2 * (places < 0) * (lines[BM] - tracing.lines[BM, 0])
    bend += 2 * (places > 1) * (lines[BM] - tracing.lines[BM, -1])
    first, last = np.nanmin(lines[ILM] - bend), np.nanmax(lines[BM] - bend)
    step = USUAL_STEP * np.exp(rng.normal(0, 0.14))
    step = np.clip((last - first + 30) / rows, step, 1.3 * step)
    top = first - (rows * step - (last - first)) * rng.uniform(0.25, 0.6) + bend
    grid = (
        np.tile(columns, (rows, 1)),
        (top + step * np.arange(rows)[:, None]).astype(np.float32),
    )
    background = float(np.quantile(tracing.scan[::8, ::8], 0.15))
    smooth = cv2.GaussianBlur(tracing.scan, (3, 3), 0.5)
    band = cv2.remap(smooth, *grid, cv2.INTER_LINEAR, borderValue=(background,))
    if rng.random() < 0.7:
        band = scanners.rescanned(band, rng, most_speckle=0.55)
    lesions = np.zeros((3, rows // 2, COLUMNS // 2), np.float32)
    if tracing.lesions is not None:
        masks = cv2.remap(tracing.lesions, *grid, cv2.INTER_LINEAR)
        lesions[:] = (
            cv2.resize(masks, None, None, 0.5, 0.5, cv2.INTER_AREA).transpose(2, 0, 1) / 255
        )
    lines, tolerances = (
        values.reshape(3, -1, 2).mean(axis=2, dtype=np.float32)
        for values in ((lines - top) / step, tolerances / step)
    )
    tolerances[~((lines > 1) & (lines < rows - 2))] = np.nan
    wet = tracing.wet and span > 0.85
    return Sample(normalised(band), np.nan_to_num(lines), tolerances, lesions, tracing.known, wet)
