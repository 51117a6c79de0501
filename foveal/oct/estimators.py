"""The method as scikit-learn estimators."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.pipeline import Pipeline
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from foveal.estimators import recipe_pipeline
from foveal.oct.svm import fit_svms, svm_scores
from foveal.recipes import RECIPES, Recipe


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


def make_classifier(recipe: Recipe = RECIPES["oct"], random_state: int = 0) -> Pipeline:
    """Return the whole recipe as a pipeline from a list of B-scans to their classes."""
    return recipe_pipeline(recipe, random_state)
