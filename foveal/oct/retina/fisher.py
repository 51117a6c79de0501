"""Fisher vectors (Perronnin, Sánchez and Mensink 2010) over a mixture of diagonal Gaussians."""

from typing import NamedTuple, Self

import numpy as np

from foveal.errors import InputError

_VARIANCE_FLOOR = 0.05  # of the whole sample's variance
_MIN_VARIANCE = 1e-6
_MIN_LOG_ODDS = np.float32(-20)  # smaller ones would make slow, subnormal products
_DAMPING = np.float32(0.02)  # keeps a Gaussian that no patch belongs to short


class Pooled(NamedTuple):
    vector: np.ndarray
    """(2, Gaussians, length): for means and for variances, each at most of unit length."""
    gains: np.ndarray
    """(2, Gaussians, 1): the factor that took the sums over the points to `vector`."""
    log_likelihoods: np.ndarray
    """(points,), but for a constant."""


class Mixture(NamedTuple):
    weights: np.ndarray
    means: np.ndarray
    variances: np.ndarray

    @classmethod
    def learn(cls, points: np.ndarray, count: int, passes: int, rng: np.random.Generator) -> Self:
        """Fit `count` Gaussians to float32 `points` by EM, from randomly chosen points."""
        if len(points) < count:
            raise InputError(
                f"a dictionary of {count} atoms needs at least as many patches, "
                f"and there are {len(points)}: add scans or lower dictionary.atoms"
            )
        spread = np.maximum(points.var(axis=0), _MIN_VARIANCE)
        means = points[rng.choice(len(points), count, replace=False)]
        mixture = cls(np.full(count, 1 / count, np.float32), means, np.tile(spread / 2, (count, 1)))
        powers = _with_squares(points)
        for _ in range(passes):
            responsibilities, _ = mixture._assign(powers)
            counts = responsibilities.sum(axis=0) + np.float32(1e-3)
            means, squares = np.hsplit(responsibilities.T @ powers / counts[:, None], 2)
            variances = np.maximum(squares - means**2, 0) + _VARIANCE_FLOOR * spread
            mixture = cls(counts / counts.sum(), means, variances)
        return mixture

    def pool(self, points: np.ndarray) -> Pooled:
        """Sum the log-likelihood's gradients over (points, length) values, and normalise them."""
        powers = _with_squares(points)
        responsibilities, log_likelihoods = self._assign(powers)
        counts = responsibilities.sum(axis=0)[:, None]
        sums, squares = np.hsplit(responsibilities.T @ powers, 2)
        offsets = sums - counts * self.means
        spreads = (squares - self.means * (sums + offsets)) / self.variances - counts
        gradients = np.stack([offsets / np.sqrt(self.variances), spreads * np.float32(0.5**0.5)])
        damping = _DAMPING * len(points) * np.sqrt(self.weights)[:, None]
        gains = 1 / (np.linalg.norm(gradients, axis=2, keepdims=True) + damping)
        return Pooled(gradients * gains, gains, log_likelihoods)

    def split(self, points: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """Return (points, classes) parts of the pooled vector's product with each of `weights`."""
        responsibilities, _ = self._assign(_with_squares(points))
        scaled = weights.reshape(-1, 2, *self.means.shape) * self.pool(points).gains
        parts = np.zeros((len(points), len(weights)))
        for gaussian, (mean, variance) in enumerate(zip(self.means, self.variances, strict=True)):
            standard = (points - mean) / np.sqrt(variance)
            on_mean, on_variance = scaled[:, :, gaussian].transpose(1, 2, 0)
            gradient = standard @ on_mean + (standard**2 - 1) @ on_variance * 0.5**0.5
            parts += responsibilities[:, gaussian, None] * gradient
        return parts

    def _assign(self, powers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return each point's (points, Gaussians) responsibilities, and its log-likelihood."""
        slopes = self.means / self.variances
        constants = (self.means * slopes + np.log(self.variances)).sum(axis=1) / -2
        # With Gaussians down the rows, the maxima and sums run along whole vectors.
        odds = np.hstack([slopes, -0.5 / self.variances]) @ powers.T
        odds += (constants + np.log(self.weights))[:, None]
        highest = odds.max(axis=0)
        odds -= highest
        np.exp(np.maximum(odds, _MIN_LOG_ODDS, out=odds), out=odds)
        totals = odds.sum(axis=0)
        odds /= totals
        return odds.T, highest + np.log(totals)


def _with_squares(points: np.ndarray) -> np.ndarray:
    return np.hstack([points, points * points])
