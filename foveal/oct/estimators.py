"""The method as scikit-learn estimators."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin
from sklearn.pipeline import Pipeline
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from foveal.oct import steps
from foveal.oct.svm import fit_svms, svm_scores
from foveal.recipes import DEFAULT_RECIPE, RECIPES, Recipe

_DEFAULT = RECIPES[DEFAULT_RECIPE]


class RetinaDescriber(TransformerMixin, BaseEstimator):
    """Turns (rows, columns) uint8 B-scans into a list of descriptor grids. It learns nothing."""

    def __init__(self, recipe: Recipe = _DEFAULT) -> None:
        self.recipe = recipe

    def fit(self, X: Iterable[np.ndarray], y: object = None) -> Self:
        return self

    def transform(self, X: Iterable[np.ndarray]) -> list[np.ndarray]:
        return [steps.describe(scan, self.recipe) for scan in X]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit = False
        return tags


class SparseCodePyramid(TransformerMixin, BaseEstimator):
    """Learns `dictionary_` from descriptor grids, and turns each into pooled codes of length 1."""

    def __init__(self, recipe: Recipe = _DEFAULT, random_state: int | None = 0) -> None:
        self.recipe = recipe
        self.random_state = random_state

    def fit(self, X: Sequence[np.ndarray], y: object = None) -> Self:
        loaders = [partial(np.asarray, description) for description in X]
        self.dictionary_ = steps.fit_dictionary(loaders, self.recipe, self.random_state)
        return self

    def transform(self, X: Iterable[np.ndarray]) -> np.ndarray:
        check_is_fitted(self)
        encode = steps.Encoder(self.dictionary_, self.recipe)
        return steps.unit_features(np.stack([encode(description) for description in X]))


class OneAgainstAllSVM(ClassifierMixin, BaseEstimator):
    """One linear SVM a class; the highest score wins. `fit_svms` gives the objective."""

    def __init__(self, C: float = 10.0) -> None:
        self.C = C

    def fit(self, X: Any, y: Any) -> Self:
        if not self.C > 0:
            raise ValueError(f"C must be positive, not {self.C}")
        X, y = validate_data(self, X, y, dtype=np.float32)
        check_classification_targets(y)
        self.classes_, targets = np.unique(y, return_inverse=True)
        if len(self.classes_) < 2:
            raise ValueError(f"y holds only one class, {self.classes_[0]}")
        self.coef_, self.intercept_ = fit_svms(X, targets, len(self.classes_), self.C)
        return self

    def decision_function(self, X: Any) -> np.ndarray:
        """Return (samples, classes) scores; for two classes, the second one's alone."""
        scores = self._scores(X)
        return scores[:, 1] if len(self.classes_) == 2 else scores

    def predict(self, X: Any) -> np.ndarray:
        best = self._scores(X).argmax(axis=1)
        return self.classes_[best]

    def _scores(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        X = validate_data(self, X, dtype=np.float32, reset=False)
        return svm_scores(X, self.coef_, self.intercept_)


def make_classifier(recipe: Recipe = _DEFAULT, random_state: int | None = 0) -> Pipeline:
    """Return the whole recipe as a pipeline from a list of B-scans to their classes."""
    return Pipeline(
        [
            ("describe", RetinaDescriber(recipe)),
            ("encode", SparseCodePyramid(recipe, random_state)),
            ("svm", OneAgainstAllSVM(recipe.svm.C)),
        ]
    )
