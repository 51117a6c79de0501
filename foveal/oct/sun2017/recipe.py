"""The recipes `sun2017` and `sun2017-blur`."""

from foveal.models.protocols import FittedState, Trainable
from foveal.models.recipe import UNFITTED
from foveal.oct.parameters import Alignment
from foveal.oct.sun2017.parameters import SparseCodingParameters

_RETINA_PIXELS = 150_000  # a generous aligned B-scan


class SparseCodingRecipe(SparseCodingParameters):
    def build(self, state: FittedState = UNFITTED) -> Trainable:
        from foveal.oct.sun2017.method import SparseCoding

        return SparseCoding(self, state)

    def stored_bytes(self) -> tuple[int, int]:
        blocks = sum(level * level for level in self.pooling.levels)
        return _RETINA_PIXELS // self.sift.step**2 * 128, self.dictionary.atoms * blocks

    def in_words(self) -> str:
        sift, levels = self.sift, ", ".join(f"{n}x{n}" for n in self.pooling.levels)
        return (
            f"Following Sun, Li and Sun (2017), {self.align.in_words()} It was described by "
            f"dense SIFT ({sift.patch_size}-pixel patches every {sift.step} pixels). "
            f"{self.dictionary.in_words()} The codes were max-pooled over {levels} blocks and "
            f"classified by one linear SVM a class (C = {self.svm.C:g})."
        )

    def require_installed(self) -> None:
        self.align.require_installed()


SUN2017 = SparseCodingRecipe(name="sun2017", version=2)
SUN2017_BLUR = SparseCodingRecipe(
    name="sun2017-blur", version=2, align=Alignment(denoiser="gaussian", crop_margin=16)
)
