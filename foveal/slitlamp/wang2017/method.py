"""A schema of Wang 2017: one kind of features of the lens, and one classifier."""

from dataclasses import dataclass

import numpy as np

from foveal.evaluation.classes import positive_class
from foveal.io.arrays import Arrays
from foveal.io.picture import Picture
from foveal.models.protocols import FittedState, Trainable, Training
from foveal.models.results import ScanResult
from foveal.slitlamp import texture, thumbnails
from foveal.slitlamp.crop import drawn_crop, lens_of
from foveal.slitlamp.wang2017 import classifiers
from foveal.slitlamp.wang2017.parameters import (
    Features,
    GeneticSvm,
    Patterns,
    Texture,
    WangParameters,
    Wavelets,
)


def lens_features(lens: np.ndarray, parameters: Features) -> np.ndarray:
    """Return the feature vector of a (rows, columns, 3) RGB uint8 lens."""
    if isinstance(parameters, Texture):
        return texture.colour_and_texture(lens, parameters.distance, parameters.gradient_levels)
    small = thumbnails.thumbnail(lens, parameters.rows, parameters.columns)
    if isinstance(parameters, Wavelets):
        return thumbnails.wavelet_coefficients(small, parameters.wavelet, parameters.levels)
    if isinstance(parameters, Patterns):
        return thumbnails.pattern_histograms(small, parameters.window, parameters.sliding)
    return small.ravel() / 255


@dataclass(frozen=True)
class Schema(Trainable):
    parameters: WangParameters
    state: FittedState

    def describe(self, picture: Picture) -> Arrays:
        lens = lens_of(picture, self.parameters.lens, self.parameters.version)
        return {"values": lens_features(lens.image, self.parameters.features)} | lens.condition

    def fit(self, training: Training) -> Arrays:
        values, classes = training.features["values"], training.classes
        classifier = self.parameters.classifier
        if training.inner and isinstance(classifier, GeneticSvm):
            # One search an inner fold, not ten. Reusing the outer choice would flatter the model.
            classifier = classifier.model_copy(update={"repeats": 1})
        mean, scale = np.array(0.0), np.array(1.0)
        if isinstance(self.parameters.features, Texture):
            mean, scale = values.mean(axis=0), values.std(axis=0)
            scale[scale < 1e-9] = 1
        samples = classifiers.Samples(
            (values - mean) / scale,
            training.targets,
            training.groups,
            len(classes),
            classes.index(training.positive or positive_class(classes)),
            training.seed,
        )
        return classifiers.fit(classifier, samples) | {"mean": mean, "scale": scale}

    def classify(self, features: Arrays) -> list[ScanResult]:
        fitted = self.state.classifier
        values = (features["values"] - fitted["mean"]) / fitted["scale"]
        return list(map(ScanResult, classifiers.scores(self.parameters.classifier, fitted, values)))

    def selected_features(self) -> list[str]:
        chosen = self.state.classifier.get("chosen")
        if chosen is None or not isinstance(self.parameters.features, Texture):
            return []
        return [texture.NAMES[index] for index in np.flatnonzero(chosen)]

    def alignment_steps(self, picture: Picture) -> dict[str, np.ndarray]:
        return drawn_crop(picture, lens_of(picture, self.parameters.lens, self.parameters.version))
