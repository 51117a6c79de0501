"""Fitting and calibrating a model."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from foveal.evaluation.calibration import fit_temperature, probabilities
from foveal.evaluation.folds import inner_folds
from foveal.io.arrays import Arrays, stack
from foveal.method import Judged, Method, Training
from foveal.model import Model
from foveal.recipes import Recipe

_INNER_FOLDS = 4
_MAX_INNER_SCANS = 4000


def train_model(recipe: Recipe, dictionary: np.ndarray | None, training: Training) -> Model:
    """Fit the classifier, then calibrate it on inner folds of the same scans.

    With too few patients for inner folds, the model gives no probabilities.
    """
    method = recipe.build()
    fitted = method.fit(training)
    inner = _some_patients(training)
    scores = _held_out_scores(method, inner, fitted)
    if scores is not None:
        temperature = fit_temperature(scores, inner.targets)
        held_out = Judged(scores, probabilities(scores, temperature), [])
        fitted |= method.refine(inner, held_out, fitted) | {"temperature": np.array(temperature)}
    return Model(recipe, training.classes, dictionary, fitted)


def train_on_descriptions(
    recipe: Recipe,
    descriptions: Sequence[Arrays],
    labels: Sequence[str],
    patients: Sequence[object] | None = None,
    volumes: Sequence[object] | None = None,
    seed: int = 0,
) -> Model:
    """Run the stages after describing, in this process. By default a scan is its own patient."""
    method, dictionary = recipe.build(), None
    if recipe.has_dictionary:
        dictionary = method.fit_dictionary([partial(dict, d) for d in descriptions], seed)
    encode = method.encoder(dictionary)
    features = stack([encode(description, True) for description in descriptions])
    classes, targets = np.unique(labels, return_inverse=True)
    groups, volume_numbers = (
        numbered(range(len(targets)) if names is None else names) for names in (patients, volumes)
    )
    training = Training(features, targets, groups, volume_numbers, tuple(map(str, classes)), seed)
    return train_model(recipe, dictionary, training)


def numbered(names: Sequence[object]) -> np.ndarray:
    """Number names in the order in which they first occur.

    >>> numbered(["b", "a", "b"]).tolist()
    [0, 1, 0]
    """
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(name, len(numbers)) for name in names])


def _some_patients(training: Training) -> Training:
    """Bound the cost of inner folds, by leaving whole patients out."""
    if len(training.targets) <= _MAX_INNER_SCANS:
        return training
    parts = -(-len(training.targets) // _MAX_INNER_SCANS)
    folds = inner_folds(training.targets, training.groups, parts, training.seed)
    return training.subset(np.flatnonzero(folds == 0))


def _held_out_scores(method: Method, training: Training, fitted: Arrays) -> np.ndarray | None:
    folds = inner_folds(training.targets, training.groups, _INNER_FOLDS, training.seed)
    if any(len(set(training.targets[folds != fold])) < 2 for fold in set(folds)):
        return None
    scores = np.zeros((len(folds), len(training.classes)))
    for fold in set(folds):
        inner = method.fit_inner(training.subset(folds != fold), fitted)
        scores[folds == fold] = method.scores(training.subset(folds == fold).features, inner)
    return scores
