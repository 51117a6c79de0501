"""Sparse coding of the lens, in every turn and mirror image, since an opacity may face any way."""

from collections.abc import Callable, Sequence
from functools import cache
from math import isqrt

import cv2
import numpy as np
from scipy.sparse import csr_array

from foveal.io.arrays import Arrays
from foveal.method import Encode, Evidence, Method, Training
from foveal.oct import steps
from foveal.oct.lasso import SparseCoder
from foveal.oct.svm import fit_svms, svm_scores
from foveal.picture import Picture
from foveal.recipes.lens import SIDE, VIEWS, LensRecipe
from foveal.slitlamp.crop import drawn_crop, lens_box, lens_of
from foveal.slitlamp.finder import shrink

_PATCH_RINGS = (0.45, 0.8, 1.05)  # in half-widths of the grid of patches
_COLOUR_RINGS = (0.34, 0.6, 0.8)
_RINGS = 4
_COLOUR_SIDE, _COLOUR_BINS = 32, 9
_GLARE_LEVEL = 235
_MAX_GLARE_SHARE = 0.055  # a larger white area is the cataract itself


class LensCoding(Method):
    def __init__(self, recipe: LensRecipe) -> None:
        self._recipe = recipe

    def describe(self, picture: Picture) -> Arrays:
        lens = self._clean_lens(picture)
        gray = self._toned(lens)
        sift = [steps.describe_aligned(_seen_as(gray, v), self._recipe.sift) for v in _views()]
        return {"sift": np.stack(sift), "colour": colour_histograms(lens)}

    def fit_dictionary(
        self, descriptions: Sequence[Callable[[], Arrays]], seed: int | None
    ) -> np.ndarray:
        return steps.fit_dictionary(descriptions, self._recipe.dictionary, seed)

    def encoder(self, dictionary: np.ndarray | None) -> Encode:
        coder = self._coder(dictionary)

        def encode(description: Arrays, training: bool) -> Arrays:
            return {"pooled": self._pooled(_code_sizes(coder, description), description["colour"])}

        return encode

    def fit(self, training: Training) -> Arrays:
        pooled, classes = training.features["pooled"], len(training.classes)
        weights, intercepts = fit_svms(pooled, training.targets, classes, self._recipe.svm.C)
        return {"weights": weights, "intercepts": intercepts}

    def scores(self, features: Arrays, fitted: Arrays) -> np.ndarray:
        return svm_scores(features["pooled"], fitted["weights"], fitted["intercepts"])

    def evidence(self, picture: Picture, dictionary: np.ndarray | None, fitted: Arrays) -> Evidence:
        """A maximum goes to the patch that gave it, a mean to all in proportion, colour to none."""
        description = self.describe(picture)
        sizes, side = (
            _code_sizes(self._coder(dictionary), description),
            description["sift"].shape[1],
        )
        regions, (patches, atoms) = _regions(side), sizes.shape
        shares = fitted["weights"] * self._pooled(sizes, description["colour"])
        of_maxima, of_means, of_colour = np.split(shares, [atoms, (1 + len(regions)) * atoms], 1)
        means, winners = regions @ sizes, sizes.argmax(axis=0)
        rates = of_means.reshape(-1, *means.shape) / np.where(means, means, 1)
        values = [
            (regions.T * (sizes @ rate.T)).sum(axis=1) + np.bincount(winners, maxima, patches)
            for rate, maxima in zip(rates, of_maxima, strict=True)
        ]

        sift, box = self._recipe.sift, lens_box(picture, self._recipe.lens)
        scale = np.array([box.height, box.width]) / SIDE
        offsets = np.indices((side,) * 2).reshape(2, -1).T - (side - 1) / 2
        offsets = (offsets[:, ::-1] @ _views().mT).reshape(-1, 2)[:, ::-1]
        centres = (offsets * sift.step + SIDE / 2) * scale + box[:2]
        base = fitted["intercepts"] + of_colour.sum(axis=1)
        return Evidence(
            centres, np.full(centres.shape, sift.patch_size * scale), np.transpose(values), base
        )

    def alignment_steps(self, picture: Picture) -> dict[str, np.ndarray]:
        described = self._toned(self._clean_lens(picture))
        return drawn_crop(picture, self._recipe.lens) | {"as described": described}

    def _clean_lens(self, picture: Picture) -> np.ndarray:
        lens = shrink(lens_of(picture, self._recipe.lens), SIDE, SIDE)
        return without_glare(lens) if self._recipe.tone.remove_glare else lens

    def _toned(self, lens: np.ndarray) -> np.ndarray:
        gray = lens.mean(axis=2, dtype=np.float32) / 255
        return np.rint(255 * gray**self._recipe.tone.gamma).astype(np.uint8)

    def _coder(self, dictionary: np.ndarray | None) -> SparseCoder:
        assert dictionary is not None
        return SparseCoder(dictionary, self._recipe.dictionary.penalty)

    def _pooled(self, sizes: csr_array, colour: np.ndarray) -> np.ndarray:
        maxima = np.zeros(sizes.shape[1], np.float32)
        np.maximum.at(maxima, sizes.indices, sizes.data)
        means = _regions(isqrt(sizes.shape[0] // VIEWS)) @ sizes
        parts = (
            maxima / (np.linalg.norm(maxima) or 1),
            np.sqrt(means / (2 * means.sum() or 1)).ravel(),
            self._recipe.colour.weight * colour,
        )
        return np.concatenate(parts, dtype=np.float32)


def _code_sizes(coder: SparseCoder, description: Arrays) -> csr_array:
    """Return the (patches of all views, atoms) absolute codes."""
    sift = description["sift"]
    return abs(coder.encode(sift.reshape(-1, sift.shape[-1]) / np.float32(255)))


@cache
def _regions(side: int) -> np.ndarray:
    """Return the weights of the patches in the whole lens, and in its middle. Rings count alike."""
    rings = np.tile(_rings(side, _PATCH_RINGS), VIEWS)
    weights = 1 / np.bincount(rings)[rings]
    return np.array([weights / _RINGS, weights * (rings < 2) / 2], np.float32)


def without_glare(lens: np.ndarray) -> np.ndarray:
    """Paint over the small, white spots of an RGB uint8 image."""
    white = (lens.min(axis=2) > _GLARE_LEVEL).view(np.uint8)
    _, spots, statistics, _ = cv2.connectedComponentsWithStats(white)
    small = statistics[:, cv2.CC_STAT_AREA] < _MAX_GLARE_SHARE * white.size
    glare = cv2.dilate(white * small[spots], cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (9, 9)))
    return cv2.inpaint(lens, glare, 3, cv2.INPAINT_TELEA)


def colour_histograms(lens: np.ndarray) -> np.ndarray:
    """Return, at unit length, the roots of four rings' histograms of four measures of colour.

    They are brightness beside the median, brightness itself, red against blue, and green.
    """
    pixels = np.sqrt(shrink(lens, _COLOUR_SIDE, _COLOUR_SIDE).reshape(-1, 3) / 255)
    (red, green, blue), gray = pixels.T, pixels.mean(axis=1)
    measures = (
        (gray - np.median(gray)) / 0.3,
        2 * gray - 1,
        (red - blue) / 0.25,
        (green - gray) / 0.08,
    )
    positions = (np.clip(measures, -1, 1) + 1) * (_COLOUR_BINS - 1) / 2
    votes = np.maximum(1 - abs(positions[..., None] - np.arange(_COLOUR_BINS)), 0)
    rings = _rings(_COLOUR_SIDE, _COLOUR_RINGS)
    shares = np.array([votes[:, rings == ring].mean(axis=1) for ring in range(_RINGS)])
    return np.sqrt(shares / shares.sum()).ravel().astype(np.float32)


def _rings(side: int, radii: Sequence[float]) -> np.ndarray:
    across = np.linspace(-1, 1, side)
    return np.searchsorted(radii, np.hypot(across, across[:, None]).ravel())


@cache
def _views() -> np.ndarray:
    """Return a matrix for each view, that takes a column and row from the centre to the lens's."""
    angles = 4 * np.pi / VIEWS * np.arange(VIEWS // 2)
    turns = np.array([[np.cos(angles), -np.sin(angles)], [np.sin(angles), np.cos(angles)]]).T
    return np.concatenate([turns, turns * [-1, 1]])


def _seen_as(gray: np.ndarray, view: np.ndarray) -> np.ndarray:
    centre = np.full(2, (SIDE - 1) / 2)
    return cv2.warpAffine(
        gray,
        np.column_stack([view, centre - view @ centre]),
        gray.shape,
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REFLECT,
    )
