"""The dictionary for one size of patch: principal axes of its looks, and a mixture over them."""

from typing import NamedTuple, Self

import numpy as np

from foveal.oct.retina.fisher import Mixture
from foveal.oct.retina.patches import LOOK_LENGTH
from foveal.recipes.retina import PLACE_LENGTH, Gaussians


class Codebook(NamedTuple):
    centre: np.ndarray
    axes: np.ndarray
    mixture: Mixture

    @classmethod
    def learn(cls, sample: np.ndarray, parameters: Gaussians, rng: np.random.Generator) -> Self:
        """Learn from rows that hold a patch's look and then its place."""
        looks, places = np.hsplit(sample, [LOOK_LENGTH])
        centre = looks.mean(axis=0)
        centred = looks - centre
        _, vectors = np.linalg.eigh((centred.T @ centred).astype(float))
        axes = vectors[:, ::-1][:, : parameters.axes].astype(np.float32)
        points = np.hstack([centred @ axes, places])
        return cls(centre, axes, Mixture.learn(points, parameters.atoms, parameters.passes, rng))

    def points(self, looks: np.ndarray, places: np.ndarray) -> np.ndarray:
        """Return patches in the mixture's coordinates."""
        return np.hstack([looks @ self.axes - self.centre @ self.axes, places])

    def to_row(self) -> np.ndarray:
        return np.concatenate([self.centre, self.axes, *self.mixture], axis=None)

    @classmethod
    def from_row(cls, row: np.ndarray, parameters: Gaussians) -> Self:
        ends = np.cumsum([LOOK_LENGTH, LOOK_LENGTH * parameters.axes, parameters.atoms])
        centre, axes, weights, moments = np.split(row, ends)
        means, variances = moments.reshape(2, parameters.atoms, parameters.axes + PLACE_LENGTH)
        return cls(centre, axes.reshape(LOOK_LENGTH, -1), Mixture(weights, means, variances))
