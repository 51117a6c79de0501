"""Cutting a flat window around the retina, at a common scale and with common gray levels."""

from typing import NamedTuple

import cv2
import numpy as np

from foveal.errors import ScanError
from foveal.io.picture import Picture
from foveal.oct.layers import STRIPS, Layers, fit_bruchs_membrane, quantile, trace_layers
from foveal.oct.mask import background_level, border_fill
from foveal.oct.sections import Flattening

_ROW_MICROMETRES = 3.9
_MAX_ROWS = 640
_USUAL_THICKNESS = 70  # rows of the scan
_WINDOW_THICKNESS = 64  # rows of the window
_MIN_THICKNESS = 20
BLACK, _SPAN = 20, 210  # the window's background, and from there to its brightest layer
_TISSUE_LEVEL = 0.42  # of that span
_MIN_PIXELS = 50
_MIN_SIGNAL = 0.3
_USELESS_CONTRAST, _AMPLE_CONTRAST = 1.0, 8.0  # tissue above background, in deviations of noise
_LINE_COLOUR = 255, 170, 0


class Window(NamedTuple):
    image: np.ndarray
    """(rows, columns) uint8."""
    ilm: np.ndarray
    rpe: np.ndarray
    """The row of each layer in each column."""


class Flattened(NamedTuple):
    window: Window
    quality: float
    """From 0 to 1: contrast against noise, times the fraction of the width that shows a retina."""
    top: np.ndarray
    """For each column of the window, the row of the picture at which it starts."""
    pixel: tuple[float, float]
    """The height and width in the picture of one pixel of the window."""
    thickness: float
    """Of the retina, in rows of the picture."""

    def locate(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """Return the (points, 2) rows and columns in the picture of points of the window."""
        tops = np.interp(columns, np.arange(len(self.top)), self.top)
        return np.column_stack([tops + rows * self.pixel[0], (columns + 0.5) * self.pixel[1] - 0.5])


def flatten(picture: Picture, parameters: Flattening) -> Flattened:
    """Return the retina of a B-scan with Bruch's membrane level, or raise `ScanError`."""
    scan = working_copy(picture, parameters.columns)
    layers = trace_layers(scan)
    membrane = fit_bruchs_membrane(layers, parameters.degree)
    step = relative_thickness(layers) ** parameters.rescaling * _USUAL_THICKNESS / _WINDOW_THICKNESS

    positions = (np.arange(parameters.columns) + 0.5) * STRIPS / parameters.columns - 0.5
    top, ilm, rpe = (
        np.interp(positions, np.arange(STRIPS), rows)
        for rows in (membrane - parameters.above * step, layers.ilm, layers.rpe)
    )
    ilm, rpe = (((r - top) / step).astype(np.float32) for r in (ilm, rpe))
    raw = _resample(scan, top, step, parameters.above + parameters.below, layers.background)
    image, contrast = _normalise(raw, ilm, layers.background, parameters)

    clarity = np.log(contrast / _USELESS_CONTRAST) / np.log(_AMPLE_CONTRAST / _USELESS_CONTRAST)
    quality = float(min(clarity, 1) * np.mean(layers.signal > _MIN_SIGNAL))
    height, width = picture.pixels.shape[:2]
    shrunk = height / len(scan)
    pixel = step * shrunk, width / parameters.columns
    return Flattened(
        Window(image, ilm, rpe),
        quality,
        (top + 0.5) * shrunk - 0.5,
        pixel,
        layers.thickness * shrunk,
    )


def drawn_flattening(picture: Picture, parameters: Flattening) -> dict[str, np.ndarray]:
    """Return an image of each step, by title."""
    flattened = flatten(picture, parameters)
    window = flattened.window
    columns = np.arange(len(window.ilm))

    image = cv2.cvtColor(picture.gray, cv2.COLOR_GRAY2RGB)
    for rows in (window.ilm, np.full(len(columns), parameters.above)):
        points = np.rint(flattened.locate(rows, columns)[:, ::-1]).astype(np.int32)
        cv2.polylines(image, [points], False, _LINE_COLOUR, 2)
    return {
        "the retina's outline, for flattening": image,
        "flattened, at a common scale": window.image,
    }


def working_copy(picture: Picture, columns: int) -> np.ndarray:
    """Remove white padding, and bring the rows near the size that tracing expects."""
    scan = picture.gray
    fill = border_fill(scan)
    if fill.any():
        scan = scan.copy()
        scan[fill] = background_level(scan, fill)
    rows = min(len(scan), _MAX_ROWS)
    if depth := picture.geometry.device_depth_um:
        to_scale = round(len(scan) * depth / _ROW_MICROMETRES)
        # Some files give a placeholder, or the wrong unit.
        rows = to_scale if 2 * _USUAL_THICKNESS <= to_scale <= 3 * _MAX_ROWS else rows
    return resized(scan, rows, columns)


def relative_thickness(layers: Layers) -> float:
    """Return 1 for a healthy retina in rows of about 4 µm."""
    return max(layers.thickness, _MIN_THICKNESS) / _USUAL_THICKNESS


def resized(scan: np.ndarray, rows: int, columns: int) -> np.ndarray:
    across = cv2.resize(scan, (columns, len(scan)), interpolation=_filter(scan.shape[1], columns))
    return cv2.resize(across, (columns, rows), interpolation=_filter(len(scan), rows))


def _filter(old: int, new: int) -> int:
    return cv2.INTER_AREA if new < old else cv2.INTER_LINEAR


def _resample(
    scan: np.ndarray, top: np.ndarray, step: float, height: int, background: float
) -> np.ndarray:
    gray: np.ndarray = scan.astype(np.float32)
    if step > 1:
        gray = cv2.GaussianBlur(gray, (1, 0), 0, sigmaY=np.sqrt(step**2 - 1) / 2)
    rows = top.astype(np.float32) + np.arange(height, dtype=np.float32)[:, None] * np.float32(step)
    columns = np.tile(np.arange(len(top), dtype=np.float32), (height, 1))
    return cv2.remap(gray, columns, rows, cv2.INTER_LINEAR, borderValue=(background,))


def _normalise(
    raw: np.ndarray, ilm: np.ndarray, background: float, parameters: Flattening
) -> tuple[np.ndarray, float]:
    """Fix the gray levels of vitreous, tissue and brightest layer. Also returns the contrast."""
    smooth = cv2.GaussianBlur(raw, (0, 0), 0.8)
    some, rows = smooth[::2, ::2], np.arange(0, len(raw), 2)[:, None]
    inside = (rows > ilm[::2]) & (rows < parameters.above + 6)
    tissue, vitreous = some[inside], some[rows < ilm[::2] - 4]
    if len(tissue) < _MIN_PIXELS:
        raise ScanError("no retina found: no bright band crosses the image")
    black = quantile(vitreous, 0.5) if len(vitreous) >= _MIN_PIXELS else background
    middle, bright = (float(quantile(tissue, q) - black) for q in (0.5, 0.99))
    # Layers change slowly along a row, so what differs between near columns is noise.
    differences = np.abs(np.diff(some, axis=1))[inside[:, 1:]]
    contrast = middle / max(float(quantile(differences, 0.5)), 0.5)
    if contrast <= _USELESS_CONTRAST:
        raise ScanError("no retina found: nothing stands out from the noise")

    levels = np.maximum(smooth - np.float32(black), 0) / np.float32(bright)
    if parameters.gamma:
        exponent = np.log(_TISSUE_LEVEL) / np.log(min(middle / bright, 0.99))
        levels **= np.float32(np.clip(exponent, 0.4, 3))
    return cv2.convertScaleAbs(levels, alpha=_SPAN, beta=BLACK), contrast
