"""Pooling the network's features, and undoing that to explain a score."""

import numpy as np


def pooled(feature_map: np.ndarray) -> np.ndarray:
    """Return each channel's mean, and then each one's maximum."""
    cells = np.ascontiguousarray(feature_map.reshape(len(feature_map), -1).T)
    return np.concatenate([cells.mean(axis=0), cells.max(axis=0)])


def split_by_cell(feature_map: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Return the (cells, classes) parts of `weights @ pooled(feature_map)`.

    A mean goes to all cells in proportion, and a maximum to the cell that gave it.
    """
    cells = feature_map.reshape(len(feature_map), -1).T
    highest = np.arange(len(cells))[:, None] == cells.argmax(axis=0)
    return np.asarray(np.hstack([cells / len(cells), cells * highest]) @ weights.T)
