"""Each stage as one would write it with other libraries, on one thread."""

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np
import spams
from scipy.sparse import csr_array
from skimage.morphology import disk
from sklearn.decomposition import sparse_encode
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC, LinearSVC

from foveal.oct.align import fit_curve, level
from foveal.oct.mask import background_level, border_fill
from foveal.oct.sun2017.pooling import pyramid_max_pool

_HALF_PENALTY = 0.15
_SIFT = cv2.SIFT.create(nOctaveLayers=1, sigma=0.8)  # the least pyramid that it will build


def vapoursynth_bm3d(image: np.ndarray, sigma: float, step: int, reach: int) -> np.ndarray:
    import vapoursynth

    core = vapoursynth.core
    core.num_threads = 1

    def fill(n: int, f: Any) -> Any:
        frame = f.copy()
        np.asarray(frame[0])[:] = image / 255
        return frame

    rows, columns = image.shape
    blank = core.std.BlankClip(width=columns, height=rows, format=vapoursynth.GRAYS, length=1)
    clip = core.std.ModifyFrame(blank, blank, fill)
    # It takes sigma on another scale, and loses 2 to 4 dB if given the true one.
    options = {"sigma": sigma * 4 / 3, "block_step": step, "bm_range": reach}
    final = core.bm3dcpu.BM3D(clip, ref=core.bm3dcpu.BM3D(clip, **options), **options)
    return np.array(final.get_frame(0)[0]) * 255


def opencv_mask(denoised: np.ndarray) -> np.ndarray:
    _, mask = cv2.threshold(denoised, 0, 1, cv2.THRESH_BINARY | cv2.THRESH_OTSU)
    mask = cv2.morphologyEx(cv2.medianBlur(mask, 35), cv2.MORPH_CLOSE, disk(40))
    return cv2.morphologyEx(mask, cv2.MORPH_OPEN, disk(5)).astype(bool)


def sift_grid(shape: tuple[int, ...]) -> list[list[cv2.KeyPoint]]:
    down, across = (np.arange((side - 16) % 8 // 2, side - 15, 8) + 7.5 for side in shape)
    # OpenCV's cells are 1.5 times the keypoint's size.
    return [[cv2.KeyPoint(column, row, 4 / 1.5, 0) for column in across] for row in down]


def opencv_sift(image: np.ndarray, grid: list[list[cv2.KeyPoint]]) -> np.ndarray:
    _, descriptors = _SIFT.compute(image, [point for row in grid for point in row])
    return descriptors.reshape(len(grid), -1, 128) / 512


def spams_codes(signals: np.ndarray, dictionary: np.ndarray) -> csr_array:
    codes = spams.lasso(signals.T, D=dictionary.T, lambda1=_HALF_PENALTY, numThreads=1)
    return csr_array(codes.T)


def lars_codes(signals: np.ndarray, dictionary: np.ndarray) -> csr_array:
    return csr_array(
        sparse_encode(signals, dictionary, algorithm="lasso_lars", alpha=_HALF_PENALTY)
    )


def spams_dictionary(signals: np.ndarray) -> np.ndarray:
    one_pass = {"batchsize": 512, "iter": len(signals) // 512}
    atoms = spams.trainDL(
        signals.T, K=1024, lambda1=_HALF_PENALTY, numThreads=1, verbose=False, **one_pass
    )
    return atoms.T


def liblinear_classes(features: np.ndarray, targets: np.ndarray, unseen: np.ndarray) -> np.ndarray:
    return LinearSVC(C=10).fit(features, targets).predict(unseen)


def gram_svm_classes(features: np.ndarray, targets: np.ndarray, unseen: np.ndarray) -> np.ndarray:
    svms = OneVsRestClassifier(SVC(C=10, kernel="precomputed")).fit(features @ features.T, targets)
    return svms.predict(unseen @ features.T)


def plain_features(
    path: str,
    dictionary: np.ndarray,
    denoise: Callable[[np.ndarray], np.ndarray],
    encode: Callable[[np.ndarray, np.ndarray], csr_array],
) -> np.ndarray:
    """The whole method from other libraries. Steps that none offers are Foveal's own."""
    scan = cv2.imread(path, cv2.IMREAD_GRAYSCALE)
    fill = border_fill(scan)
    scan[fill] = background_level(scan, fill)
    mask = opencv_mask(denoise(scan))
    aligned = level(scan, mask, fit_curve(mask)).image
    descriptors = opencv_sift(aligned, sift_grid(aligned.shape))
    return pyramid_max_pool(encode(descriptors.reshape(-1, 128), dictionary), descriptors.shape[:2])
