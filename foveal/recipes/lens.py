"""The default recipe for photographs."""

from typing import TYPE_CHECKING, ClassVar, Literal

from pydantic import Field

from foveal.recipes.base import ImageKind, Parameters, Recipe
from foveal.recipes.sparse_coding import Dictionary, Sift, Svm
from foveal.recipes.wang import Finder

if TYPE_CHECKING:
    from foveal.method import Method

SIDE = 128
VIEWS = 16


class Tone(Parameters):
    remove_glare: bool = Field(True, description="paint over the lamp's reflections")
    gamma: float = Field(0.35, ge=0.1, le=2, description="power that lifts faint opacities")


class Colour(Parameters):
    weight: float = Field(0.35, ge=0, le=10, description="length of the colour histograms")


class LensRecipe(Recipe):
    KIND = ImageKind.PHOTOGRAPH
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

    def build(self) -> "Method":
        from foveal.slitlamp.lens_coding import LensCoding

        return LensCoding(self)

    def stored_bytes(self) -> tuple[int, int]:
        return VIEWS * (SIDE // self.sift.step) ** 2 * 128, 12 * self.dictionary.atoms + 1000

    def in_words(self) -> str:
        glare = ", its reflections were painted over" * self.tone.remove_glare
        return (
            f"{self.lens.in_words()} The lens was resized to {SIDE} pixels a side{glare}, and its "
            f"gray levels (to the power {self.tone.gamma:g}) were described by dense SIFT "
            f"({self.sift.patch_size}-pixel patches every {self.sift.step} pixels) in all "
            f"{VIEWS} turns and mirror images. {self.dictionary.in_words()} The codes' maxima, the "
            "roots of their means over the whole lens and over its middle, and colour histograms "
            f"(weight {self.colour.weight:g}) were classified by one linear SVM a class "
            f"(C = {self.svm.C:g})."
        )


LENS = LensRecipe(name="lens")
