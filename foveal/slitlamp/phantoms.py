"""Drawn photographs of an eye, to try a model on. They say nothing about accuracy."""

import cv2
import numpy as np

from foveal.io.geometry import Box

CLASSES = ("cataract", "normal")
_SKIN, _SCLERA, _IRIS, _PUPIL = (205, 150, 120), (235, 230, 225), (95, 50, 30), (18, 24, 36)


def eye_phantom(
    label: str, seed: int, shape: tuple[int, int] = (240, 320), iris: tuple[int, int, int] = _IRIS
) -> tuple[np.ndarray, Box]:
    """Draw an eye as RGB uint8, and return it with the box around its pupil."""
    if label not in CLASSES:
        raise ValueError(f"a phantom is one of {', '.join(CLASSES)}, not {label!r}")
    rng = np.random.default_rng(seed)
    centre = np.array(shape) * rng.uniform(0.44, 0.56, 2)
    limbus = shape[0] * rng.uniform(0.28, 0.36)
    pupil = limbus * rng.uniform(0.5, 0.7)
    down, across = (np.ogrid[: shape[0], : shape[1]][axis] - centre[axis] for axis in (0, 1))
    radius = np.hypot(down, across)
    image = np.full((*shape, 3), _SKIN, np.float32)
    image[np.hypot(down / 1.05, across / 1.9) < limbus] = _SCLERA
    image[radius < limbus], image[radius < pupil] = iris, _PUPIL
    if label == "cataract":
        opacity = np.exp(-((radius / (pupil * rng.uniform(0.4, 0.7))) ** 4)) * (radius < pupil)
        image += rng.uniform(70, 140) * opacity[..., None]
    image[np.hypot(down, across - pupil / 2) < pupil / 9] = 255
    image = cv2.GaussianBlur(image, (0, 0), shape[0] / 200) * rng.uniform(0.85, 1)
    pixels = (image + rng.normal(0, 1.5, image.shape)).clip(0, 255).astype(np.uint8)
    top, left = map(round, centre - pupil)
    return pixels, Box(top, left, round(2 * pupil), round(2 * pupil))
