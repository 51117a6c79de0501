"""Any recipe as scikit-learn estimators."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin
from sklearn.pipeline import Pipeline
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted

from foveal.io.arrays import Arrays
from foveal.method import Judged
from foveal.picture import Picture
from foveal.recipes import Recipe
from foveal.training import train_on_descriptions


class Describer(TransformerMixin, BaseEstimator):
    """Turns gray or RGB uint8 images, or `Picture`s, into a list of descriptions."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe

    def fit(self, X: object, y: object = None) -> Self:
        return self

    def transform(self, X: Iterable[np.ndarray | Picture]) -> list[Arrays]:
        describe = self.recipe.build().describe
        return [describe(x if isinstance(x, Picture) else Picture(x)) for x in X]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit = False
        return tags


class DescriptionClassifier(ClassifierMixin, BaseEstimator):
    """Learns `model_`, the recipe's dictionary, classifier and calibration, from descriptions."""

    def __init__(self, recipe: Recipe, random_state: int = 0) -> None:
        self.recipe = recipe
        self.random_state = random_state

    def fit(self, X: Sequence[Arrays], y: Any, patients: Sequence[object] | None = None) -> Self:
        """`patients` keeps each patient's scans in one inner fold."""
        check_classification_targets(y)
        self.classes_ = np.unique(y)
        if len(self.classes_) < 2:
            raise ValueError(f"y holds only one class, {self.classes_[0]}")
        self.model_ = train_on_descriptions(self.recipe, X, y, patients, seed=self.random_state)
        return self

    def decision_function(self, X: Iterable[Arrays]) -> np.ndarray:
        """Return (samples, classes) scores; for two classes, half the second one's lead."""
        scores = self._judge(X).scores
        return np.diff(scores)[:, 0] / 2 if len(self.classes_) == 2 else scores

    def predict(self, X: Iterable[Arrays]) -> np.ndarray:
        best = self._judge(X).scores.argmax(axis=1)
        return self.classes_[best]

    def predict_proba(self, X: Iterable[Arrays]) -> np.ndarray:
        probabilities = self._judge(X).probabilities
        if probabilities is None:
            raise ValueError("there were too few training patients to calibrate probabilities")
        return probabilities

    def _judge(self, X: Iterable[Arrays]) -> Judged:
        check_is_fitted(self)
        return self.model_.judge_descriptions(X)


def recipe_pipeline(recipe: Recipe, random_state: int = 0) -> Pipeline:
    """Return the whole recipe as a pipeline from a list of images to their classes."""
    classifier = DescriptionClassifier(recipe, random_state)
    return Pipeline([("describe", Describer(recipe)), ("classify", classifier)])
