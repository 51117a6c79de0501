"""The parameters of `oct`."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from foveal.datasets.labels import HEALTHY_NAMES
from foveal.io.picture import ImageKind
from foveal.models.recipe import COMMAS, Parameters, TrainableRecipe
from foveal.models.sections import require_enough_samples

POSITION_LENGTH = 4


class Flattening(Parameters):
    columns: int = Field(384, ge=128, le=1024, description="width of the flattened window")
    above: int = Field(160, ge=96, le=400, description="its rows above Bruch's membrane")
    below: int = Field(44, ge=8, le=200, description="its rows below it")
    degree: int = Field(
        4, ge=0, le=6, description="of the polynomial for Bruch's membrane; 0 flattens nothing"
    )
    rescaling: float = Field(
        0.75, ge=0, le=1, description="how far depth is scaled to a common retinal thickness"
    )
    gamma: bool = Field(True, description="bring the tissue's median to a common gray level")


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


class Healthy(Parameters):
    names: Annotated[tuple[str, ...], COMMAS] = Field(
        HEALTHY_NAMES,
        description="the healthy class has the first of these labels that occurs, in any case",
    )
    handicap: float = Field(
        0.35,
        ge=0,
        le=2,
        description="subtracted from the healthy score, to offset crops without a fovea",
    )

    def position(self, classes: Sequence[str]) -> int | None:
        """Return the number of the healthy class, if there is one.

        >>> Healthy().position(["AMD", "Normal"]), Healthy().position(["early", "late"])
        (1, None)
        """
        labels = [label.casefold() for label in classes]
        names = (name.strip().casefold() for name in self.names)
        return next((labels.index(name) for name in names if name in labels), None)


class Voting(Parameters):
    rule: Literal["run", "majority"] = Field(
        "run", description="run: a few neighbouring scans show disease; majority: as in Sun 2017"
    )
    run_share: float = Field(0.06, ge=0, le=1, description="fraction of a volume's scans in a run")
    min_run: int = Field(3, ge=1, le=100, description="fewest scans in a run")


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
    healthy: Healthy = Healthy()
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
