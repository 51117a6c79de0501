"""Sections of parameters that methods of both fields use. Their defaults are Sun 2017's."""

from typing import Self

from pydantic import Field, model_validator

from foveal.models.recipe import Parameters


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


def require_enough_samples(samples: int, atoms: int) -> None:
    if samples < atoms:
        raise ValueError(f"samples ({samples}) must be at least atoms ({atoms})")


class Dictionary(Parameters):
    atoms: int = Field(1024, ge=2, le=4096, description="size of the dictionary")
    penalty: float = Field(0.3, ge=0.01, lt=2, description="weight of the codes' L1 norm")
    samples: int = Field(60_000, ge=2, le=500_000, description="descriptors to learn from")
    passes: int = Field(1, ge=1, le=100, description="passes over them")

    @model_validator(mode="after")
    def _enough_samples(self) -> Self:
        require_enough_samples(self.samples, self.atoms)
        return self

    def in_words(self) -> str:
        return (
            f"A dictionary of {self.atoms:,} atoms was learned in {self.passes} "
            f"pass{'es' * (self.passes > 1)} over up to {self.samples:,} descriptors of the "
            "training images, and each descriptor was given its exact sparse code (L1 penalty "
            f"{self.penalty:g})."
        )


class Svm(Parameters):
    C: float = Field(10, ge=1e-6, le=1e6, description="cost of a margin error")
