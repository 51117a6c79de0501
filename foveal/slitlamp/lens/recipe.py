"""The recipe `lens`, the default for photographs."""

from foveal.models.protocols import FittedState, Trainable
from foveal.models.recipe import UNFITTED
from foveal.slitlamp.lens.parameters import SIDE, VIEWS, LensParameters


class LensRecipe(LensParameters):
    def build(self, state: FittedState = UNFITTED) -> Trainable:
        from foveal.slitlamp.lens.method import LensCoding

        return LensCoding(self, state)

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


LENS = LensRecipe(name="lens", version=2)
