"""The parameters of Wang 2017. A field's default is the paper's value, where it gives one."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from foveal.io.picture import ImageKind
from foveal.models.recipe import Parameters, TrainableRecipe
from foveal.slitlamp.parameters import Finder

Side = Annotated[int, Field(ge=2, le=128)]
Probability = Annotated[float, Field(ge=0, le=1)]


class Texture(Parameters):
    kind: Literal["texture"] = "texture"
    distance: int = Field(1, ge=1, le=16, description="pixels between co-occurring gray levels")
    gradient_levels: int = Field(10, ge=2, le=256, description="of the gray-gradient matrix")

    def in_words(self) -> str:
        return (
            f"9 colour moments, 14 Haralick features (distance {self.distance}) and 15 "
            f"gray-gradient features ({self.gradient_levels} gradient levels), standardised on "
            "the training images"
        )


class Pixels(Parameters):
    kind: Literal["pixels"] = "pixels"
    rows: Side = Field(5, description="height of the small gray copy")
    columns: Side = Field(10, description="its width")

    def in_words(self) -> str:
        return f"the pixels of a {self.rows}x{self.columns} gray copy"


class Wavelets(Parameters):
    kind: Literal["wavelets"] = "wavelets"
    rows: Side = Field(15, description="height of the small gray copy")
    columns: Side = Field(30, description="its width")
    wavelet: Literal["haar", "db1", "sym4"] = Field("haar", description="haar, db1 or sym4")
    levels: int = Field(2, ge=1, le=5, description="of the transform")

    def in_words(self) -> str:
        return (
            f"the {self.levels}-level {self.wavelet} wavelet transform of a "
            f"{self.rows}x{self.columns} gray copy"
        )


class Patterns(Parameters):
    kind: Literal["patterns"] = "patterns"
    rows: Side = Field(20, description="height of the small gray copy")
    columns: Side = Field(30, description="its width")
    window: Side = Field(9, description="side of a window of local binary patterns")
    sliding: bool = Field(False, description="slide the window by one pixel instead of tiling")

    @model_validator(mode="after")
    def _window_fits(self) -> Self:
        if self.window > min(self.rows, self.columns):
            raise ValueError(f"a window of {self.window} exceeds {self.rows}x{self.columns}")
        return self

    def in_words(self) -> str:
        return (
            f"histograms of uniform local binary patterns in {'sliding ' * self.sliding}windows "
            f"of {self.window} pixels on a {self.rows}x{self.columns} gray copy"
        )


class Elm(Parameters):
    kind: Literal["elm"] = "elm"
    hidden: int = Field(80, ge=1, le=5000, description="hidden units")

    def in_words(self) -> str:
        return f"an extreme learning machine with {self.hidden} hidden units"


class KernelSvm(Parameters):
    kind: Literal["svm"] = "svm"
    C: float = Field(1, ge=1e-6, le=1e3, description="cost of a margin error")
    kernel: Literal["linear", "polynomial"] = Field("linear", description="linear or polynomial")
    degree: int = Field(3, ge=2, le=5, description="of the polynomial")

    def in_words(self) -> str:
        degree = f" of degree {self.degree}" * (self.kernel == "polynomial")
        return f"an SVM with a {self.kernel} kernel{degree} (C = {self.C:g})"


class GeneticSvm(Parameters):
    kind: Literal["genetic"] = "genetic"
    C: float = Field(1, ge=1e-6, le=1e3, description="cost of a margin error")
    individuals: int = Field(30, ge=2, le=1000, description="size of the population")
    crossover: Probability = Field(0.7, description="chance that a pair crosses")
    mutation: Probability = Field(0.3, description="chance that a child has a gene flipped")
    steps: int = Field(200, ge=1, le=10_000, description="generations")
    repeats: int = Field(10, ge=1, le=100, description="searches, of which the fittest is kept")

    def in_words(self) -> str:
        return (
            f"a linear SVM (C = {self.C:g}) on the features chosen by the best of {self.repeats} "
            f"genetic searches ({self.individuals} individuals, crossover {self.crossover:g}, "
            f"mutation {self.mutation:g}, {self.steps} generations), with accuracy on inner folds "
            "of the training patients as fitness"
        )


class Neighbours(Parameters):
    kind: Literal["knn"] = "knn"
    k: int = Field(10, ge=1, le=1000, description="neighbours that vote")

    def in_words(self) -> str:
        return f"a vote of the {self.k} nearest training images"


class Representation(Parameters):
    kind: Literal["representation"] = "representation"
    positives: int = Field(70, ge=1, le=1000, description="atoms from the positive class")
    negatives: int = Field(5, ge=1, le=1000, description="atoms from each other class")
    tolerance: float = Field(0.1, gt=0, lt=1, description="residual allowed, of a unit sample")
    solver: Literal["evolution", "exact"] = Field("evolution", description="evolution or exact")
    individuals: int = Field(50, ge=4, le=200, description="size of the population")
    crossover: Probability = Field(0.7, description="chance that a gene comes from the mutant")
    mutation: float = Field(0.4, gt=0, le=2, description="weight of the difference")
    steps: int = Field(500, ge=1, le=5000, description="generations")

    def in_words(self) -> str:
        solver = "exactly"
        if self.solver == "evolution":
            solver = (
                f"by differential evolution under Deb's rule ({self.individuals} individuals, "
                f"crossover {self.crossover:g}, mutation {self.mutation:g}, {self.steps} steps)"
            )
        return (
            f"sparse representation over up to {self.positives} positive and {self.negatives} "
            f"negative training images, solved {solver} within a residual of {self.tolerance:g}"
        )


Features = Texture | Pixels | Wavelets | Patterns
Classifier = Elm | KernelSvm | GeneticSvm | Neighbours | Representation


class WangParameters(TrainableRecipe):
    KIND = ImageKind.PHOTOGRAPH
    LATEST_VERSION = 2  # which ignores reflexes, and gives a quality and an unfamiliarity
    FOLDS = 4
    STEP_SECTIONS: ClassVar = {"describe": ("lens", "features")}

    method: Literal["wang2017"] = "wang2017"
    lens: Finder = Finder()
    features: Features = Field(discriminator="kind")
    classifier: Classifier = Field(discriminator="kind")
