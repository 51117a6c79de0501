"""Images that `macula` must mark rather than classify, made from good B-scans.

No real scan of the optic disc is used: discs are drawn, so that real ones can test the result.
"""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from foveal.io.picture import Picture
from foveal.oct.faults import Fault
from foveal.oct.macula.parameters import WINDOW
from foveal.oct.window import BLACK, flatten

_MARGIN = 170  # rows around a window, so that it can be bent


def upside_down(scan: np.ndarray, rng: Generator) -> np.ndarray:
    return np.ascontiguousarray(scan[::-1])


def inverted(scan: np.ndarray, rng: Generator) -> np.ndarray:
    return 255 - scan


def squashed(scan: np.ndarray, rng: Generator) -> np.ndarray:
    rows = round(len(scan) * rng.uniform(0.12, 0.3))
    return cv2.resize(scan, (scan.shape[1], rows), interpolation=cv2.INTER_AREA)


def no_retina(scan: np.ndarray, rng: Generator) -> np.ndarray:
    """A scan on its side, or blotches of many sizes."""
    if rng.random() < 0.3:
        return np.ascontiguousarray(scan.T)
    grids = (rng.integers(3, 90, 2) for _ in range(rng.integers(1, 4)))
    layers = (rng.random(grid, np.float32) for grid in grids)
    image = sum(
        cv2.resize(layer, scan.shape[::-1], None, 0, 0, cv2.INTER_CUBIC) for layer in layers
    )
    return cv2.normalize(image, None, 0, 255, cv2.NORM_MINMAX, cv2.CV_8U)


def not_macular(scan: np.ndarray, rng: Generator) -> np.ndarray:
    """Turn a healthy scan into one through the optic disc, along its rim, or around it."""
    window = flatten(Picture(scan), WINDOW.model_copy(update={"below": 70})).window
    circle, kept = rng.random() < 0.35, np.arange(WINDOW.columns)
    if circle or rng.random() < 0.5:  # to and fro over one side, which has no fovea
        near, far = rng.integers(20, 45), rng.integers(85, 115)
        kept = near + np.abs(
            (kept * rng.uniform(1, 2)).astype(int) % (2 * (far - near)) + near - far
        )
    image = np.pad(window.image[:, kept], ((_MARGIN, _MARGIN), (0, 0)), constant_values=BLACK)
    image = image.astype(np.float32)
    ilm = cv2.GaussianBlur(window.ilm[None, kept], (0, 0), 2)[0] + _MARGIN
    rows, across = np.arange(len(image), dtype=np.float32)[:, None], np.linspace(0, 1, len(ilm))
    centre, radius = rng.uniform(0.25, 0.75), rng.uniform(0.05, 0.15)
    humps = rng.normal([0.27, 0.77], 0.05) if circle else [centre]
    spread = rng.uniform(0.09, 0.2) if circle else radius + rng.uniform(0.05, 0.25)
    # The inner layers thin towards the disc, and the nerve fibres thicken over them.
    ilm, image = _thinned(image, ilm, rng.uniform(0.55, 0.85 if circle else 1.05))
    heights = rng.uniform(8, 24, 2) if circle else [rng.uniform(0, 40)]
    fibres = sum(h * _bell(across, hump, spread) for h, hump in zip(heights, humps, strict=True))
    fibres += circle * rng.uniform(4, 12)
    surface = ilm - fibres * uneven((1, len(ilm)), 18, 0.12, rng)[0]
    inner = image[round(ilm[0]) + 4 : round(ilm[0]) + 16].mean()
    gray = (
        rng.uniform(0.75, 1.1) * np.quantile(image, 0.995)
        if circle
        else inner * rng.uniform(0.9, 1.6)
    )
    tissue = gray * uneven(image.shape, 3, 0.06, rng) * uneven((1, len(ilm)), 2, 0.06, rng)
    tissue *= uneven(image.shape, 20, 0.1, rng)
    image = np.where((rows > surface) & (rows < ilm + 3), tissue, image)
    bend = rng.normal(0, 40) * (across - 0.5)
    if not circle:  # the layers and the RPE end at the disc, whose tissue fades with depth
        inside = np.clip((radius - np.abs(across - centre)) / rng.uniform(0.01, 0.05), 0, 1)
        depth = rng.uniform(30, 200) if rng.random() < 0.6 else rng.uniform(-25, 20)
        pit = _bell(across, centre, radius * rng.uniform(0.4, 1), rng.choice([2, 4]))
        cup = surface + depth * pit * uneven((1, len(ilm)), 10, 0.1, rng)[0]
        fading = np.exp(-np.maximum(rows - cup, 0) / rng.uniform(25, 75))
        head = BLACK + (0.85 * tissue - BLACK) * fading
        image = np.where(rows > cup, image + inside * (head - image), np.minimum(image, BLACK))
        surface = cup
        for side in (centre - across, across - centre):
            bend -= rng.uniform(-40, 330) * np.maximum(side, 0) * rng.choice([0.3, 1])
        bend += rng.uniform(-10, 50) * _bell(across, centre, 1.4 * radius)
    for _ in range(rng.integers(7, 20) if circle else rng.integers(0, 4)):
        vessel = rng.choice(humps) + rng.normal(0, spread)
        shadow = rng.uniform(0.3, 0.8) * _bell(
            across, vessel, rng.uniform(0.003, 0.009 if circle else 0.016)
        )
        image = BLACK + (image - BLACK) * (1 - shadow * np.clip((rows - surface - 12) / 15, 0, 1))
    columns = np.tile(np.arange(len(ilm), dtype=np.float32), (len(image), 1))
    bent = cv2.remap(
        cv2.GaussianBlur(image.astype(np.float32), (0, 0), 0.5),
        columns,
        (rows - bend).astype(np.float32),
        cv2.INTER_LINEAR,
        borderValue=(BLACK,),
    )
    return bent.clip(0, 255).astype(np.uint8)


def _thinned(image: np.ndarray, ilm: np.ndarray, share: float) -> tuple[np.ndarray, np.ndarray]:
    """Press the inner retina to an even thickness, which also fills the foveal pit."""
    outer = WINDOW.above + _MARGIN - 18
    thickness = np.maximum(outer - ilm, 8)
    wanted = np.median(thickness) * share
    rows, columns = np.indices(image.shape, dtype=np.float32)
    source = np.where(rows < outer, outer - (outer - rows) * thickness / wanted, rows)
    pressed = cv2.remap(
        image, columns, source.astype(np.float32), cv2.INTER_LINEAR, borderValue=(BLACK,)
    )
    return np.full(len(ilm), outer - wanted), pressed


def uneven(shape: tuple[int, ...], grain: int, deviation: float, rng: Generator) -> np.ndarray:
    """Return smooth random factors around 1."""
    coarse = rng.normal(1, deviation, [side // grain + 2 for side in shape])
    return cv2.resize(coarse.astype(np.float32), shape[::-1], interpolation=cv2.INTER_CUBIC)


def _bell(across: np.ndarray, centre: float, width: float, power: int = 2) -> np.ndarray:
    return np.exp(-(np.abs((across - centre) / width) ** power))


MAKERS: dict[Fault, Callable[[np.ndarray, Generator], np.ndarray]] = {
    Fault.NO_RETINA: no_retina,
    Fault.UPSIDE_DOWN: upside_down,
    Fault.INVERTED: inverted,
    Fault.SQUASHED: squashed,
    Fault.NOT_MACULAR: not_macular,
}
