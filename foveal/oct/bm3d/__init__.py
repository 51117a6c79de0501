"""BM3D denoising (Dabov, Foi, Katkovnik and Egiazarian 2007, IEEE TIP 16, 2080)."""

from foveal.oct.bm3d.denoise import bm3d, estimate_sigma

__all__ = ["bm3d", "estimate_sigma"]
