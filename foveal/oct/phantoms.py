"""Drawn B-scans, for the demo and for tests. They say nothing about accuracy on real eyes."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image

CLASSES = ("cysts", "drusen", "healthy")
# Where each layer starts, as a share of the retina's thickness, and its gray level.
_LAYERS = (
    (0.0, 170),  # nerve fibres
    (0.1, 105),  # ganglion cells
    (0.22, 130),  # inner plexiform
    (0.34, 80),  # inner nuclear
    (0.45, 125),  # outer plexiform
    (0.53, 65),  # outer nuclear
    (0.76, 185),  # ellipsoid zone
    (0.82, 110),  # outer segments
    (0.9, 215),  # RPE
    (1.0, 95),  # choroid
)
_VITREOUS = 18


def phantom(label: str, seed: int, shape: tuple[int, int] = (256, 384)) -> np.ndarray:
    """Draw a tilted, curved, speckled retina with the lesions of `label`, as uint8."""
    return phantom_with_lesions(label, seed, shape)[0]


def phantom_with_lesions(
    label: str, seed: int, shape: tuple[int, int] = (256, 384)
) -> tuple[np.ndarray, np.ndarray]:
    """Return what `phantom` does, and a bool mask of its lesions."""
    if label not in CLASSES:
        raise ValueError(f"a phantom is one of {', '.join(CLASSES)}, not {label!r}")
    rng = np.random.default_rng(seed)
    height, width = shape
    rows = np.arange(height)[:, None]
    across = np.linspace(-1, 1, width)

    def bump(centre: float, spread: float) -> np.ndarray:
        return np.exp(-(((across - centre) / spread) ** 2))

    thickness = height * rng.uniform(0.24, 0.3)
    level, tilt, sag = rng.uniform((0.62, -0.08, 0), (0.7, 0.08, 0.1))
    rpe = height * (level + tilt * across - sag * across**2)
    pit = rng.uniform(0.05, 0.3)  # alike in all classes, so that only lesions tell them apart
    ilm = rpe - thickness * (1 - pit * bump(rng.uniform(-0.1, 0.1), 0.2))
    bruchs_membrane = rpe
    if label == "drusen":
        for centre in rng.uniform(-0.7, 0.7, 5):
            rpe = rpe - thickness * rng.uniform(0.12, 0.22) * bump(centre, 0.05)

    lesions = (
        (rows > rpe - 0.2 * thickness) & (rows < bruchs_membrane) & (bruchs_membrane - rpe > 2)
    )
    depth = (rows - ilm) / (rpe - ilm)
    starts, grays = zip(*_LAYERS, strict=True)
    image = np.array([_VITREOUS, *grays], float)[np.searchsorted(starts, depth)]
    image = _VITREOUS + (image - _VITREOUS) * np.exp(-3 * np.maximum(depth - 1, 0))
    if label == "cysts":
        for centre in rng.uniform(-0.5, 0.5, 5):
            distance = ((across - centre) / 0.05) ** 2 + ((depth - 0.45) / 0.17) ** 2
            image[distance < 1] = _VITREOUS
            lesions |= distance < 1
    image = cv2.GaussianBlur(image, (0, 0), 1) * rng.gamma(25, 1 / 25, shape)
    return (image + rng.normal(0, 5, shape)).clip(0, 255).astype(np.uint8), lesions


def write_phantoms(folder: Path, patients: int = 10, slices: int = 4) -> Path:
    """Write `class/patient/volume/slice.png` with `patients` a class, and return `folder`."""
    for number, (label, patient, index) in enumerate(np.ndindex(len(CLASSES), patients, slices)):
        name = CLASSES[label]
        volume = folder / name / f"phantom-{label * patients + patient + 1:02}" / "macula"
        volume.mkdir(parents=True, exist_ok=True)
        Image.fromarray(phantom(name, number)).save(
            volume / f"{index + 1:02}.png", compress_level=0
        )
    return folder
