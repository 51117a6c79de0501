"""A schema of Wang 2017 as a method."""

import numpy as np

from foveal.evaluation.classes import positive_class
from foveal.io.arrays import Arrays
from foveal.method import Method, Training
from foveal.picture import Picture
from foveal.recipes.wang import (
    Classifier,
    Features,
    GeneticSvm,
    KernelSvm,
    Neighbours,
    Patterns,
    Representation,
    Texture,
    WangRecipe,
    Wavelets,
)
from foveal.slitlamp import classifiers, texture, thumbnails
from foveal.slitlamp.crop import drawn_crop, lens_of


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


class Schema(Method):
    def __init__(self, recipe: WangRecipe) -> None:
        self._recipe, self._classifier = recipe, recipe.classifier
        self.holds_samples = isinstance(self._classifier, Neighbours | Representation) or (
            isinstance(self._classifier, KernelSvm) and self._classifier.kernel == "polynomial"
        )

    def describe(self, picture: Picture) -> Arrays:
        return {"values": lens_features(lens_of(picture, self._recipe.lens), self._recipe.features)}

    def fit(self, training: Training) -> Arrays:
        return self._fit(training, self._classifier)

    def fit_inner(self, training: Training, fitted: Arrays) -> Arrays:
        if not isinstance(self._classifier, GeneticSvm):
            return self.fit(training)
        # One search an inner fold, not ten. Reusing the outer choice would flatter the model.
        return self._fit(training, self._classifier.model_copy(update={"repeats": 1}))

    def scores(self, features: Arrays, fitted: Arrays) -> np.ndarray:
        values = (features["values"] - fitted["mean"]) / fitted["scale"]
        return classifiers.scores(self._classifier, fitted, values)

    def details(self, fitted: Arrays) -> dict[str, list[str]]:
        if "chosen" not in fitted or not isinstance(self._recipe.features, Texture):
            return {}
        return {"features": [texture.NAMES[index] for index in np.flatnonzero(fitted["chosen"])]}

    def alignment_steps(self, picture: Picture) -> dict[str, np.ndarray]:
        return drawn_crop(picture, self._recipe.lens)

    def _fit(self, training: Training, parameters: Classifier) -> Arrays:
        values, classes = training.features["values"], training.classes
        mean, scale = np.array(0.0), np.array(1.0)
        if isinstance(self._recipe.features, Texture):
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
        return classifiers.fit(parameters, samples) | {"mean": mean, "scale": scale}
