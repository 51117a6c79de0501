"""From a window to its Fisher vector, and the dictionary that this takes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np

from foveal.oct.dictionary import sample_rows
from foveal.oct.retina.codebook import Codebook
from foveal.oct.retina.patches import Patches, describe_patches
from foveal.oct.retina.window import Window
from foveal.recipes.retina import RetinaRecipe

_BYTE = 127


class Encoded(NamedTuple):
    vector: np.ndarray
    """int8; times `byte_scale` it is of about unit length."""
    surprise: float
    """The mean negative log density of a patch."""


def byte_scale(recipe: RetinaRecipe) -> np.float32:
    """Return what one step of an encoded vector's bytes is worth."""
    unit_parts = 2 * recipe.dictionary.atoms * len(recipe.patches.sizes)
    return np.float32(1 / (_BYTE * unit_parts**0.5))


class WindowEncoder:
    """Holds a codebook for each size of patch."""

    def __init__(self, recipe: RetinaRecipe, codebooks: Sequence[Codebook]) -> None:
        self._recipe, self._codebooks = recipe, codebooks

    @classmethod
    def learn(
        cls, recipe: RetinaRecipe, windows: Sequence[Window], rng: np.random.Generator
    ) -> Self:
        def learn_size(size: int) -> Codebook:
            blocks = (np.hstack(describe_patches(w, size, recipe.patches)[:2]) for w in windows)
            sample = sample_rows(blocks, recipe.dictionary.samples, rng)
            return Codebook.learn(sample, recipe.dictionary, rng)

        return cls(recipe, [learn_size(size) for size in recipe.patches.sizes])

    def to_array(self) -> np.ndarray:
        return np.concatenate([codebook.to_row() for codebook in self._codebooks])

    @classmethod
    def from_array(cls, recipe: RetinaRecipe, values: np.ndarray) -> Self:
        rows = values.reshape(len(recipe.patches.sizes), -1)
        return cls(recipe, [Codebook.from_row(row, recipe.dictionary) for row in rows])

    def __call__(self, window: Window) -> Encoded:
        pooled = [book.mixture.pool(points) for book, _, points in self._by_size(window)]
        vector = np.concatenate([part.vector for part in pooled], axis=None)
        surprise = np.mean([part.surprise.mean() for part in pooled])
        return Encoded(np.rint(vector * _BYTE).astype(np.int8), float(surprise))

    def split(self, window: Window, weights: np.ndarray) -> tuple[np.ndarray, ...]:
        """Return all patches' rows, columns, sides and (patches, classes) parts of the scores.

        The parts add up to the product of `weights` and the scaled vector, but for its rounding to
        bytes.
        """
        by_size = np.hsplit(weights * byte_scale(self._recipe) * _BYTE, len(self._codebooks))
        parts = [
            (
                patches.rows,
                patches.columns,
                np.full(len(points), side),
                book.mixture.split(points, own),
            )
            for (book, patches, points), own, side in zip(
                self._by_size(window), by_size, self._recipe.patches.sizes, strict=True
            )
        ]
        return tuple(map(np.concatenate, zip(*parts, strict=True)))

    def _by_size(self, window: Window) -> Iterator[tuple[Codebook, Patches, np.ndarray]]:
        for size, codebook in zip(self._recipe.patches.sizes, self._codebooks, strict=True):
            patches = describe_patches(window, size, self._recipe.patches)
            yield codebook, patches, codebook.points(patches.looks, patches.places)
