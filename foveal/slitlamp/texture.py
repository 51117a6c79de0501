"""The 38 colour and texture features of Wang 2017."""

import cv2
import numpy as np

from foveal.algorithms.jit import kernel
from foveal.slitlamp.correlation import maximal_correlation

LEVELS = 256
COLOUR_NAMES = tuple(
    f"{channel} {moment}"
    for channel in ("red", "green", "blue")
    for moment in ("mean", "deviation", "skew")
)
HARALICK_NAMES = (
    *("angular second moment", "contrast", "correlation", "variance", "inverse difference moment"),
    *("sum average", "sum variance", "sum entropy", "entropy", "difference variance"),
    *("difference entropy", "information correlation 1", "information correlation 2"),
    "maximal correlation",
)
GRADIENT_NAMES = (
    *("small-gradient dominance", "large-gradient dominance", "gray non-uniformity"),
    *("gradient non-uniformity", "energy", "gray mean", "gradient mean", "gray deviation"),
    *("gradient deviation", "gray-gradient correlation", "gray entropy", "gradient entropy"),
    *("mixed entropy", "inertia", "gray-gradient inverse difference moment"),
)
NAMES = COLOUR_NAMES + HARALICK_NAMES + GRADIENT_NAMES


def colour_and_texture(
    lens: np.ndarray, distance: int = 1, gradient_levels: int = 10
) -> np.ndarray:
    """Return the features in `NAMES` of a (rows, columns, 3) RGB uint8 image."""
    gray = cv2.cvtColor(lens, cv2.COLOR_RGB2GRAY)
    return np.concatenate(
        [
            colour_moments(lens),
            haralick(cooccurrences(gray, distance)),
            gray_gradient(gray_gradient_counts(gray, gradient_levels)),
        ]
    )


def colour_moments(image: np.ndarray) -> np.ndarray:
    """Return each channel's mean, deviation, and cube root of the third central moment."""
    counts = np.stack([cv2.calcHist([image], [c], None, [LEVELS], [0, LEVELS]) for c in range(3)])
    counts = counts.reshape(3, LEVELS).astype(float)
    shares = counts / counts.sum(axis=1, keepdims=True)
    means = shares @ np.arange(LEVELS)
    offsets = np.arange(LEVELS) - means[:, None]
    squares = shares * offsets * offsets
    moments = means, np.sqrt(squares.sum(axis=1)), np.cbrt((squares * offsets).sum(axis=1))
    return np.column_stack(moments).ravel()


def cooccurrences(gray: np.ndarray, distance: int = 1) -> np.ndarray:
    """Count pairs of gray levels `distance` apart, in four directions and both orders."""
    counts = np.zeros((LEVELS, LEVELS), np.int32)
    _count_pairs(np.ascontiguousarray(gray), distance, counts)
    return counts + counts.T


def haralick(counts: np.ndarray) -> np.ndarray:
    """Return the 14 features of Haralick et al. 1973 of a symmetric matrix of counts.

    Levels count from 0 and entropies are in bits. A flat image has a correlation of 1, and 0 for
    the other three measures of correlation.

    >>> haralick(np.array([[2, 1], [1, 0]]))[[0, 1, 13]].round(4).tolist()
    [0.375, 0.5, 0.3333]
    """
    size = len(counts)
    margin, sums, differences = np.zeros(size), np.zeros(2 * size - 1), np.zeros(size)
    energy, entropy = _summarise_pairs(counts, float(counts.sum()), margin, sums, differences)
    steps = np.arange(size)
    contrast = differences @ steps**2
    variance, (sum_mean, sum_variance) = _moments(margin)[1], _moments(sums)
    margin_entropy = _entropy(margin)
    # For a symmetric matrix, Haralick's HXY1 and HXY2 both equal twice the margin's entropy.
    information = max(2 * margin_entropy - entropy, 0)
    varied = np.count_nonzero(margin) > 1
    return np.array(
        [
            energy,
            contrast,
            1 - contrast / (2 * variance) if varied else 1,
            variance,
            differences @ (1 / (1 + steps**2)),
            sum_mean,
            sum_variance,
            _entropy(sums),
            entropy,
            _moments(differences)[1],
            _entropy(differences),
            -information / margin_entropy if varied else 0,
            np.sqrt(1 - np.exp(-2 * information)) if varied else 0,
            maximal_correlation(counts, margin) if varied else 0,
        ]
    )


def gray_gradient_counts(gray: np.ndarray, gradient_levels: int = 10) -> np.ndarray:
    """Count pixels by gray level, and by gradient cut into equal steps from least to most.

    Gradients are central differences, with the border repeated.
    """
    padded = cv2.copyMakeBorder(gray, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
    counts = np.zeros((2, LEVELS, gradient_levels), np.int32)
    _count_gradients(padded, np.empty(gray.shape[1], np.int32), counts)
    return counts[0] + counts[1]


def gray_gradient(counts: np.ndarray) -> np.ndarray:
    """Return the 15 features of a (gray levels, gradient levels) matrix. Levels count from 1.

    The correlation is 0 where either does not vary.
    """
    shares = counts / counts.sum()
    grays, gradients = counts.sum(axis=1) / counts.sum(), counts.sum(axis=0) / counts.sum()
    i, j = np.arange(1, len(grays) + 1), np.arange(1, len(gradients) + 1)
    (gray_mean, gray_variance), (mean, variance) = _moments(grays, 1), _moments(gradients, 1)
    spread = np.sqrt(gray_variance * variance)
    apart = np.subtract.outer(i, j) ** 2
    return np.array(
        [
            gradients @ (1 / j**2),
            gradients @ j**2,
            grays @ grays,
            gradients @ gradients,
            np.vdot(shares, shares),
            gray_mean,
            mean,
            np.sqrt(gray_variance),
            np.sqrt(variance),
            (i - gray_mean) @ shares @ (j - mean) / spread if spread else 0,
            _entropy(grays),
            _entropy(gradients),
            _entropy(shares),
            np.vdot(shares, apart),
            (shares / (1 + apart)).sum(),
        ]
    )


def _moments(shares: np.ndarray, first: int = 0) -> tuple[float, float]:
    values = np.arange(first, first + len(shares))
    mean = shares @ values
    return mean, shares @ (values - mean) ** 2


def _entropy(shares: np.ndarray) -> float:
    present = shares[shares > 0]
    return abs(present @ np.log2(present))


@kernel
def _count_pairs(gray: np.ndarray, distance: int, counts: np.ndarray) -> None:
    rows, columns = gray.shape
    for row in range(rows):
        here = gray[row]
        ahead = here[distance:]
        for column in range(columns - distance):
            counts[here[column], ahead[column]] += 1
        if row + distance < rows:
            below = gray[row + distance]
            below_ahead = below[distance:]
            for column in range(columns):
                counts[here[column], below[column]] += 1
            for column in range(columns - distance):
                counts[here[column], below_ahead[column]] += 1
                counts[ahead[column], below[column]] += 1


@kernel
def _summarise_pairs(
    counts: np.ndarray, total: float, margin: np.ndarray, sums: np.ndarray, differences: np.ndarray
) -> tuple[float, float]:
    """Fill in the shares by level, by sum and by difference. Return the energy and the entropy."""
    energy = entropy = 0.0
    for i in range(len(counts)):
        for j in range(i + 1):
            if counts[i, j]:
                share, times = counts[i, j] / total, 1 + (i != j)
                margin[i] += share
                margin[j] += share * (i != j)
                sums[i + j] += times * share
                differences[i - j] += times * share
                energy += times * share * share
                entropy -= times * share * np.log2(share)
    return energy, entropy


@kernel
def _squared_gradients(padded: np.ndarray, row: int, squares: np.ndarray) -> None:
    above, here, below = padded[row], padded[row + 1], padded[row + 2]
    for i in range(len(squares)):
        across = np.int32(np.int32(here[i + 2]) - np.int32(here[i]))
        down = np.int32(np.int32(below[i + 1]) - np.int32(above[i + 1]))
        squares[i] = across * across + down * down


@kernel
def _count_gradients(padded: np.ndarray, line: np.ndarray, counts: np.ndarray) -> None:
    """Neighbours mostly fall in one cell, so they take turns between two tables."""
    rows, levels = len(padded) - 2, counts.shape[2]
    lowest, highest = np.int32(2**30), np.int32(0)
    for row in range(rows):
        _squared_gradients(padded, row, line)
        for i in range(len(line)):
            lowest, highest = min(lowest, line[i]), max(highest, line[i])
    least = np.sqrt(np.float64(lowest))
    scale = levels / (np.sqrt(np.float64(highest)) - least) if highest > lowest else 0.0
    for row in range(rows):
        _squared_gradients(padded, row, line)
        for i in range(len(line)):
            # The nudge keeps a length that lies on a step from being rounded to the step below.
            level = (np.sqrt(np.float64(line[i])) - least) * scale + 1e-9
            line[i] = min(np.int32(level), np.int32(levels - 1))
        grays = padded[row + 1, 1:]
        for i in range(len(line)):
            counts[i & 1, grays[i], np.uint32(line[i])] += 1
