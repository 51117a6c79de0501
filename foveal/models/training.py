"""Fitting and calibrating a model."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from foveal.errors import InputError
from foveal.evaluation.folds import inner_folds
from foveal.io.arrays import Arrays
from foveal.models.adaptation import classes_for, starting_point
from foveal.models.calibration import fit_temperature
from foveal.models.familiarity import Familiarity
from foveal.models.model import Model
from foveal.models.operating_point import fit_operating_point
from foveal.models.protocols import FitsThresholds, FittedState, LearnsDictionary, Training
from foveal.models.recipe import TrainableRecipe
from foveal.models.results import ScanResult, scores_of
from foveal.models.review import CLOSE_CALL

_INNER_FOLDS = 4
_MAX_INNER_SCANS = 4000


def train_model(recipe: TrainableRecipe, dictionary: Arrays, training: Training) -> Model:
    """Fit the classifier, then calibrate it on inner folds of the same scans.

    With too few patients for inner folds, the model gives no probabilities.
    """
    state = FittedState(training.classes, dictionary)
    method = recipe.build(state)
    # A sensitivity rests on the number of volumes, of which a few thousand scans may be too few.
    some = training if recipe.screening.sensitivity else _some_patients(training)
    inner = replace(some, inner=True)
    thresholds = {"close_call": np.array(CLOSE_CALL)} | _familiarity(inner)
    state = replace(state, classifier=method.fit(training), thresholds=thresholds)
    scores = _held_out_scores(recipe, state, inner)
    if scores is None:
        if recipe.screening.sensitivity:
            raise InputError("a sensitivity is fitted on held-out patients, and there are too few")
        return Model(recipe, state, recipe.UNCALIBRATED_TEMPERATURE)
    if isinstance(method, FitsThresholds):
        thresholds |= method.fit_thresholds(inner, scores)
    if recipe.screening.sensitivity:
        thresholds["operating_point"] = np.array(_operating_point(recipe, state, inner, scores))
    return Model(recipe, state, fit_temperature(scores, inner.targets))


def train_on_descriptions(
    recipe: TrainableRecipe,
    descriptions: Sequence[Arrays],
    labels: Sequence[str],
    patients: Sequence[object] | None = None,
    volumes: Sequence[object] | None = None,
    seed: int = 0,
    base: Model | None = None,
) -> Model:
    """Run the stages after describing, in this process. By default a scan is its own patient.

    To adapt a `base`, the recipe is its `adapting_recipe`, and it has described the scans.
    """
    method, dictionary = recipe.build(), starting_point(base) if base else {}
    if isinstance(method, LearnsDictionary):
        dictionary = method.fit_dictionary([partial(dict, d) for d in descriptions], seed)
    features = recipe.build(FittedState(dictionary=dictionary)).features(descriptions, True)
    # In NumPy's order, which scikit-learn's estimators count on.
    classes, meaning = classes_for(list(map(str, np.unique(labels))), base)
    targets = np.array([classes.index(meaning[str(label)]) for label in labels])
    groups, volume_numbers = (
        numbered(range(len(targets)) if names is None else names) for names in (patients, volumes)
    )
    training = Training(features, targets, groups, volume_numbers, tuple(classes), seed)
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


def _familiarity(training: Training) -> Arrays:
    if "appearance" not in training.features:
        return {}
    sound = training.features["flaw"] == b""
    known = training.subset(sound) if sound.any() else training
    return Familiarity.fit(known.features["appearance"], known.targets, known.groups).to_arrays()


def _operating_point(
    recipe: TrainableRecipe, state: FittedState, training: Training, held_out_scores: np.ndarray
) -> float:
    healthy, model = recipe.healthy_class(training.classes), Model(recipe, state)
    if healthy is None:
        raise InputError("a sensitivity needs a healthy class: name it with healthy.names")
    diseased = np.unique(training.volumes[training.targets != healthy])
    return fit_operating_point(
        [held_out_scores[training.volumes == volume] for volume in diseased],
        healthy,
        lambda scores: model.vote(list(map(ScanResult, scores))).predicted,
        recipe.screening.sensitivity,
    )
