"""Augmentation: a B-scan as another scanner, scan length or export might have given it."""

import cv2
import numpy as np
from numpy.random import Generator

from foveal.oct.mask import background_level, border_fill

_COLUMNS, _MAX_ROWS = 448, 640


def prepared(scan: np.ndarray) -> np.ndarray:
    """Remove white padding, and shrink the scan to no more than flattening uses."""
    fill = border_fill(scan)
    return shrunk(np.where(fill, background_level(scan, fill), scan).astype(np.uint8))


def shrunk(image: np.ndarray) -> np.ndarray:
    return cv2.resize(image, (_COLUMNS, min(len(image), _MAX_ROWS)), interpolation=cv2.INTER_AREA)


def reframed(layers: np.ndarray, rng: Generator) -> np.ndarray:
    """Mirror, stretch and tilt a (rows, columns) scan, which may have masks as more channels."""
    rows, columns = layers.shape[:2]
    zoom = np.exp(max(rng.uniform(-0.2, 0.35), 0))
    down = np.exp(rng.uniform(-0.3, 0.3)) if rng.random() < 0.85 else rng.uniform(0.48, 0.7)
    shift, height = rng.uniform(-0.5, 0.5) * (zoom - 1) * columns, round(rows * down)
    linear = np.array([[zoom * rng.choice([-1, 1]), 0], [rng.normal(0, 0.06), down]])
    middle = np.array([columns - 1, rows - 1]) / 2
    transform = np.column_stack([linear, (middle[0] + shift, height / 2) - linear @ middle])
    background = float(np.quantile(np.atleast_3d(layers)[::8, ::8, 0], 0.25))
    return cv2.warpAffine(layers, transform, (columns, height), borderValue=(background, 0, 0, 0))


def rescanned(scan: np.ndarray, rng: Generator, most_speckle: float = 0.9) -> np.ndarray:
    """Change a uint8 scan's sharpness, gray levels and speckle."""
    image = scan.astype(np.float32) / 255
    if rng.random() < 0.35:
        image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.3, 1.3), sigmaY=rng.uniform(0.4, 1.6))
    if rng.random() < 0.5:  # the signal falls off with depth, and towards one side
        rows, columns = (np.linspace(-1, 1, n, dtype=np.float32) for n in image.shape)
        image *= np.exp(rng.normal(0, 0.25) * rows)[:, None] * np.exp(rng.normal(0, 0.2) * columns)
    image = cv2.pow(image, float(np.exp(rng.uniform(-0.4, 0.4)))) * np.float32(
        rng.uniform(0.7, 1.15)
    )
    image += np.float32(rng.uniform(-0.06, 0.12))
    if rng.random() < 0.55:
        grain = rng.uniform(1, 1.8, 2)
        size = [round(n / g) for n, g in zip(image.shape, grain, strict=True)]
        speckle = cv2.resize(rng.standard_normal(size, dtype=np.float32), image.shape[::-1])
        strength = rng.uniform(0.1, most_speckle)
        image += speckle * (image * (0.3 * strength) + rng.uniform(0.02, 0.09) * strength)
    return cv2.convertScaleAbs(np.maximum(image, 0), alpha=230)


def without_fovea(window: np.ndarray, rng: Generator) -> np.ndarray:
    """Return a flattened window as if from beside the fovea: its two sides joined, or one alone."""
    width = window.shape[1]
    kept, seam = round(width * rng.uniform(0.33, 0.41)), width // 12
    left, right = window[:, :kept].astype(np.float32), window[:, -kept:].astype(np.float32)
    if rng.random() < 0.5:
        left, right = (left, left[:, ::-1]) if rng.random() < 0.5 else (right[:, ::-1], right)
    ramp = np.linspace(0, 1, seam, dtype=np.float32)
    blend = left[:, -seam:] * (1 - ramp) + right[:, :seam] * ramp
    joined = np.hstack([left[:, :-seam], blend, right[:, seam:]])
    spare = rng.integers(0, width - joined.shape[1], endpoint=True)
    before = rng.integers(0, spare, endpoint=True)
    padded = np.pad(joined, ((0, 0), (before, spare - before)), mode="reflect")
    return cv2.resize(padded, window.shape[::-1]).astype(np.uint8)


def as_longer_scan(layers: np.ndarray, rng: Generator) -> np.ndarray:
    """Reflect a flattened window at its sides, and press it back to its width."""
    rows, columns = layers.shape[:2]
    left, right = rng.integers(0, columns // 4, 2).tolist()
    wide = cv2.copyMakeBorder(layers, 0, 0, left, right, cv2.BORDER_REFLECT_101)
    return cv2.resize(wide, (columns, rows), interpolation=cv2.INTER_AREA)
