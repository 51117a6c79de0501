"""Classification by sparse representation (Wright et al. 2009)."""

import warnings

import numpy as np


def unit_rows(rows: np.ndarray) -> np.ndarray:
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    return rows / np.where(lengths, lengths, 1)


def exact_codes(atoms: np.ndarray, signals: np.ndarray, tolerance: float) -> np.ndarray:
    """For each row y of `signals`, return the least |x|_1 with |x @ atoms - y| <= tolerance.

    That is the point on the lasso's path at which the residual falls to the tolerance. If it never
    does, the path's end is taken: the least residual.
    """
    from sklearn.linear_model import lars_path

    codes = np.zeros((len(signals), len(atoms)))
    # lars_path stops at a penalty that is fixed in size, so small problems must be scaled up.
    scale = 1e4
    for code, signal in zip(codes, signals, strict=True):
        with warnings.catch_warnings(action="ignore"):  # of equal atoms, of which it keeps one
            path = lars_path(atoms.T, scale * signal, method="lasso", max_iter=20 * len(atoms))[2]
        corners = path.T / scale
        residuals = signal - corners @ atoms
        within = np.linalg.norm(residuals, axis=1) <= tolerance
        if not within.any():
            code[:] = corners[-1]
        elif after := within.argmax():
            start, change = residuals[after - 1], residuals[after] - residuals[after - 1]
            a, b, c = change @ change, start @ change, start @ start - tolerance**2
            share = (-b - np.sqrt(max(b * b - a * c, 0))) / a
            code[:] = corners[after - 1] + share * (corners[after] - corners[after - 1])
    return codes


def class_residuals(
    atoms: np.ndarray, members: np.ndarray, signals: np.ndarray, codes: np.ndarray
) -> np.ndarray:
    """Return (signals, classes): what is left of each signal by each class's atoms alone.

    `members` is (classes, atoms), with a 1 where the atom is of that class.
    """
    left = [y - (members * code) @ atoms for y, code in zip(signals, codes, strict=True)]
    return np.linalg.norm(left, axis=2)
