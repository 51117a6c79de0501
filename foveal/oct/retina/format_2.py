"""Reading `oct` models of format 2, whose dictionary was one flat array."""

import math

import numpy as np

from foveal.io.arrays import Arrays
from foveal.models.protocols import FittedState
from foveal.oct.retina.parameters import POSITION_LENGTH, RetinaParameters

_OUTLIER_KINDS, _DESCRIPTOR_LENGTH = 2, 144


def named_state(
    parameters: RetinaParameters, classes: tuple[str, ...], arrays: Arrays
) -> FittedState:
    """Return the state with the names of format 3."""
    components, gaussians = parameters.dictionary.axes, parameters.dictionary.atoms
    detectors, flat = np.split(
        arrays["dictionary"], [_OUTLIER_KINDS * (parameters.vector_length + 1)]
    )
    detectors = detectors.reshape(_OUTLIER_KINDS, -1)
    dictionary = {"outlier_weights": detectors[:, :-1], "outlier_intercepts": detectors[:, -1]}
    shapes = {
        "pca_mean": (_DESCRIPTOR_LENGTH,),
        "pca_components": (_DESCRIPTOR_LENGTH, components),
        "gaussian_weights": (gaussians,),
        "gaussian_means": (gaussians, components + POSITION_LENGTH),
        "gaussian_variances": (gaussians, components + POSITION_LENGTH),
    }
    by_size = flat.reshape(len(parameters.patches.sizes), -1)
    for name, shape in shapes.items():
        values, by_size = np.hsplit(by_size, [math.prod(shape)])
        dictionary[name] = np.ascontiguousarray(values).reshape(-1, *shape)
    negated_median, margin = arrays["surprise"]
    classifier = {
        "weights": arrays["weights"],
        "intercepts": arrays["intercepts"],
        "log_likelihood_median": np.array(-negated_median),
        "log_likelihood_margin": np.array(margin),
    }
    thresholds: Arrays = {
        name: arrays[name] for name in ("clearly_healthy", "run_threshold") if name in arrays
    }
    return FittedState(classes, dictionary, classifier, thresholds)
