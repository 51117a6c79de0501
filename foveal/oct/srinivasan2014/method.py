"""Histograms of oriented gradients (Dalal and Triggs 2005) at several scales, and linear SVMs."""

from dataclasses import dataclass

import cv2
import numpy as np
from skimage.feature import hog

from foveal.algorithms.svm import fit_svms, svm_scores, unit_features, unit_scales
from foveal.io.arrays import Arrays
from foveal.io.picture import Picture
from foveal.models.protocols import FittedState, Trainable, Training
from foveal.models.results import ScanResult
from foveal.oct.alignment import align, drawn_alignment
from foveal.oct.condition import scan_condition
from foveal.oct.srinivasan2014.parameters import HogParameters


@dataclass(frozen=True)
class MultiscaleHog(Trainable):
    parameters: HogParameters
    state: FittedState

    def describe(self, picture: Picture) -> Arrays:
        sizes, parts = self.parameters.hog, []
        retina = align(picture.gray, self.parameters.align) / 255
        image = cv2.resize(retina, (sizes.columns, sizes.rows), None, 0, 0, cv2.INTER_AREA)
        for _ in range(sizes.scales):
            parts.append(hog(image, sizes.orientations, (sizes.cell, sizes.cell), (2, 2), "L2-Hys"))
            image = cv2.pyrDown(image)
        described = {"hog": np.rint(255 * np.concatenate(parts)).astype(np.uint8)}
        return described | (scan_condition(picture) if self.parameters.version > 1 else {})

    def fit(self, training: Training) -> Arrays:
        features, classes = training.features["hog"], len(training.classes)
        C, scales = self.parameters.svm.C, unit_scales(features)
        return fit_svms(features, training.targets, classes, C, scales)._asdict()

    def classify(self, features: Arrays) -> list[ScanResult]:
        scores = svm_scores(unit_features(features["hog"]), **self.state.classifier)
        return list(map(ScanResult, scores))

    def alignment_steps(self, picture: Picture) -> dict[str, np.ndarray]:
        return drawn_alignment(picture.gray, self.parameters.align)
