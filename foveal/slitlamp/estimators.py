"""The parts of Wang 2017 as scikit-learn estimators. Their parameters are a recipe's."""

from collections.abc import Iterable
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from foveal.evaluation.classes import positive_class
from foveal.io.picture import Picture
from foveal.models.pipeline import as_decision
from foveal.models.training import numbered
from foveal.slitlamp.crop import lens_of
from foveal.slitlamp.parameters import Finder
from foveal.slitlamp.wang2017 import classifiers
from foveal.slitlamp.wang2017 import parameters as wang
from foveal.slitlamp.wang2017.method import lens_features


class LensFeatures(TransformerMixin, BaseEstimator):
    """Turns RGB uint8 photographs into rows of features: by default, the 38. It learns nothing."""

    def __init__(self, features: wang.Features | None = None, find: bool = True) -> None:
        self.features, self.find = features, find

    def fit(self, X: object, y: object = None) -> Self:
        return self

    def transform(self, X: Iterable[np.ndarray]) -> np.ndarray:
        lenses = (lens_of(Picture(photograph), Finder(find=self.find)).image for photograph in X)
        return np.stack([lens_features(lens, self.features or wang.Texture()) for lens in lenses])

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit = False
        return tags


class _Classifier(ClassifierMixin, BaseEstimator):
    _PARAMETERS: ClassVar[type[wang.Classifier]]

    def fit(self, X: Any, y: Any, patients: Any = None) -> Self:
        """`patients` keeps each patient's samples in one inner fold."""
        settings = self.get_params()
        seed, positive = settings.pop("random_state", 0), settings.pop("positive", None)
        self.parameters_ = self._PARAMETERS(**settings)
        X, y = validate_data(self, X, y, dtype=np.float64)
        check_classification_targets(y)
        self.classes_, targets = np.unique(y, return_inverse=True)
        if len(self.classes_) < 2:
            raise ValueError(f"y holds only one class, {self.classes_[0]}")
        names = list(map(str, self.classes_))
        positive = names.index(positive_class(names, None if positive is None else str(positive)))
        groups = numbered(range(len(y)) if patients is None else patients)
        samples = classifiers.Samples(X, targets, groups, len(names), positive, seed)
        self.arrays_ = classifiers.fit(self.parameters_, samples)
        return self

    def decision_function(self, X: Any) -> np.ndarray:
        """Return (samples, classes) scores; for two classes, half the second one's lead."""
        return as_decision(self._scores(X))

    def predict(self, X: Any) -> np.ndarray:
        best = self._scores(X).argmax(axis=1)
        return self.classes_[best]

    def _scores(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        X = validate_data(self, X, dtype=np.float64, reset=False)
        return classifiers.scores(self.parameters_, self.arrays_, X)


class ExtremeLearningMachine(_Classifier):
    """Random sigmoid units, and output weights by the pseudo-inverse (Huang et al. 2006)."""

    _PARAMETERS = wang.Elm

    def __init__(self, hidden: int = 80, random_state: int = 0) -> None:
        self.hidden, self.random_state = hidden, random_state


class KernelSVM(_Classifier):
    """One SVM a class against the rest, with the hinge loss."""

    _PARAMETERS = wang.KernelSvm

    def __init__(self, C: float = 1.0, kernel: str = "linear", degree: int = 3) -> None:
        self.C, self.kernel, self.degree = C, kernel, degree


class GeneticSVM(_Classifier):
    """A linear SVM on the features that `select_features` chooses, which are in `support_`."""

    _PARAMETERS = wang.GeneticSvm

    def __init__(
        self,
        C: float = 1.0,
        individuals: int = 30,
        crossover: float = 0.7,
        mutation: float = 0.3,
        steps: int = 200,
        repeats: int = 10,
        random_state: int = 0,
    ) -> None:
        self.C, self.individuals, self.steps, self.repeats = C, individuals, steps, repeats
        self.crossover, self.mutation, self.random_state = crossover, mutation, random_state

    @property
    def support_(self) -> np.ndarray:
        return self.arrays_["chosen"]


class NearestNeighbours(_Classifier):
    """A vote of the `k` nearest samples. The nearest of them breaks a tie."""

    _PARAMETERS = wang.Neighbours

    def __init__(self, k: int = 10) -> None:
        self.k = k


class SparseRepresentation(_Classifier):
    """The class whose atoms, drawn from the samples, leave the least residual wins."""

    _PARAMETERS = wang.Representation

    def __init__(
        self,
        positives: int = 70,
        negatives: int = 5,
        positive: object = None,
        tolerance: float = 0.1,
        solver: str = "evolution",
        individuals: int = 50,
        crossover: float = 0.7,
        mutation: float = 0.4,
        steps: int = 500,
        random_state: int = 0,
    ) -> None:
        self.positives, self.negatives, self.positive = positives, negatives, positive
        self.tolerance, self.solver, self.individuals = tolerance, solver, individuals
        self.crossover, self.mutation, self.steps = crossover, mutation, steps
        self.random_state = random_state
