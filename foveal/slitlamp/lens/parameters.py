"""The parameters of `lens`."""

from typing import ClassVar, Literal

from pydantic import Field

from foveal.io.picture import ImageKind
from foveal.models.recipe import Parameters, TrainableRecipe
from foveal.models.sections import Dictionary, Sift, Svm
from foveal.slitlamp.parameters import Finder

SIDE = 128
VIEWS = 16


class Tone(Parameters):
    remove_glare: bool = Field(True, description="paint over the lamp's reflections")
    gamma: float = Field(0.35, ge=0.1, le=2, description="power that lifts faint opacities")


class Colour(Parameters):
    weight: float = Field(0.35, ge=0, le=10, description="length of the colour histograms")


class LensParameters(TrainableRecipe):
    KIND = ImageKind.PHOTOGRAPH
    LATEST_VERSION = 2  # which ignores reflexes, and gives a quality and an unfamiliarity
    STEP_SECTIONS: ClassVar = {
        "describe": ("lens", "tone", "sift"),
        "dictionary": ("dictionary",),
        "encode": ("dictionary", "colour"),
    }

    method: Literal["lens-coding"] = "lens-coding"
    lens: Finder = Finder()
    tone: Tone = Tone()
    sift: Sift = Sift(patch_size=32, flat_threshold=0.1)
    dictionary: Dictionary = Dictionary(atoms=768, penalty=0.4, samples=30_000)
    colour: Colour = Colour()
    svm: Svm = Svm(C=3)
