"""The parameters of `oct`."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from foveal.io.picture import ImageKind
from foveal.models.recipe import COMMAS, Healthy, Parameters, TrainableRecipe
from foveal.models.sections import require_enough_samples
from foveal.oct.sections import Flattening, Voting

POSITION_LENGTH = 4


class Patching(Parameters):
    sizes: Annotated[tuple[Annotated[int, Field(ge=16, le=96, multiple_of=8)], ...], COMMAS] = (
        Field((24, 48), min_length=1, max_length=4, description="sides of the patches")
    )
    gray_weight: float = Field(1, ge=0, le=10, description="of gray levels beside gradients")
    places: bool = Field(True, description="give each patch its position and the thickness there")
    mirror: bool = Field(True, description="describe a patch and its mirror image alike")


class Gaussians(Parameters):
    atoms: int = Field(64, ge=2, le=512, description="Gaussians for each size of patch")
    axes: int = Field(48, ge=2, le=128, description="principal components kept of a descriptor")
    samples: int = Field(30_000, ge=2, le=500_000, description="patches of a size to learn from")
    passes: int = Field(6, ge=1, le=100, description="passes over them")

    @model_validator(mode="after")
    def _enough_samples(self) -> Self:
        require_enough_samples(self.samples, self.atoms)
        return self


class Augmentation(Parameters):
    rough: bool = Field(True, description="augment each scan by stretching and speckle")
    sides: bool = Field(True, description="augment healthy scans by crops without the fovea")


class BalancedSvm(Parameters):
    C: float = Field(10, ge=1e-6, le=1e6, description="cost of a margin error")
    balance: float = Field(0.1, ge=0, le=1, description="score added per log of a class's rarity")


class HandicappedHealthy(Healthy):
    handicap: float = Field(
        0.35,
        ge=0,
        le=2,
        description="subtracted from the healthy score, to offset crops without a fovea",
    )


class Review(Parameters):
    min_quality: float = Field(0.5, ge=0, le=1, description="quality below which to mark a scan")
    doubted: float = Field(
        0.12,
        ge=0,
        le=0.5,
        description="fraction of healthy scans that count as not clearly healthy",
    )


class RetinaParameters(TrainableRecipe):
    """Fisher vectors of patches of the flattened retina, classified by linear SVMs."""

    KIND = ImageKind.B_SCAN
    LATEST_VERSION = 2  # which also marks circles, and inverted or squashed scans
    STEP_SECTIONS: ClassVar = {
        "describe": ("window",),
        "dictionary": ("patches", "dictionary"),
        "encode": ("patches", "dictionary", "copies"),
    }

    method: Literal["fisher-vectors"] = "fisher-vectors"
    window: Flattening = Flattening()
    patches: Patching = Patching()
    dictionary: Gaussians = Gaussians()
    copies: Augmentation = Augmentation()
    svm: BalancedSvm = BalancedSvm()
    healthy: HandicappedHealthy = HandicappedHealthy()
    vote: Voting = Voting()
    review: Review = Review()

    @property
    def vector_length(self) -> int:
        coordinates = self.dictionary.axes + POSITION_LENGTH
        return len(self.patches.sizes) * 2 * self.dictionary.atoms * coordinates

    @property
    def whole_views(self) -> int:
        """How many of a training scan's vectors show all of it. Those of its crops follow."""
        return 1 + self.copies.rough
