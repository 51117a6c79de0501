"""What stands for the recipe of predictions that another tool has made."""

from collections.abc import Sequence
from typing import Literal

from foveal.errors import InputError
from foveal.io.picture import ImageKind
from foveal.models.protocols import FittedState, Method
from foveal.models.recipe import UNFITTED, Healthy, Recipe


class ImportedRecipe(Recipe):
    KIND = ImageKind.IMAGE

    method: Literal["imported"] = "imported"
    name: str = "imported"
    healthy: Healthy = Healthy()

    def build(self, state: FittedState = UNFITTED) -> Method:
        raise InputError("imported predictions have no model here")

    def in_words(self) -> str:
        return "Each image's prediction was made by another tool, and imported from a table."

    def healthy_class(self, classes: Sequence[str]) -> int | None:
        return self.healthy.position(classes)
