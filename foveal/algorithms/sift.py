"""Dense, upright SIFT (Lowe 2004), as Yang et al. 2009 use it for sparse coding."""

import cv2
import numpy as np

from foveal.algorithms.jit import kernel

CELLS = 4
ORIENTATIONS = 8
DESCRIPTOR_LENGTH = CELLS * CELLS * ORIENTATIONS
_CLIP = np.float32(0.2)


def dense_sift(
    image: np.ndarray,
    patch_size: int = 16,
    step: int = 8,
    smoothing: float = 0.8,
    flat_threshold: float = 1.0,
) -> np.ndarray:
    """Describe square patches of a (rows, columns) uint8 image, on a grid centred in it.

    Returns float32 (grid rows, grid columns, 128); the last axis runs over cell row, cell column
    and orientation. An image smaller than a patch is extended by repeating its border.

    The image is scaled to 0..1 and blurred by `smoothing` pixels. Each central-difference gradient
    is shared linearly between two orientations and four cells. Unlike in Lowe's SIFT there is no
    Gaussian window, so overlapping patches share their cells; `patch_size` must be a multiple of 4
    and `step` a multiple of a cell's side. A descriptor is scaled to unit length, clipped at 0.2
    and scaled again. One whose length was below `flat_threshold` stays short in proportion.

    >>> dense_sift(np.zeros((40, 64), np.uint8)).shape
    (4, 7, 128)
    """
    if image.ndim != 2 or image.dtype != np.uint8 or image.size == 0:
        raise ValueError(f"expected a 2-D uint8 image, not {image.dtype} of shape {image.shape}")
    cell = patch_size // CELLS
    if cell < 1 or patch_size % CELLS or step < 1 or step % cell:
        raise ValueError(f"patches of {patch_size} every {step} pixels do not share their cells")
    if min(image.shape) < patch_size:
        missing = [max(patch_size - side, 0) for side in image.shape]
        image = np.pad(image, [(n // 2, n - n // 2) for n in missing], mode="edge")

    gray = image * np.float32(1 / 255)
    if smoothing:
        gray = cv2.GaussianBlur(gray, (0, 0), smoothing, borderType=cv2.BORDER_REPLICATE)
    gray = cv2.copyMakeBorder(gray, 1, 1, 1, 1, cv2.BORDER_REPLICATE)

    grid = [(side - patch_size) // step + 1 for side in image.shape]
    top, left = ((side - patch_size) % step // 2 for side in image.shape)
    stride = step // cell
    cell_rows, cell_columns = ((count - 1) * stride + CELLS for count in grid)
    cells = np.zeros((cell_rows, cell_columns, ORIENTATIONS), np.float32)
    planes = np.zeros((2, ORIENTATIONS, image.shape[1]), np.float32)
    _bin_gradients(gray, top, left, cell, cells, planes, np.empty((2, image.shape[1]), np.float32))

    descriptors = np.empty((*grid, DESCRIPTOR_LENGTH), np.float32)
    _assemble(cells.reshape(cell_rows, -1), stride, np.float32(flat_threshold), descriptors)
    return descriptors


@kernel
def _gradient_row(gray: np.ndarray, row: int, strength: np.ndarray, angle: np.ndarray) -> None:
    """Write one row's gradient lengths, and their angles in eighths of a turn."""
    f = np.float32
    above, here, below = gray[row], gray[row + 1], gray[row + 2]
    for i in range(len(strength)):
        across = f(0.5) * (here[i + 2] - here[i])
        down = f(0.5) * (below[i + 1] - above[i + 1])
        strength[i] = np.sqrt(across * across + down * down)
        wide, tall = abs(across), abs(down)
        ratio = min(wide, tall) / (max(wide, tall) + f(1e-20))
        # Abramowitz and Stegun 4.4.49: a polynomial vectorises where a call to atan2 does not.
        square = ratio * ratio
        series = f(0.180141) + square * (f(-0.085133) + square * f(0.0208351))
        eighths = f(4 / np.pi) * ratio * (f(0.999866) + square * (f(-0.3302995) + square * series))
        eighths = f(2) - eighths if tall > wide else eighths
        eighths = f(4) - eighths if across < 0 else eighths
        angle[i] = f(8) - eighths if down < 0 else eighths


@kernel
def _bin_gradients(
    gray: np.ndarray,
    top: int,
    left: int,
    cell: int,
    cells: np.ndarray,
    planes: np.ndarray,
    scratch: np.ndarray,
) -> None:
    """Sweep down the image, summing into the cell rows whose centres lie above and below."""
    f = np.float32
    strength, angle = scratch[0], scratch[1]
    rows, columns = gray.shape[0] - 2, gray.shape[1] - 2
    centre = (cell - 1) / 2
    for cell_row in range(-1, len(cells)):
        upper, lower = planes[cell_row & 1], planes[1 - (cell_row & 1)]
        lower[:] = 0
        first = top + cell_row * cell + cell // 2
        for row in range(max(first, 0), min(first + cell, rows)):
            _gradient_row(gray, row, strength, angle)
            downward = f((row - top - centre) / cell - cell_row)
            for orientation in range(ORIENTATIONS):
                for i in range(columns):
                    apart = abs(angle[i] - f(orientation))
                    vote = strength[i] * max(f(1) - min(apart, f(8) - apart), f(0))
                    upper[orientation, i] += vote * (f(1) - downward)
                    lower[orientation, i] += vote * downward
        if cell_row < 0:
            continue
        for cell_column in range(cells.shape[1]):
            start = left + cell_column * cell
            first = start + cell // 2 - cell
            for column in range(max(first, 0), min(first + 2 * cell, columns)):
                weight = f(1 - abs(column - start - centre) / cell)
                for orientation in range(ORIENTATIONS):
                    cells[cell_row, cell_column, orientation] += weight * upper[orientation, column]


@kernel
def _assemble(
    cells: np.ndarray, stride: int, flat_threshold: np.float32, descriptors: np.ndarray
) -> None:
    f = np.float32
    run = CELLS * ORIENTATIONS
    for grid_row in range(descriptors.shape[0]):
        for grid_column in range(descriptors.shape[1]):
            descriptor = descriptors[grid_row, grid_column]
            energy = f(0)
            for cell_row in range(CELLS):
                source = cells[grid_row * stride + cell_row, grid_column * stride * ORIENTATIONS :]
                for i in range(run):
                    descriptor[cell_row * run + i] = source[i]
                    energy += source[i] * source[i]
            length = np.sqrt(energy)
            clipped_energy = f(1e-30)
            for i in range(DESCRIPTOR_LENGTH):
                descriptor[i] = min(descriptor[i], _CLIP * length)
                clipped_energy += descriptor[i] * descriptor[i]
            scale = min(length / flat_threshold, f(1)) / np.sqrt(clipped_energy)
            for i in range(DESCRIPTOR_LENGTH):
                descriptor[i] *= scale
