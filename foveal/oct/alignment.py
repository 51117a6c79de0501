"""The whole alignment of Sun 2017: denoise, mask the retina, fit its course, level and crop."""

from typing import NamedTuple

import cv2
import numpy as np

from foveal.oct.align import Curve, Levelled, fit_curve, level, middle_parabola
from foveal.oct.bm3d import bm3d, estimate_sigma
from foveal.oct.mask import background_level, border_fill, require_retina, retina_mask
from foveal.oct.parameters import Alignment

_CURVE_COLOUR = (255, 170, 0)


def align(scan: np.ndarray, parameters: Alignment) -> np.ndarray:
    """Return the retina of a (rows, columns) uint8 B-scan, levelled and cropped.

    Raises `ScanError` if there is none. The denoised image serves only the mask.
    """
    return trace_alignment(scan, parameters).levelled.image


class AlignmentTrace(NamedTuple):
    denoised: np.ndarray
    mask: np.ndarray
    curve: Curve
    levelled: Levelled


def trace_alignment(scan: np.ndarray, parameters: Alignment) -> AlignmentTrace:
    """As `align`, with the results on the way."""
    if scan.ndim != 2 or scan.dtype != np.uint8 or scan.size == 0:
        raise ValueError(f"expected a 2-D uint8 B-scan, not {scan.dtype} of shape {scan.shape}")
    scan = scan.copy()
    fill = border_fill(scan)
    scan[fill] = background = background_level(scan, fill)
    denoised = _denoise(scan, parameters)
    mask = retina_mask(
        denoised,
        parameters.median_size,
        parameters.closing_radius,
        parameters.opening_radius,
    )
    require_retina(scan, mask)
    liu = parameters.rule == "liu"
    curve = middle_parabola(mask) if liu else fit_curve(mask, parameters.line_margin)
    levelled = level(scan, mask, curve, background, parameters.crop_margin)
    return AlignmentTrace(denoised, mask, curve, levelled)


def _denoise(scan: np.ndarray, parameters: Alignment) -> np.ndarray:
    if parameters.denoiser == "gaussian":
        return cv2.GaussianBlur(scan, (0, 0), parameters.blur)
    sigma = estimate_sigma(scan) if parameters.sigma == "auto" else parameters.sigma
    denoise = bm3d if parameters.denoiser == "bm3d" else package_bm3d
    return np.rint(denoise(scan, sigma).clip(0, 255)).astype(np.uint8)


def package_bm3d(image: np.ndarray, sigma: float) -> np.ndarray:
    """As `bm3d` for gray levels of 0 to 255, by the optional package of that name."""
    import bm3d as package

    profile = package.BM3DProfile()
    profile.num_threads = 1
    return np.asarray(package.bm3d(image / 255, sigma / 255, profile) * 255) if sigma else image


def drawn_alignment(scan: np.ndarray, parameters: Alignment) -> dict[str, np.ndarray]:
    """Return an image of each step, by title."""
    trace = trace_alignment(scan, parameters)
    columns = np.arange(scan.shape[1])
    course = np.column_stack([columns, np.polyval(trace.curve.coefficients, columns)])
    fit = cv2.cvtColor(scan, cv2.COLOR_GRAY2RGB)
    cv2.polylines(fit, [np.rint(course).astype(np.int32)], False, _CURVE_COLOUR, 2)
    return {
        "denoised": trace.denoised,
        "mask": trace.mask * np.uint8(255),
        f"fit: a {trace.curve.shape} through the {trace.curve.points} points": fit,
        "crop": trace.levelled.image,
    }
