"""The recipes `wang2017-1` to `wang2017-8`."""

from foveal.models.protocols import FittedState, Trainable
from foveal.models.recipe import UNFITTED
from foveal.slitlamp.wang2017.parameters import (
    Classifier,
    Elm,
    Features,
    GeneticSvm,
    KernelSvm,
    Neighbours,
    Patterns,
    Pixels,
    Representation,
    Texture,
    WangParameters,
    Wavelets,
)


class WangRecipe(WangParameters):
    def build(self, state: FittedState = UNFITTED) -> Trainable:
        from foveal.slitlamp.wang2017.method import Schema

        return Schema(self, state)

    def stored_bytes(self) -> tuple[int, int]:
        return 24_000, 0  # sliding patterns, the largest of the paper's

    @property
    def holds_samples(self) -> bool:
        if isinstance(self.classifier, KernelSvm):
            return self.classifier.kernel == "polynomial"
        return isinstance(self.classifier, Neighbours | Representation)

    def in_words(self) -> str:
        return (
            f"{self.lens.in_words()} Following Wang et al. (2017), the lens was described by "
            f"{self.features.in_words()}, and classified by {self.classifier.in_words()}."
        )


_SCHEMAS: list[tuple[Features, Classifier, str]] = [
    (Texture(), Elm(), "38 colour and texture features; extreme learning machine"),
    (Texture(), KernelSvm(), "The 38 features; linear SVM"),
    (Texture(), GeneticSvm(), "The 38 features, genetically selected; linear SVM"),
    (Texture(), Neighbours(), "The 38 features; nearest neighbours"),
    (Wavelets(), KernelSvm(), "Wavelet coefficients; SVM"),
    (Patterns(), KernelSvm(), "Local binary patterns; SVM"),
    (Pixels(), Representation(), "Pixels; sparse representation"),
    (Texture(), Representation(), "The 38 features; sparse representation"),
]
SCHEMAS: list[tuple[WangRecipe, str]] = [
    (
        WangRecipe(name=f"wang2017-{number}", version=2, features=features, classifier=classifier),
        summary,
    )
    for number, (features, classifier, summary) in enumerate(_SCHEMAS, start=1)
]
