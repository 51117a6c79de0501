"""The parameters of `macula`, and of models that are adapted from it."""

from typing import ClassVar, Literal

from pydantic import Field

from foveal.io.picture import ImageKind
from foveal.models.recipe import Parameters, TrainableRecipe
from foveal.oct.sections import Flattening, Voting

WINDOW = Flattening(columns=288, above=156, below=36)
"""What the network is trained on."""


class Adaptation(Parameters):
    strength: float = Field(
        1, ge=0, le=1e4, description="how far local labels may move the scores; 0 not at all"
    )


class NetworkParameters(TrainableRecipe):
    """A MobileNetV3 on the flattened retina, and a linear classifier of its pooled features."""

    KIND = ImageKind.B_SCAN
    STEP_SECTIONS: ClassVar = {"describe": ()}
    UNCALIBRATED_TEMPERATURE = 1.0  # the base's own is already in the weights

    method: Literal["network"] = "network"
    adaptation: Adaptation = Adaptation()
    vote: Voting = Voting()
