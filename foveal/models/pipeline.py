"""The two steps of a recipe's scikit-learn pipeline."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted

from foveal.io.arrays import Arrays
from foveal.io.picture import Picture
from foveal.models.model import Model
from foveal.models.recipe import TrainableRecipe
from foveal.models.results import ScanResult, probabilities_of, scores_of
from foveal.models.training import train_on_descriptions


class Describer(TransformerMixin, BaseEstimator):
    """Turns gray or RGB uint8 images, or `Picture`s, into a list of descriptions."""

    def __init__(self, recipe: TrainableRecipe) -> None:
        self.recipe = recipe

    def fit(self, X: object, y: object = None) -> Self:
        return self

    def transform(self, X: Iterable[np.ndarray | Picture]) -> list[Arrays]:
        describe = self.recipe.build().describe
        return [describe(Picture.of(x)) for x in X]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit = False
        return tags


class DescriptionClassifier(ClassifierMixin, BaseEstimator):
    """Learns `model_`, the recipe's dictionary, classifier and calibration, from descriptions."""

    def __init__(self, recipe: TrainableRecipe, random_state: int = 0) -> None:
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
        return as_decision(scores_of(self._results(X)))

    def predict(self, X: Iterable[Arrays]) -> np.ndarray:
        best = [result.predicted for result in self._results(X)]
        return self.classes_[best]

    def predict_proba(self, X: Iterable[Arrays]) -> np.ndarray:
        probabilities = probabilities_of(self._results(X))
        if probabilities is None:
            raise ValueError("there were too few training patients to calibrate probabilities")
        return probabilities

    def _results(self, X: Iterable[Arrays]) -> list[ScanResult]:
        check_is_fitted(self)
        return self.model_.predict_described(X)


class FittedClassifier(ClassifierMixin, BaseEstimator):
    """A model that is already trained, from uint8 images or `Picture`s to classes."""

    def __init__(self, model: Model) -> None:
        self.model = model

    @property
    def classes_(self) -> np.ndarray:
        return np.array(self.model.classes)

    def fit(self, X: object, y: object = None) -> Self:
        return self

    def predict(self, X: Iterable[np.ndarray | Picture]) -> np.ndarray:
        return self.classes_[[result.predicted for result in self.model.predict(X)]]

    def predict_proba(self, X: Iterable[np.ndarray | Picture]) -> np.ndarray:
        return self.model.predict_proba(X)

    def transform(self, X: Iterable[np.ndarray | Picture]) -> np.ndarray:
        """Return the features."""
        return self.model.features(X)

    def __sklearn_is_fitted__(self) -> bool:
        return True


def pipeline_steps(recipe: TrainableRecipe, random_state: int) -> list[tuple[str, BaseEstimator]]:
    classifier = DescriptionClassifier(recipe, random_state)
    return [("describe", Describer(recipe)), ("classify", classifier)]


def as_decision(scores: np.ndarray) -> np.ndarray:
    """Return (samples, classes) scores as scikit-learn wants them: one column for two classes."""
    return np.diff(scores)[:, 0] / 2 if scores.shape[1] == 2 else scores
