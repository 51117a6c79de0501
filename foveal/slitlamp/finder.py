"""Finding the lens in a photograph of an eye.

Both edges are found by Daugman's search: the ellipse across which the image changes most. First
the limbus, with white sclera to its left and right, then the pupil within it. An image with no
limbus is taken to be a crop already.
"""

from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np

from foveal.algorithms.jit import kernel
from foveal.io.geometry import Box

_SIDE = 144
_ASPECTS = (1.0, 0.8, 0.64)  # width to height: some data sets squeeze photographs into squares
_ANGLES = (np.arange(32) + 0.5) * np.pi / 16
_SIDE_WEIGHTS = (np.cos(_ANGLES) ** 2 + 0.15) / (len(_ANGLES) * 0.65)
_LAB_WEIGHTS = np.array([0.35, 1, 1], np.float32)
_EDGE_SHARE = 0.06
_CANDIDATES = 5
_PUPIL_WEIGHT = 0.4
_MIN_EYE = 0.5
_MIN_PUPIL = 0.2
_UNSEEN_PUPIL = 0.6
_WIDE_PUPIL = 0.75
_IRIS_SHARE = 0.9
_FILLS_IMAGE = 0.7
_REFLEX_SIDE, _REFLEX_LEVEL, _REFLEX_CONTRAST = 13, 170, 70


class Ellipse(NamedTuple):
    row: float
    column: float
    radius: float
    """Half the height."""
    aspect: float
    score: float


def find_lens(photograph: np.ndarray, ignore_reflexes: bool = True) -> Box:
    """Return the box around the pupil of a (rows, columns, 3) RGB uint8 photograph.

    For an image that is already a crop of the lens, that is the whole image.
    """
    rows, columns = photograph.shape[:2]
    whole, scale = Box(0, 0, rows, columns), _SIDE / max(rows, columns)
    small = shrink(photograph, max(round(rows * scale), 1), max(round(columns * scale), 1))
    limbus, pupil = _eye(small)
    if _eye_score(limbus, pupil) < _MIN_EYE or _is_part_of_a_lens(limbus, small):
        return whole
    if ignore_reflexes:
        pupil = _despite_reflexes(small, limbus, pupil)
    if pupil.score < _MIN_PUPIL:
        pupil = limbus._replace(radius=_UNSEEN_PUPIL * limbus.radius)
    centre = np.array([pupil.row, pupil.column]) + 0.5
    reach = pupil.radius * np.array([1, pupil.aspect])
    first, last = (np.rint((centre + s * reach) / scale).clip(0, (rows, columns)) for s in (-1, 1))
    box = Box(*map(int, first), *map(int, last - first))
    area = box.height * box.width
    return box if 0 < area < _FILLS_IMAGE * rows * columns else whole


def shrink(image: np.ndarray, rows: int, columns: int) -> np.ndarray:
    """Resize by averaging. A much larger image is thinned out first, which is many times faster."""
    stride = max(min(image.shape[0] // rows, image.shape[1] // columns) // 4, 1)
    if stride > 1:
        thinned = image.shape[1] // stride, image.shape[0] // stride
        image = cv2.resize(image, thinned, interpolation=cv2.INTER_LINEAR)
    enlarging = rows > image.shape[0] and columns > image.shape[1]
    how = cv2.INTER_LINEAR if enlarging else cv2.INTER_AREA
    return cv2.resize(image, (columns, rows), interpolation=how)


def _despite_reflexes(small: np.ndarray, limbus: Ellipse, first: Ellipse) -> Ellipse:
    """Search again without the small, white spots, whose edges are sharper than a dark pupil's."""
    around = cv2.morphologyEx(small, cv2.MORPH_OPEN, np.ones((_REFLEX_SIDE,) * 2, np.uint8))
    whiteness = small.min(axis=2)
    spots = (whiteness > _REFLEX_LEVEL) & (whiteness - around.min(axis=2) > _REFLEX_CONTRAST)
    with_halo = cv2.dilate(spots.view(np.uint8), np.ones((5, 5), np.uint8))
    again = _pupil(_colours(np.where(with_halo[..., None], around, small)), limbus)
    if again.radius < _WIDE_PUPIL * limbus.radius:
        return again
    # With nothing left to see in a dark iris, the search ends at the limbus.
    is_reflex = first.radius < _REFLEX_SIDE and spots[int(first.row), int(first.column)]
    return first._replace(score=0) if is_reflex else first


def _colours(small: np.ndarray) -> np.ndarray:
    lab = cv2.cvtColor(cv2.medianBlur(small, 3) / np.float32(255), cv2.COLOR_RGB2Lab)
    return cv2.GaussianBlur(lab, (0, 0), 0.7) * _LAB_WEIGHTS


def _eye(small: np.ndarray) -> tuple[Ellipse, Ellipse]:
    """Return the limbus and the pupil that together fit best."""
    lab = _colours(small)
    pairs = [(limbus, _pupil(lab, limbus)) for limbus in _limbus_candidates(small)]
    return max(pairs, key=lambda pair: _eye_score(*pair))


def _is_part_of_a_lens(edge: Ellipse, small: np.ndarray) -> bool:
    """Whether what looks like a limbus is a crop's own rim, or a clear gap in an opacity."""
    rows, columns = small.shape[:2]
    square = max(rows, columns) < 1.2 * min(rows, columns)
    if square and 2 * edge.radius > max(0.85 * rows, 0.72 * columns / edge.aspect):
        return True
    # A small eye has skin around it, which is never bluish.
    bluish = np.median(small[..., 2].astype(int) - small[..., 0]) > 3
    return bool(bluish and edge.radius < 0.2 * _SIDE)


def _eye_score(limbus: Ellipse, pupil: Ellipse) -> float:
    return limbus.score + _PUPIL_WEIGHT * pupil.score


def _limbus_candidates(small: np.ndarray) -> list[Ellipse]:
    """Return the best ellipse of each shape and range of sizes."""
    # Sclera is bright in green and blue, which skin and an iris of any colour are not.
    white = np.sqrt(cv2.medianBlur(small, 7)[..., 1:].mean(axis=2, dtype=np.float32) / 255)
    white = cv2.GaussianBlur(white, (0, 0), 1) / np.float32(max(np.percentile(white, 95), 0.4))
    # The iris of a photograph of an eye is not at its very edge.
    spans = [np.arange(side // 5, side - side // 5, 2) for side in small.shape[:2]]
    centres = np.stack(np.meshgrid(*spans), axis=-1).reshape(-1, 2)
    found = [
        _best(_limbus_scores, white, centres, radii, aspect)
        for aspect in _ASPECTS
        for radii in np.split(np.geomspace(0.11, 0.6, 24) * _SIDE, 4)
    ]
    return sorted(found, key=lambda ellipse: -ellipse.score)[:_CANDIDATES]


def _pupil(lab: np.ndarray, limbus: Ellipse) -> Ellipse:
    shifts = np.mgrid[-1:1:15j, -1:1:15j].reshape(2, -1).T
    shifts = shifts[np.hypot(*shifts.T) <= 1] * 0.27 * limbus.radius
    centres = np.unique(np.rint(np.add(limbus[:2], shifts)).astype(np.int64), axis=0)
    radii = np.linspace(0.2, 0.86, 23) * limbus.radius
    # The limbus must not be found a second time, as the pupil.
    down, across = np.ogrid[: lab.shape[0], : lab.shape[1]]
    apart = np.hypot(down - limbus.row, (across - limbus.column) / limbus.aspect)
    lab = lab.copy()
    lab[apart > _IRIS_SHARE * limbus.radius, 0] = -1
    return _best(_pupil_scores, lab, centres, radii, limbus.aspect)


def _best(
    score: Callable[..., None],
    image: np.ndarray,
    centres: np.ndarray,
    radii: np.ndarray,
    aspect: float,
) -> Ellipse:
    rays = np.column_stack([np.sin(_ANGLES), aspect * np.cos(_ANGLES)])
    scores = np.zeros((len(radii), len(centres)), np.float32)
    for radius, line in zip(radii, scores, strict=True):
        reach = _EDGE_SHARE * radius + 1
        inner, outer = (np.rint(rays * (radius + s * reach)).astype(np.int64) for s in (-1, 1))
        score(image, centres, inner, outer, line)
    radius, centre = np.unravel_index(scores.argmax(), scores.shape)
    row, column = centres[centre]
    return Ellipse(row, column, radii[radius], aspect, float(scores.max()))


@kernel
def _limbus_scores(
    white: np.ndarray, centres: np.ndarray, inner: np.ndarray, outer: np.ndarray, scores: np.ndarray
) -> None:
    """Sum the rise in whiteness. Lids hide the top and the bottom, so the sides count most."""
    rows, columns = white.shape
    for index in range(len(centres)):
        row, column = centres[index, 0], centres[index, 1]
        left = right = 0.0
        for ray in range(len(outer)):
            r, c = row + outer[ray, 0], column + outer[ray, 1]
            if 0 <= r < rows and 0 <= c < columns:
                rise = white[r, c] - white[row + inner[ray, 0], column + inner[ray, 1]]
                vote = _SIDE_WEIGHTS[ray] * rise / (abs(rise) + 0.15)
                left += vote * (outer[ray, 1] < 0)
                right += vote * (outer[ray, 1] > 0)
        scores[index] = (left + right + 2 * min(left, right)) / 2


@kernel
def _pupil_scores(
    lab: np.ndarray, centres: np.ndarray, inner: np.ndarray, outer: np.ndarray, scores: np.ndarray
) -> None:
    """Measure how alike the change of colour is all round, and how far toward brown or light.

    A negative lightness is not compared.
    """
    rows, columns = lab.shape[:2]
    for index in range(len(centres)):
        row, column = centres[index, 0], centres[index, 1]
        lighter = redder = yellower = 0.0
        for ray in range(len(outer)):
            r, c = row + outer[ray, 0], column + outer[ray, 1]
            q, b = row + inner[ray, 0], column + inner[ray, 1]
            if min(r, c, q, b) >= 0 and max(r, q) < rows and max(c, b) < columns:
                light, red = lab[r, c, 0] - lab[q, b, 0], lab[r, c, 1] - lab[q, b, 1]
                light *= min(lab[r, c, 0], lab[q, b, 0]) >= 0
                yellow = lab[r, c, 2] - lab[q, b, 2]
                weight = 1 / (np.sqrt(light * light + red * red + yellow * yellow) + 3)
                lighter += weight * light
                redder += weight * red
                yellower += weight * yellow
        alike = np.sqrt(lighter * lighter + redder * redder + yellower * yellower)
        irislike = max(0.8 * redder + 0.4 * yellower, 0.6 * lighter)
        scores[index] = (alike + irislike) / (2 * len(outer))
