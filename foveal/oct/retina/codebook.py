"""The dictionary for one size of patch: principal components, and a Gaussian mixture over them."""

from typing import NamedTuple, Self

import numpy as np

from foveal.oct.retina.fisher import Mixture
from foveal.oct.retina.parameters import Gaussians
from foveal.oct.retina.patches import DESCRIPTOR_LENGTH, Patches


class Codebook(NamedTuple):
    pca_mean: np.ndarray
    pca_components: np.ndarray
    """(descriptor length, components)."""
    gaussian_weights: np.ndarray
    gaussian_means: np.ndarray
    gaussian_variances: np.ndarray

    @classmethod
    def learn(cls, sample: np.ndarray, parameters: Gaussians, rng: np.random.Generator) -> Self:
        """Learn from rows that hold a patch's descriptor and then its position."""
        descriptors, positions = np.hsplit(sample, [DESCRIPTOR_LENGTH])
        mean = descriptors.mean(axis=0)
        centred = descriptors - mean
        _, vectors = np.linalg.eigh((centred.T @ centred).astype(float))
        components = vectors[:, ::-1][:, : parameters.axes].astype(np.float32)
        points = np.hstack([centred @ components, positions])
        return cls(
            mean, components, *Mixture.learn(points, parameters.atoms, parameters.passes, rng)
        )

    @property
    def mixture(self) -> Mixture:
        return Mixture(self.gaussian_weights, self.gaussian_means, self.gaussian_variances)

    def points(self, patches: Patches) -> np.ndarray:
        """Return patches in the mixture's coordinates."""
        components = self.pca_components
        projected = patches.descriptors @ components - self.pca_mean @ components
        return np.hstack([projected, patches.positions])
