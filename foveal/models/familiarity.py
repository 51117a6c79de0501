"""How unlike its training images an image is: a Mahalanobis distance, with a limit."""

from typing import NamedTuple, Self

import numpy as np

from foveal.io.arrays import Arrays

_PREFIX = "familiarity_"
_MAX_AXES, _SCANS_AN_AXIS = 96, 4
_MIN_VARIANCE = 0.05  # of standardised values, or a few similar images would set too tight a limit
_MIN_SPREAD = 0.15  # of the median distance, for the same reason
_FOLDS = 4
_MARGIN = 1.25  # times the way from the median distance to the 95th percentile


class Familiarity(NamedTuple):
    """A Gaussian around each class, with one covariance: a few axes, and the rest alike."""

    scale: np.ndarray
    centres: np.ndarray
    axes: np.ndarray
    variances: np.ndarray
    """Along each axis, and last across the rest."""
    usual: np.ndarray = np.array(0.0)
    limit: np.ndarray = np.array(1.0)

    @classmethod
    def fit(cls, vectors: np.ndarray, targets: np.ndarray, groups: np.ndarray) -> Self:
        """The limit comes from patients who were held out in turn, as new ones lie further off."""
        folds = (groups if len(set(groups.tolist())) > 1 else np.arange(len(groups))) % _FOLDS
        whole = cls.without_limit(vectors, targets)
        if len(set(folds.tolist())) < 2:
            return whole.limited_by(whole.distances(vectors))
        parts = (
            cls.without_limit(vectors[~out], targets[~out]).distances(vectors[out])
            for out in (folds == fold for fold in np.unique(folds))
        )
        return whole.limited_by(np.concatenate(list(parts)))

    @classmethod
    def without_limit(cls, vectors: np.ndarray, targets: np.ndarray) -> Self:
        vectors, (count, length) = vectors.astype(np.float32), vectors.shape
        deviations = vectors.std(axis=0)
        scale = np.maximum(deviations, max(0.25 * deviations.mean(), 1e-3))
        present, members = np.unique(targets, return_inverse=True)
        centres = np.stack([vectors[targets == k].mean(axis=0) for k in present]) / scale
        residuals = vectors / scale - centres[members]
        variances, axes = np.linalg.eigh((residuals.T @ residuals).astype(float) / count)
        rest = length - min(count // _SCANS_AN_AXIS, _MAX_AXES, length - 1)
        kept = np.append(variances[rest:], variances[:rest].mean()).clip(_MIN_VARIANCE)
        return cls(scale, centres, axes[:, rest:].astype(np.float32), kept.astype(np.float32))

    def limited_by(self, distances: np.ndarray) -> Self:
        """Set the limit from the distances of ordinary images that were not fitted."""
        usual, high = np.quantile(distances, [0.5, 0.95])
        margin = _MARGIN * max(high - usual, _MIN_SPREAD * usual, _MIN_SPREAD)
        return self._replace(usual=np.array(usual), limit=np.array(usual + margin))

    def distances(self, vectors: np.ndarray) -> np.ndarray:
        """Return the root mean square of standard deviations to the nearest class."""
        offsets = (vectors.astype(np.float32) / self.scale)[:, None] - self.centres
        along = (offsets @ self.axes) ** 2
        across = np.maximum((offsets**2).sum(axis=2) - along.sum(axis=2), 0)
        squares = (along / self.variances[:-1]).sum(axis=2) + across / self.variances[-1]
        return np.asarray(np.sqrt(squares.min(axis=1) / len(self.scale)))

    def unfamiliarities(self, vectors: np.ndarray) -> np.ndarray:
        """Return 0 for a usual image, and 1 at the limit."""
        beyond = (self.distances(vectors) - self.usual) / (self.limit - self.usual)
        return np.asarray(np.maximum(beyond, 0))

    def to_arrays(self) -> Arrays:
        return {_PREFIX + name: values for name, values in self._asdict().items()}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self | None:
        """None if `arrays` hold no familiarity."""
        names = [_PREFIX + name for name in cls._fields]
        return cls(*(arrays[name] for name in names)) if names[0] in arrays else None
