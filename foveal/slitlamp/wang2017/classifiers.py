"""The classifiers of Wang 2017, each as a pair of functions: to plain arrays, and from them."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from scipy.special import expit

from foveal.evaluation.folds import inner_folds
from foveal.io.arrays import Arrays
from foveal.slitlamp.wang2017.evolution import evolve_codes
from foveal.slitlamp.wang2017.genetic import InnerAccuracy, select_features
from foveal.slitlamp.wang2017.parameters import (
    Classifier,
    Elm,
    GeneticSvm,
    KernelSvm,
    Neighbours,
    Representation,
)
from foveal.slitlamp.wang2017.representation import class_residuals, exact_codes, unit_rows

_FITNESS_FOLDS = 4


class Samples(NamedTuple):
    values: np.ndarray
    targets: np.ndarray
    groups: np.ndarray
    class_count: int
    positive: int
    seed: int


def fit(parameters: Classifier, samples: Samples) -> Arrays:
    return _PAIRS[parameters.kind][0](parameters, samples)


def scores(parameters: Classifier, fitted: Arrays, values: np.ndarray) -> np.ndarray:
    """Return (samples, classes) scores; the highest wins."""
    return _PAIRS[parameters.kind][1](parameters, fitted, values)


def _row_by_row(values: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    # One matrix product would round differently with the number of samples.
    return np.stack([row @ matrix for row in values])


def _hidden_layer(fitted: Arrays, values: np.ndarray) -> np.ndarray:
    return expit(_row_by_row(values, fitted["inputs"]) + fitted["biases"])


def _fit_elm(parameters: Elm, samples: Samples) -> Arrays:
    rng = np.random.default_rng(samples.seed)
    layer = {
        "inputs": rng.uniform(-1, 1, (samples.values.shape[1], parameters.hidden)),
        "biases": rng.uniform(-1, 1, parameters.hidden),
    }
    wanted = np.where(samples.targets[:, None] == np.arange(samples.class_count), 1.0, -1.0)
    return layer | {"outputs": np.linalg.pinv(_hidden_layer(layer, samples.values)) @ wanted}


def _elm_scores(_: Elm, fitted: Arrays, values: np.ndarray) -> np.ndarray:
    return _row_by_row(_hidden_layer(fitted, values), fitted["outputs"])


def _fit_svm(parameters: KernelSvm, samples: Samples) -> Arrays:
    """One SVM a class against the rest. A class with no sample always scores -1."""
    from sklearn.svm import SVC

    values, count = samples.values, samples.class_count
    gamma = 1 / (np.mean(values**2) * values.shape[1] or 1)
    kernel = {"linear": "linear", "polynomial": "poly"}[parameters.kernel]
    svm = SVC(C=parameters.C, kernel=kernel, degree=parameters.degree, gamma=gamma, coef0=1)
    duals, intercepts = np.zeros((len(values), count)), np.full(count, -1.0)
    for target in set(samples.targets) - ({0} if count == 2 else set()):
        svm.fit(values, samples.targets == target)
        duals[svm.support_, target], intercepts[target] = svm.dual_coef_[0], svm.intercept_[0]
    if count == 2:
        duals[:, 0], intercepts[0] = -duals[:, 1], -intercepts[1]
    if parameters.kernel == "linear":
        return {"weights": values.T @ duals, "intercepts": intercepts}
    support = duals.any(axis=1)
    return {
        "support": gamma * values[support].T,
        "weights": duals[support],
        "intercepts": intercepts,
    }


def _svm_scores(parameters: KernelSvm, fitted: Arrays, values: np.ndarray) -> np.ndarray:
    if parameters.kernel == "polynomial":
        values = (_row_by_row(values, fitted["support"]) + 1) ** parameters.degree
    return _row_by_row(values, fitted["weights"]) + fitted["intercepts"]


def _fit_genetic(parameters: GeneticSvm, samples: Samples) -> Arrays:
    folds = inner_folds(samples.targets, samples.groups, _FITNESS_FOLDS, samples.seed)
    fitness = InnerAccuracy(samples.values, samples.targets, folds, parameters.C)
    search = parameters.model_dump(exclude={"kind", "C"})
    chosen = select_features(fitness, samples.values.shape[1], seed=samples.seed, **search)
    kept = samples._replace(values=samples.values[:, chosen])
    return _fit_svm(KernelSvm(C=parameters.C), kept) | {"chosen": chosen}


def _genetic_scores(_: GeneticSvm, fitted: Arrays, values: np.ndarray) -> np.ndarray:
    return _svm_scores(KernelSvm(), fitted, values[:, fitted["chosen"]])


def _fit_neighbours(_: Neighbours, samples: Samples) -> Arrays:
    return {"samples": samples.values, "members": np.eye(samples.class_count)[samples.targets]}


def _neighbour_scores(parameters: Neighbours, fitted: Arrays, values: np.ndarray) -> np.ndarray:
    """Each class's share of the neighbours. Nearer ones count a hair more, which breaks ties."""
    k = min(parameters.k, len(fitted["samples"]))
    weights = 1 + 1e-4 * 0.5 ** np.arange(k)
    distances = (((fitted["samples"] - row) ** 2).sum(axis=1) for row in values)
    votes = [weights @ fitted["members"][d.argsort(kind="stable")[:k]] for d in distances]
    return np.array(votes) / weights.sum()


def _fit_representation(parameters: Representation, samples: Samples) -> Arrays:
    rng, drawn = np.random.default_rng(samples.seed), []
    for target in range(samples.class_count):
        count = parameters.positives if target == samples.positive else parameters.negatives
        drawn += list(rng.permutation(np.flatnonzero(samples.targets == target))[:count])
    return {
        "atoms": unit_rows(samples.values[drawn]),
        "members": np.eye(samples.class_count)[samples.targets[drawn]].T,
        "seed": np.array(samples.seed),
    }


def _representation_scores(
    parameters: Representation, fitted: Arrays, values: np.ndarray
) -> np.ndarray:
    atoms, signals = fitted["atoms"], unit_rows(values)
    if parameters.solver == "exact":
        codes = exact_codes(atoms, signals, parameters.tolerance)
    else:
        search = parameters.model_dump(include={"individuals", "crossover", "mutation", "steps"})
        seed = int(fitted["seed"])
        codes = evolve_codes(atoms, signals, parameters.tolerance, seed=seed, **search)
    return -class_residuals(atoms, fitted["members"], signals, codes)


_PAIRS: dict[str, tuple[Callable[[Any, Samples], Arrays], Callable[..., np.ndarray]]] = {
    "elm": (_fit_elm, _elm_scores),
    "svm": (_fit_svm, _svm_scores),
    "genetic": (_fit_genetic, _genetic_scores),
    "knn": (_fit_neighbours, _neighbour_scores),
    "representation": (_fit_representation, _representation_scores),
}
