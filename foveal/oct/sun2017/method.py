"""The steps of Sun 2017: dense SIFT, sparse codes, pyramid pooling and linear SVMs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from foveal.algorithms.lasso import SparseCoder
from foveal.algorithms.sift import dense_sift
from foveal.algorithms.sift_coding import learn_sift_dictionary, sift_codes, to_bytes
from foveal.algorithms.svm import fit_svms, svm_scores, unit_features, unit_scales
from foveal.io.arrays import Arrays
from foveal.io.picture import Picture
from foveal.models.protocols import FittedState, Trainable, Training
from foveal.models.results import Evidence, ScanResult
from foveal.oct.alignment import align, drawn_alignment, trace_alignment
from foveal.oct.condition import scan_condition
from foveal.oct.sun2017.parameters import SparseCodingParameters
from foveal.oct.sun2017.pooling import pyramid_max_pool, pyramid_winners


@dataclass(frozen=True)
class SparseCoding(Trainable):
    parameters: SparseCodingParameters
    state: FittedState

    def describe(self, picture: Picture) -> Arrays:
        described = {"sift": self._descriptors(align(picture.gray, self.parameters.align))}
        return described | (scan_condition(picture) if self.parameters.version > 1 else {})

    def fit_dictionary(self, descriptions: Sequence[Callable[[], Arrays]], seed: int) -> Arrays:
        options = self.parameters.dictionary.model_dump()
        return {"atoms": learn_sift_dictionary(descriptions, seed, **options)}

    def encode(self, description: Arrays, training: bool) -> Arrays:
        sift = description["sift"]
        return {"pooled": self._pooled(sift_codes(self._coder, sift), sift.shape[:2])}

    def fit(self, training: Training) -> Arrays:
        pooled, classes = training.features["pooled"], len(training.classes)
        C, scales = self.parameters.svm.C, unit_scales(pooled)
        return fit_svms(pooled, training.targets, classes, C, scales)._asdict()

    def classify(self, features: Arrays) -> list[ScanResult]:
        scores = svm_scores(unit_features(features["pooled"]), **self.state.classifier)
        return list(map(ScanResult, scores))

    def evidence(self, picture: Picture) -> Evidence:
        """Each pooled value, times its weight, goes to the patch whose code it is."""
        sift, classifier = self.parameters.sift, self.state.classifier
        levelled = trace_alignment(picture.gray, self.parameters.align).levelled
        descriptors = self._descriptors(levelled.image)
        codes, grid = sift_codes(self._coder, descriptors), descriptors.shape[:2]
        terms = classifier["weights"] * unit_features(self._pooled(codes, grid)[None])
        winners = pyramid_winners(codes, grid, self.parameters.pooling.levels)
        values = np.column_stack([np.bincount(winners, row, grid[0] * grid[1]) for row in terms])
        # The grid is centred in the image.
        offsets = np.indices(grid).reshape(2, -1).T - (np.array(grid) - 1) / 2
        centres = levelled.locate(offsets * sift.step + (np.array(levelled.image.shape) - 1) / 2)
        sizes = np.full(centres.shape, sift.patch_size)
        return Evidence(centres, sizes, values, classifier["intercepts"])

    def alignment_steps(self, picture: Picture) -> dict[str, np.ndarray]:
        return drawn_alignment(picture.gray, self.parameters.align)

    @cached_property
    def _coder(self) -> SparseCoder:
        return SparseCoder(self.state.dictionary["atoms"], self.parameters.dictionary.penalty)

    def _descriptors(self, aligned: np.ndarray) -> np.ndarray:
        """Return (grid rows, grid columns, 128) SIFT descriptors, times 255."""
        return to_bytes(dense_sift(aligned, **self.parameters.sift.model_dump()))

    def _pooled(self, codes: csr_array, grid: tuple[int, int]) -> np.ndarray:
        """Return the uint8 feature vector, of which only the direction counts."""
        pooled = pyramid_max_pool(codes, grid, self.parameters.pooling.levels)
        return to_bytes(pooled / (pooled.max() or 1))
