"""Fitting and calibrating a model."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from foveal.evaluation.folds import inner_folds
from foveal.io.arrays import Arrays
from foveal.models.calibration import fit_temperature
from foveal.models.model import Model
from foveal.models.protocols import FitsThresholds, FittedState, LearnsDictionary, Training
from foveal.models.recipe import TrainableRecipe
from foveal.models.results import scores_of

_INNER_FOLDS = 4
_MAX_INNER_SCANS = 4000


def train_model(recipe: TrainableRecipe, dictionary: Arrays, training: Training) -> Model:
    """Fit the classifier, then calibrate it on inner folds of the same scans.

    With too few patients for inner folds, the model gives no probabilities.
    """
    state = FittedState(training.classes, dictionary)
    method = recipe.build(state)
    state = replace(state, classifier=method.fit(training))
    inner = replace(_some_patients(training), inner=True)
    scores = _held_out_scores(recipe, state, inner)
    if scores is None:
        return Model(recipe, state)
    if isinstance(method, FitsThresholds):
        state = replace(state, thresholds=method.fit_thresholds(inner, scores))
    return Model(recipe, state, fit_temperature(scores, inner.targets))


def train_on_descriptions(
    recipe: TrainableRecipe,
    descriptions: Sequence[Arrays],
    labels: Sequence[str],
    patients: Sequence[object] | None = None,
    volumes: Sequence[object] | None = None,
    seed: int = 0,
) -> Model:
    """Run the stages after describing, in this process. By default a scan is its own patient."""
    method, dictionary = recipe.build(), {}
    if isinstance(method, LearnsDictionary):
        dictionary = method.fit_dictionary([partial(dict, d) for d in descriptions], seed)
    features = recipe.build(FittedState(dictionary=dictionary)).features(descriptions, True)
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


def _held_out_scores(
    recipe: TrainableRecipe, state: FittedState, training: Training
) -> np.ndarray | None:
    folds = inner_folds(training.targets, training.groups, _INNER_FOLDS, training.seed)
    if any(len(set(training.targets[folds != fold])) < 2 for fold in set(folds)):
        return None
    scores = np.zeros((len(folds), len(training.classes)))
    for fold in set(folds):
        classifier = recipe.build(state).fit(training.subset(folds != fold))
        method = recipe.build(replace(state, classifier=classifier))
        scores[folds == fold] = scores_of(method.classify(training.subset(folds == fold).features))
    return scores
