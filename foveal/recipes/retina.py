"""The default recipe for B-scans."""

from foveal.recipes.sparse_coding import Alignment, SparseCodingRecipe

OCT = SparseCodingRecipe(name="oct", align=Alignment(denoiser="gaussian", crop_margin=16))
SUMMARY = "The default for B-scans: Sun 2017 with the mask from a Gaussian blur, and a margin"
