"""The parameters of Sun 2017. A field's default is the paper's value."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from foveal.errors import InputError
from foveal.recipes.base import COMMAS, ImageKind, Parameters, Recipe

if TYPE_CHECKING:
    from foveal.method import Method

_RETINA_PIXELS = 150_000  # a generous aligned B-scan


class Alignment(Parameters):
    denoiser: Literal["bm3d", "bm3d-package", "gaussian"] = Field(
        "bm3d", description="filter for the mask: bm3d, bm3d-package or gaussian"
    )
    sigma: Annotated[float, Field(gt=0, le=255)] | Literal["auto"] = Field(
        45.0, description="BM3D's noise level, of 255; auto estimates it from each scan"
    )
    blur: float = Field(2, gt=0, le=20, description="the Gaussian's deviation, in pixels")
    median_size: int = Field(35, ge=1, le=255, description="side of the median, odd")
    closing_radius: int = Field(40, ge=0, le=200, description="disk that fills holes")
    opening_radius: int = Field(5, ge=0, le=200, description="disk that removes specks")
    rule: Literal["sun", "liu"] = Field(
        "sun", description="sun picks points and curve; liu always fits a parabola to the middle"
    )
    line_margin: float = Field(
        0.01, ge=0, le=1, description="correlation by which a parabola must beat the line"
    )
    crop_margin: int = Field(0, ge=0, le=200, description="rows kept above and below the mask")

    @model_validator(mode="after")
    def _median_has_a_centre(self) -> Self:
        if self.median_size % 2 == 0:
            raise ValueError(f"median_size must be odd, not {self.median_size}")
        return self

    def in_words(self) -> str:
        denoised = f"BM3D (sigma {self.sigma})"
        if self.denoiser == "gaussian":
            denoised = f"a Gaussian blur of {self.blur:g} pixels"
        curve = "the line or parabola that best fitted its middle or its lower edge"
        if self.rule == "liu":
            curve = "a parabola through its middle (Liu et al. 2011)"
        return (
            f"the retina was found in each B-scan by Otsu's threshold after {denoised}, levelled "
            f"along {curve}, and cropped."
        )

    def require_installed(self) -> None:
        if self.denoiser == "bm3d-package" and find_spec("bm3d") is None:
            raise InputError(
                "align.denoiser=bm3d-package needs the bm3d package, which is free for "
                "non-commercial use only: install Foveal's bm3d extra"
            )


class Sift(Parameters):
    patch_size: int = Field(16, ge=8, le=128, multiple_of=4, description="side of a patch")
    step: int = Field(8, ge=2, le=128, description="pixels between patches")
    smoothing: float = Field(0.8, ge=0, le=20, description="blur before gradients, in pixels")
    flat_threshold: float = Field(
        1, ge=1e-6, le=1000, description="length below which a descriptor stays short"
    )

    @model_validator(mode="after")
    def _patches_share_cells(self) -> Self:
        if self.step % (self.patch_size // 4):
            raise ValueError(f"step must be a multiple of patch_size / 4, not {self.step}")
        return self


class Dictionary(Parameters):
    atoms: int = Field(1024, ge=2, le=4096, description="size of the dictionary")
    penalty: float = Field(0.3, ge=0.01, lt=2, description="weight of the codes' L1 norm")
    samples: int = Field(60_000, ge=2, le=500_000, description="descriptors to learn from")
    passes: int = Field(1, ge=1, le=100, description="passes over them")

    @model_validator(mode="after")
    def _enough_samples(self) -> Self:
        if self.samples < self.atoms:
            raise ValueError(f"samples ({self.samples}) must be at least atoms ({self.atoms})")
        return self

    def in_words(self) -> str:
        return (
            f"A dictionary of {self.atoms:,} atoms was learned in {self.passes} "
            f"pass{'es' * (self.passes > 1)} over up to {self.samples:,} descriptors of the "
            "training images, and each descriptor was given its exact sparse code (L1 penalty "
            f"{self.penalty:g})."
        )


class Pooling(Parameters):
    levels: Annotated[
        tuple[Annotated[int, Field(ge=1, le=8)], ...],
        COMMAS,
    ] = Field((4, 2, 1), min_length=1, max_length=4, description="blocks a side at each level")


class Svm(Parameters):
    C: float = Field(10, ge=1e-6, le=1e6, description="cost of a margin error")


class SparseCodingRecipe(Recipe):
    """Sparse coding of SIFT descriptors, pooled over a pyramid and classified by linear SVMs."""

    KIND = ImageKind.B_SCAN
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

    def build(self) -> "Method":
        from foveal.oct.sparse_coding import SparseCoding

        return SparseCoding(self)

    def stored_bytes(self) -> tuple[int, int]:
        blocks = sum(level * level for level in self.pooling.levels)
        return _RETINA_PIXELS // self.sift.step**2 * 128, self.dictionary.atoms * blocks

    def in_words(self) -> str:
        sift, levels = self.sift, ", ".join(f"{n}x{n}" for n in self.pooling.levels)
        return (
            f"Following Sun, Li and Sun (2017), {self.align.in_words()} It was described by "
            f"dense SIFT ({sift.patch_size}-pixel patches every {sift.step} pixels). "
            f"{self.dictionary.in_words()} The codes were max-pooled over {levels} blocks and "
            f"classified by one linear SVM a class (C = {self.svm.C:g}). A volume took the class "
            "of most of its B-scans."
        )

    def require_installed(self) -> None:
        self.align.require_installed()


SUN2017 = SparseCodingRecipe(name="sun2017")
SUN2017_BLUR = SparseCodingRecipe(
    name="sun2017-blur", align=Alignment(denoiser="gaussian", crop_margin=16)
)
