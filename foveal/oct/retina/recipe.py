"""The recipe `oct`, the default for B-scans."""

from collections.abc import Sequence
from typing import Self

from foveal.io.arrays import Arrays
from foveal.models.protocols import FittedState, Trainable
from foveal.models.recipe import UNFITTED
from foveal.oct.retina.parameters import RetinaParameters


class RetinaRecipe(RetinaParameters):
    def build(self, state: FittedState = UNFITTED) -> Trainable:
        from foveal.oct.retina.method import FisherVectors

        return FisherVectors(self, state)

    def stored_bytes(self) -> tuple[int, int]:
        window, views = self.window, self.whole_views + 2 * self.copies.sides
        return window.columns * (window.above + window.below + 8), views * self.vector_length

    def state_of_format_2(self, classes: tuple[str, ...], arrays: Arrays) -> FittedState:
        from foveal.oct.retina.format_2 import named_state

        return named_state(self, classes, arrays)

    def in_words(self) -> str:
        window, patches, dictionary = self.window, self.patches, self.dictionary
        beside = ["gray levels"] * (patches.gray_weight > 0) + ["position"] * patches.places
        speckle = " Training scans were augmented by stretching and speckle." * self.copies.rough
        crops = " Healthy scans were also trained on without their fovea." * self.copies.sides
        flattened = f"flattened along a robust polynomial of degree {window.degree} and "
        shifts = ["towards rare classes"] * bool(self.svm.balance)
        shifts += ["away from the healthy one"] * bool(self.healthy.handicap)
        shifted = f", with scores shifted {' and '.join(shifts)}" * bool(shifts)
        return (
            "The inner limiting membrane and the retinal pigment epithelium were traced in each "
            f"B-scan by dynamic programming. The scan was {flattened * bool(window.degree)}"
            f"resampled to {window.columns} by {window.above + window.below} "
            f"pixels with normalised gray levels. Patches of "
            f"{' and '.join(map(str, patches.sizes))} pixels were described by "
            f"{' and '.join(['dense SIFT', *beside])}, and pooled as Fisher vectors over "
            f"{dictionary.atoms} Gaussians a size, learned from up to {dictionary.samples:,} "
            "patches of the training images. These were classified by one linear SVM a class "
            f"(C = {self.svm.C:g}){shifted}.{speckle}{crops}"
        )

    def vote_in_words(self) -> str:
        return self.vote.in_words()

    def as_it_ran(self, classes: Sequence[str]) -> Self:
        idle = "copies.sides=false", "healthy.handicap=0", "vote.rule=majority"
        return self.changed(idle) if self.healthy_class(classes) is None else self


OCT = RetinaRecipe(name="oct", version=2)
