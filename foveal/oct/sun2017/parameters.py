"""The parameters of Sun 2017. A field's default is the paper's value."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from foveal.io.picture import ImageKind
from foveal.models.recipe import COMMAS, Parameters, TrainableRecipe
from foveal.models.sections import Dictionary, Sift, Svm
from foveal.oct.parameters import Alignment


class Pooling(Parameters):
    levels: Annotated[
        tuple[Annotated[int, Field(ge=1, le=8)], ...],
        COMMAS,
    ] = Field((4, 2, 1), min_length=1, max_length=4, description="blocks a side at each level")


class SparseCodingParameters(TrainableRecipe):
    """Sparse coding of SIFT descriptors, pooled over a pyramid and classified by linear SVMs."""

    KIND = ImageKind.B_SCAN
    LATEST_VERSION = 2  # which gives a quality and an unfamiliarity
    STEP_SECTIONS: ClassVar = {
        "describe": ("align", "sift"),
        "dictionary": ("dictionary",),
        "encode": ("dictionary", "pooling"),
    }

    method: Literal["sparse-coding"] = "sparse-coding"
    align: Alignment = Alignment()
    sift: Sift = Sift()
    dictionary: Dictionary = Dictionary()
    pooling: Pooling = Pooling()
    svm: Svm = Svm()
