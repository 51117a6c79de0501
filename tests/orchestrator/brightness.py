"""A whole method in one file. It only predicts: a B-scan is bright or dark."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from foveal.errors import ScanError
from foveal.io.picture import ImageKind
from foveal.models.protocols import FittedState
from foveal.models.recipe import UNFITTED, Recipe
from foveal.models.results import ScanResult


@dataclass
class Brightness:
    state: FittedState

    def predict(self, pictures):
        return [self._result(picture.gray.mean()) for picture in pictures]

    def _result(self, mean):
        if mean == 0:
            raise ScanError("it is black")
        lead = mean - self.state.classifier["threshold"]
        return ScanResult(np.array([lead, -lead]), review="a close call" if abs(lead) < 5 else None)


class BrightnessRecipe(Recipe):
    KIND = ImageKind.B_SCAN
    method: Literal["brightness"] = "brightness"

    def build(self, state=UNFITTED):
        return Brightness(state)

    def in_words(self):
        return "The mean gray level was compared with a threshold."
