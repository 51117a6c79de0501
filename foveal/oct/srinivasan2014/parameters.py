"""The parameters of multiscale HOG. The sizes are Foveal's own choice."""

from typing import ClassVar, Literal, Self

from pydantic import Field, model_validator

from foveal.io.picture import ImageKind
from foveal.models.recipe import Parameters, TrainableRecipe
from foveal.models.sections import Svm
from foveal.oct.parameters import Alignment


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


class HogParameters(TrainableRecipe):
    KIND = ImageKind.B_SCAN
    LATEST_VERSION = 2  # which gives a quality and an unfamiliarity
    STEP_SECTIONS: ClassVar = {"describe": ("align", "hog")}

    method: Literal["hog"] = "hog"
    align: Alignment = Alignment()
    hog: Hog = Hog()
    svm: Svm = Svm()
