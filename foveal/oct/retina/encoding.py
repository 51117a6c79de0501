"""From a window to its Fisher vector, over a codebook for each size of patch."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np

from foveal.algorithms.sampling import sample_rows
from foveal.io.arrays import Arrays, stack
from foveal.oct.retina.codebook import Codebook
from foveal.oct.retina.parameters import RetinaParameters
from foveal.oct.retina.patches import Patches, describe_patches
from foveal.oct.window import Window

_BYTE = 127


class Encoded(NamedTuple):
    vector: np.ndarray
    """int8; times `byte_scale` it is of about unit length."""
    log_likelihood: float
    """The mean over its patches."""


def byte_scale(parameters: RetinaParameters) -> np.float32:
    """Return what one step of an encoded vector's bytes is worth."""
    unit_parts = 2 * parameters.dictionary.atoms * len(parameters.patches.sizes)
    return np.float32(1 / (_BYTE * unit_parts**0.5))


class WindowEncoder:
    def __init__(self, parameters: RetinaParameters, codebooks: Sequence[Codebook]) -> None:
        self._parameters, self._codebooks = parameters, codebooks

    @classmethod
    def learn(
        cls, parameters: RetinaParameters, windows: Sequence[Window], rng: np.random.Generator
    ) -> Self:
        def learn_size(size: int) -> Codebook:
            blocks = (np.hstack(describe_patches(w, size, parameters.patches)[:2]) for w in windows)
            sample = sample_rows(blocks, parameters.dictionary.samples, rng)
            return Codebook.learn(sample, parameters.dictionary, rng)

        return cls(parameters, [learn_size(size) for size in parameters.patches.sizes])

    def to_arrays(self) -> Arrays:
        """Return the codebooks' arrays, each with the patch sizes along its first axis."""
        return stack([codebook._asdict() for codebook in self._codebooks])

    @classmethod
    def from_arrays(cls, parameters: RetinaParameters, arrays: Arrays) -> Self:
        by_size = zip(*(arrays[name] for name in Codebook._fields), strict=True)
        return cls(parameters, [Codebook(*parts) for parts in by_size])

    def __call__(self, window: Window) -> Encoded:
        pooled = [book.mixture.pool(points) for book, _, points in self._by_size(window)]
        vector = np.concatenate([part.vector for part in pooled], axis=None)
        log_likelihood = np.mean([part.log_likelihoods.mean() for part in pooled])
        return Encoded(np.rint(vector * _BYTE).astype(np.int8), float(log_likelihood))

    def split(self, window: Window, weights: np.ndarray) -> tuple[np.ndarray, ...]:
        """Return all patches' rows, columns, sides and (patches, classes) parts of the scores.

        The parts add up to the product of `weights` and the scaled vector, but for its rounding to
        bytes.
        """
        by_size = np.hsplit(weights * byte_scale(self._parameters) * _BYTE, len(self._codebooks))
        parts = [
            (
                patches.rows,
                patches.columns,
                np.full(len(points), side),
                book.mixture.split(points, own),
            )
            for (book, patches, points), own, side in zip(
                self._by_size(window), by_size, self._parameters.patches.sizes, strict=True
            )
        ]
        return tuple(map(np.concatenate, zip(*parts, strict=True)))

    def _by_size(self, window: Window) -> Iterator[tuple[Codebook, Patches, np.ndarray]]:
        for size, codebook in zip(self._parameters.patches.sizes, self._codebooks, strict=True):
            patches = describe_patches(window, size, self._parameters.patches)
            yield codebook, patches, codebook.points(patches)
