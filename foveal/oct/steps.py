"""The steps of Sun 2017.

Descriptors and features pass between steps as bytes, a quarter the size of float32.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import cv2
import numpy as np
from scipy.sparse import csr_array

from foveal.io.arrays import Arrays
from foveal.oct.align import Curve, Levelled, fit_curve, level, middle_parabola
from foveal.oct.bm3d import bm3d, estimate_sigma
from foveal.oct.dictionary import learn_dictionary, sample_rows
from foveal.oct.lasso import SparseCoder
from foveal.oct.mask import background_level, border_fill, require_retina, retina_mask
from foveal.oct.pooling import pyramid_max_pool
from foveal.oct.sift import DESCRIPTOR_LENGTH, dense_sift
from foveal.oct.svm import fit_svms, svm_scores
from foveal.recipes.sparse_coding import Alignment, Dictionary, Sift, SparseCodingRecipe

_BYTE = np.float32(255)
_MAX_SAMPLED_SCANS = 2000


def align(scan: np.ndarray, parameters: Alignment) -> np.ndarray:
    """Return the retina of a (rows, columns) uint8 B-scan, levelled and cropped.

    Raises `ScanError` if there is none. The denoised image serves only the mask.
    """
    return trace_alignment(scan, parameters).levelled.image


class AlignmentTrace(NamedTuple):
    denoised: np.ndarray
    mask: np.ndarray
    curve: Curve
    levelled: Levelled


def trace_alignment(scan: np.ndarray, parameters: Alignment) -> AlignmentTrace:
    """As `align`, with the results on the way."""
    if scan.ndim != 2 or scan.dtype != np.uint8 or scan.size == 0:
        raise ValueError(f"expected a 2-D uint8 B-scan, not {scan.dtype} of shape {scan.shape}")
    scan = scan.copy()
    fill = border_fill(scan)
    scan[fill] = background = background_level(scan, fill)
    denoised = _denoise(scan, parameters)
    mask = retina_mask(
        denoised,
        parameters.median_size,
        parameters.closing_radius,
        parameters.opening_radius,
    )
    require_retina(scan, mask)
    liu = parameters.rule == "liu"
    curve = middle_parabola(mask) if liu else fit_curve(mask, parameters.line_margin)
    levelled = level(scan, mask, curve, background, parameters.crop_margin)
    return AlignmentTrace(denoised, mask, curve, levelled)


def _denoise(scan: np.ndarray, parameters: Alignment) -> np.ndarray:
    if parameters.denoiser == "gaussian":
        return cv2.GaussianBlur(scan, (0, 0), parameters.blur)
    sigma = estimate_sigma(scan) if parameters.sigma == "auto" else parameters.sigma
    denoise = bm3d if parameters.denoiser == "bm3d" else package_bm3d
    return np.rint(denoise(scan, sigma).clip(0, 255)).astype(np.uint8)


def package_bm3d(image: np.ndarray, sigma: float) -> np.ndarray:
    """As `bm3d` for gray levels of 0 to 255, by the optional package of that name."""
    import bm3d as package

    profile = package.BM3DProfile()
    profile.num_threads = 1
    return np.asarray(package.bm3d(image / 255, sigma / 255, profile) * 255) if sigma else image


def describe(scan: np.ndarray, recipe: SparseCodingRecipe) -> np.ndarray:
    """Align a B-scan and return its (grid rows, grid columns, 128) SIFT descriptors, times 255."""
    return describe_aligned(align(scan, recipe.align), recipe.sift)


def describe_aligned(image: np.ndarray, parameters: Sift) -> np.ndarray:
    return _to_bytes(dense_sift(image, **parameters.model_dump()))


def fit_dictionary(
    descriptions: Sequence[Callable[[], Arrays]], parameters: Dictionary, seed: int | None
) -> np.ndarray:
    """Learn the dictionary from a uniform sample of the `sift` arrays that `descriptions` load.

    Of more than 2,000 scans, a random 2,000 are loaded.
    """
    rng = np.random.default_rng(seed)
    chosen = rng.permutation(len(descriptions))[:_MAX_SAMPLED_SCANS]
    blocks = (descriptions[index]()["sift"].reshape(-1, DESCRIPTOR_LENGTH) for index in chosen)
    sample = sample_rows(blocks, parameters.samples, rng) / _BYTE
    return learn_dictionary(sample, parameters.atoms, parameters.penalty, parameters.passes, rng)


class Encoder:
    """Turns a scan's descriptors into its uint8 feature vector, of which only direction counts."""

    def __init__(self, dictionary: np.ndarray, recipe: SparseCodingRecipe) -> None:
        self._coder = SparseCoder(dictionary, recipe.dictionary.penalty)
        self._levels = recipe.pooling.levels

    def __call__(self, description: np.ndarray) -> np.ndarray:
        pooled = pyramid_max_pool(self.codes(description), description.shape[:2], self._levels)
        return _to_bytes(pooled / (pooled.max() or 1))

    def codes(self, description: np.ndarray) -> csr_array:
        return self._coder.encode(description.reshape(-1, DESCRIPTOR_LENGTH) / _BYTE)


def unit_features(features: np.ndarray) -> np.ndarray:
    """Return an `Encoder`'s (scans, features) bytes as float32 rows of unit length."""
    return features * _inverse_lengths(features)[:, None]


def fit_classifier(
    features: np.ndarray, targets: np.ndarray, class_count: int, C: float
) -> dict[str, np.ndarray]:
    """Fit the SVMs on an `Encoder`'s features, and return their arrays."""
    scales = _inverse_lengths(features)
    weights, intercepts = fit_svms(features, targets, class_count, C, scales)
    return {"weights": weights, "intercepts": intercepts}


def classifier_scores(features: np.ndarray, arrays: dict[str, np.ndarray]) -> np.ndarray:
    """Return the (scans, classes) scores that `fit_classifier`'s arrays give these features."""
    return svm_scores(unit_features(features), arrays["weights"], arrays["intercepts"])


def _inverse_lengths(features: np.ndarray) -> np.ndarray:
    lengths = [cv2.norm(row) or 1 for row in features]
    return 1 / np.array(lengths, np.float32)


def _to_bytes(fractions: np.ndarray) -> np.ndarray:
    return cv2.convertScaleAbs(fractions.reshape(1, -1), alpha=255).reshape(fractions.shape)
