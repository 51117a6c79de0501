"""The recipe `srinivasan2014`."""

from foveal.models.protocols import FittedState, Trainable
from foveal.models.recipe import UNFITTED
from foveal.oct.srinivasan2014.parameters import HogParameters


class HogRecipe(HogParameters):
    def build(self, state: FittedState = UNFITTED) -> Trainable:
        from foveal.oct.srinivasan2014.method import MultiscaleHog

        return MultiscaleHog(self, state)

    def stored_bytes(self) -> tuple[int, int]:
        length = 6 * self.hog.rows * self.hog.columns * self.hog.orientations // self.hog.cell**2
        return length, 0

    def in_words(self) -> str:
        hog = self.hog
        return (
            f"In the manner of Srinivasan et al. (2014), {self.align.in_words()} It was resized to "
            f"{hog.rows}x{hog.columns} pixels, described by histograms of oriented gradients "
            f"({hog.orientations} orientations, {hog.cell}-pixel cells, {hog.scales} scales) and "
            f"classified by one linear SVM a class (C = {self.svm.C:g})."
        )

    def require_installed(self) -> None:
        self.align.require_installed()


SRINIVASAN2014 = HogRecipe(name="srinivasan2014", version=2)
