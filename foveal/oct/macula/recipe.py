"""The recipe of `macula`. It needs a model to start from, so `--recipe` does not offer it."""

from collections.abc import Sequence
from typing import Self

from foveal.models.protocols import FittedState, Trainable
from foveal.models.recipe import UNFITTED
from foveal.oct.macula.parameters import WINDOW, NetworkParameters


class NetworkRecipe(NetworkParameters):
    def build(self, state: FittedState = UNFITTED) -> Trainable:
        from foveal.oct.macula.method import NetworkClassifier

        return NetworkClassifier(self, state)

    def stored_bytes(self) -> tuple[int, int]:
        return 8192, 0

    def in_words(self) -> str:
        adapted = (
            " It was adapted to the training images by a multinomial logistic term on those frozen "
            f"features, with a ridge penalty (strength {self.adaptation.strength:g}), added to its "
            "own log-probabilities; for classes that it knew, only if that lowered the log loss on "
            "inner folds by two standard errors."
        ) * bool(self.base and self.adaptation.strength)
        return (
            "Each B-scan was flattened along Bruch's membrane and resampled to "
            f"{WINDOW.columns} by {WINDOW.above + WINDOW.below} pixels with normalised gray "
            "levels. It was classified linearly from the mean and the maximum of each feature of a "
            "MobileNetV3, which had been trained on ImageNet and then on public B-scans from "
            f"Spectralis, Optovue and Cirrus scanners.{adapted}"
        )

    def vote_in_words(self) -> str:
        return self.vote.in_words()

    def as_it_ran(self, classes: Sequence[str]) -> Self:
        return self.changed(["vote.rule=majority"]) if self.healthy_class(classes) is None else self


MACULA = NetworkRecipe(name="macula")
