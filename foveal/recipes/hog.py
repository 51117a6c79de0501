"""The comparator of Sun 2017: multiscale HOG in the manner of Srinivasan et al. 2014."""

from typing import TYPE_CHECKING, ClassVar, Literal, Self

from pydantic import Field, model_validator

from foveal.recipes.base import ImageKind, Parameters, Recipe
from foveal.recipes.sparse_coding import Alignment, Svm

if TYPE_CHECKING:
    from foveal.method import Method


class Hog(Parameters):
    rows: int = Field(64, ge=8, le=256, description="height to which the crop is resized")
    columns: int = Field(192, ge=8, le=512, description="its width")
    scales: int = Field(4, ge=1, le=6, description="levels of the Gaussian pyramid")
    cell: int = Field(4, ge=2, le=32, description="side of a cell; a block is 2x2 cells")
    orientations: int = Field(9, ge=2, le=18, description="bins over half a turn")

    @model_validator(mode="after")
    def _a_block_fits(self) -> Self:
        if min(self.rows, self.columns) >> (self.scales - 1) < 2 * self.cell:
            raise ValueError(f"at the last of {self.scales} scales no block of cells fits")
        return self


class HogRecipe(Recipe):
    KIND = ImageKind.B_SCAN
    STEP_SECTIONS: ClassVar = {"describe": ("align", "hog"), "encode": ()}

    method: Literal["hog"] = "hog"
    align: Alignment = Alignment()
    hog: Hog = Hog()
    svm: Svm = Svm()

    def build(self) -> "Method":
        from foveal.oct.hog import MultiscaleHog

        return MultiscaleHog(self)

    def stored_bytes(self) -> tuple[int, int]:
        length = 6 * self.hog.rows * self.hog.columns * self.hog.orientations // self.hog.cell**2
        return length, length

    def in_words(self) -> str:
        hog = self.hog
        return (
            f"In the manner of Srinivasan et al. (2014), {self.align.in_words()} It was resized to "
            f"{hog.rows}x{hog.columns} pixels, described by histograms of oriented gradients "
            f"({hog.orientations} orientations, {hog.cell}-pixel cells, {hog.scales} scales) and "
            f"classified by one linear SVM a class (C = {self.svm.C:g}). A volume took the class "
            "of most of its B-scans."
        )

    def require_installed(self) -> None:
        self.align.require_installed()


SRINIVASAN2014 = HogRecipe(name="srinivasan2014")
