"""Sparse coding of the lens, in every turn and mirror image, since an opacity may face any way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import isqrt

import cv2
import numpy as np
from scipy.sparse import csr_array

from foveal.algorithms.lasso import SparseCoder
from foveal.algorithms.sift import dense_sift
from foveal.algorithms.sift_coding import learn_sift_dictionary, sift_codes, to_bytes
from foveal.algorithms.svm import fit_svms, svm_scores
from foveal.io.arrays import Arrays
from foveal.io.picture import Picture
from foveal.models.protocols import FittedState, Trainable, Training
from foveal.models.results import Evidence, ScanResult
from foveal.slitlamp.crop import Lens, drawn_crop, lens_of
from foveal.slitlamp.finder import shrink
from foveal.slitlamp.lens.colour import RINGS, colour_histograms, ring_numbers, without_glare
from foveal.slitlamp.lens.parameters import SIDE, VIEWS, LensParameters

_PATCH_RINGS = (0.45, 0.8, 1.05)  # in half-widths of the grid of patches


@dataclass(frozen=True)
class LensCoding(Trainable):
    parameters: LensParameters
    state: FittedState

    def describe(self, picture: Picture) -> Arrays:
        return self._description(self._lens(picture))

    def fit_dictionary(self, descriptions: Sequence[Callable[[], Arrays]], seed: int) -> Arrays:
        options = self.parameters.dictionary.model_dump()
        return {"atoms": learn_sift_dictionary(descriptions, seed, **options)}

    def encode(self, description: Arrays, training: bool) -> Arrays:
        return {"pooled": self._pooled(self._magnitudes(description), description["colour"])}

    def fit(self, training: Training) -> Arrays:
        pooled, classes = training.features["pooled"], len(training.classes)
        return fit_svms(pooled, training.targets, classes, self.parameters.svm.C)._asdict()

    def classify(self, features: Arrays) -> list[ScanResult]:
        return list(map(ScanResult, svm_scores(features["pooled"], **self.state.classifier)))

    def evidence(self, picture: Picture) -> Evidence:
        """A maximum goes to the patch that gave it, a mean to all in proportion, colour to none."""
        lens = self._lens(picture)
        description, classifier = self._description(lens), self.state.classifier
        magnitudes, side = self._magnitudes(description), description["sift"].shape[1]
        regions, (patches, atoms) = _regions(side), magnitudes.shape
        terms = classifier["weights"] * self._pooled(magnitudes, description["colour"])
        of_maxima, of_means, of_colour = np.split(terms, [atoms, (1 + len(regions)) * atoms], 1)
        means, winners = regions @ magnitudes, magnitudes.argmax(axis=0)
        rates = of_means.reshape(-1, *means.shape) / np.where(means, means, 1)
        values = [
            (regions.T * (magnitudes @ rate.T)).sum(axis=1) + np.bincount(winners, maxima, patches)
            for rate, maxima in zip(rates, of_maxima, strict=True)
        ]

        sift, box = self.parameters.sift, lens.box
        scale = np.array([box.height, box.width]) / SIDE
        offsets = np.indices((side,) * 2).reshape(2, -1).T - (side - 1) / 2
        offsets = (offsets[:, ::-1] @ _views().mT).reshape(-1, 2)[:, ::-1]
        centres = (offsets * sift.step + SIDE / 2) * scale + (box.top, box.left)
        base = classifier["intercepts"] + of_colour.sum(axis=1)
        return Evidence(
            centres, np.full(centres.shape, sift.patch_size * scale), np.transpose(values), base
        )

    def alignment_steps(self, picture: Picture) -> dict[str, np.ndarray]:
        lens = self._lens(picture)
        return drawn_crop(picture, lens) | {"as described": self._toned(self._clean(lens))}

    @cached_property
    def _coder(self) -> SparseCoder:
        return SparseCoder(self.state.dictionary["atoms"], self.parameters.dictionary.penalty)

    def _lens(self, picture: Picture) -> Lens:
        return lens_of(picture, self.parameters.lens, self.parameters.version)

    def _description(self, lens: Lens) -> Arrays:
        clean = self._clean(lens)
        gray, options = self._toned(clean), self.parameters.sift.model_dump()
        sift = [to_bytes(dense_sift(_seen_as(gray, view), **options)) for view in _views()]
        return {"sift": np.stack(sift), "colour": colour_histograms(clean)} | lens.condition

    def _clean(self, lens: Lens) -> np.ndarray:
        small = shrink(lens.image, SIDE, SIDE)
        return without_glare(small) if self.parameters.tone.remove_glare else small

    def _toned(self, lens: np.ndarray) -> np.ndarray:
        gray = lens.mean(axis=2, dtype=np.float32) / 255
        return np.rint(255 * gray**self.parameters.tone.gamma).astype(np.uint8)

    def _magnitudes(self, description: Arrays) -> csr_array:
        """Return the (patches of all views, atoms) absolute codes."""
        return abs(sift_codes(self._coder, description["sift"]))

    def _pooled(self, magnitudes: csr_array, colour: np.ndarray) -> np.ndarray:
        maxima = np.zeros(magnitudes.shape[1], np.float32)
        np.maximum.at(maxima, magnitudes.indices, magnitudes.data)
        means = _regions(isqrt(magnitudes.shape[0] // VIEWS)) @ magnitudes
        parts = (
            maxima / (np.linalg.norm(maxima) or 1),
            np.sqrt(means / (2 * means.sum() or 1)).ravel(),
            self.parameters.colour.weight * colour,
        )
        return np.concatenate(parts, dtype=np.float32)


@cache
def _regions(side: int) -> np.ndarray:
    """Return the weights of the patches in the whole lens, and in its middle. Rings count alike."""
    rings = np.tile(ring_numbers(side, _PATCH_RINGS), VIEWS)
    weights = 1 / np.bincount(rings)[rings]
    return np.array([weights / RINGS, weights * (rings < 2) / 2], np.float32)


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
