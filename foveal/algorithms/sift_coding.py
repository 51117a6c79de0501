"""Sparse coding of SIFT descriptors that are kept as bytes, a quarter the size of float32."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np
from scipy.sparse import csr_array

from foveal.algorithms.dictionary import learn_dictionary
from foveal.algorithms.lasso import SparseCoder
from foveal.algorithms.sampling import sample_rows
from foveal.algorithms.sift import DESCRIPTOR_LENGTH

_BYTE = np.float32(255)
_MAX_SAMPLED_IMAGES = 2000


def to_bytes(fractions: np.ndarray) -> np.ndarray:
    """Return values from 0 to 1 as uint8."""
    return cv2.convertScaleAbs(fractions.reshape(1, -1), alpha=255).reshape(fractions.shape)


def learn_sift_dictionary(
    images: Sequence[Callable[[], dict[str, np.ndarray]]],
    seed: int,
    *,
    atoms: int,
    penalty: float,
    samples: int,
    passes: int,
) -> np.ndarray:
    """Learn (atoms, 128) atoms from a uniform sample of descriptors.

    Each of `images` loads one image's arrays, with its descriptors under "sift". Of more than
    2,000 images, a random 2,000 are loaded.
    """
    rng = np.random.default_rng(seed)
    chosen = rng.permutation(len(images))[:_MAX_SAMPLED_IMAGES]
    blocks = (images[index]()["sift"].reshape(-1, DESCRIPTOR_LENGTH) for index in chosen)
    return learn_dictionary(sample_rows(blocks, samples, rng) / _BYTE, atoms, penalty, passes, rng)


def sift_codes(coder: SparseCoder, descriptors: np.ndarray) -> csr_array:
    """Return the (patches, atoms) codes of uint8 descriptors, which lie along the last axis."""
    return coder.encode(descriptors.reshape(-1, DESCRIPTOR_LENGTH) / _BYTE)
