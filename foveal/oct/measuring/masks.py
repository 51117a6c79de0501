"""Labels as files that other programs open: PNG, and NIfTI for 3D Slicer and ITK-SNAP."""

import gzip

import cv2
import numpy as np

from foveal.io.geometry import Geometry


def as_png(labels: np.ndarray) -> bytes:
    """Return an 8-bit gray image whose values are the labels."""
    return cv2.imencode(".png", labels)[1].tobytes()


def spacing_mm(geometry: Geometry) -> tuple[float, float, float | None] | None:
    """Return the spacing of a file's columns, rows and slices, if the first two are known."""
    depth, between = geometry.stated_depth_um or geometry.depth_um, geometry.slice_um
    if not (depth and geometry.lateral_um):
        return None
    return geometry.lateral_um / 1000, depth / 1000, between and between / 1000


def as_nifti(slices: np.ndarray, spacing: tuple[float, float, float | None] | None) -> bytes:
    """Return (slices, rows, columns) as a .nii.gz whose axial view shows a B-scan upright."""
    import nibabel

    lateral, depth, between = spacing or (1, 1, 1)
    affine = np.diag([-lateral, -depth, between or lateral, 1])
    image = nibabel.Nifti1Image(slices.T, affine)
    image.set_qform(affine, "scanner")
    image.set_sform(affine, "scanner")
    image.header.set_xyzt_units("mm" if spacing else "unknown")
    return gzip.compress(image.to_bytes(), 1, mtime=0)
