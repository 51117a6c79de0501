"""A trained model, and its file: arrays plus JSON."""

import json
from dataclasses import dataclass
from typing import Self

import numpy as np

from foveal.errors import InputError
from foveal.io.arrays import Arrays, pack, unpack
from foveal.recipes import Recipe

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Model:
    """Everything needed to score a scan. It holds no path, patient or training sample."""

    recipe: Recipe
    classes: tuple[str, ...]
    dictionary: np.ndarray
    classifier: Arrays

    def to_bytes(self) -> bytes:
        header = {
            "format": FORMAT_VERSION,
            "recipe": self.recipe.model_dump(mode="json"),
            "classes": self.classes,
        }
        text = np.frombuffer(json.dumps(header).encode(), np.uint8)
        return pack({"header": text, "dictionary": self.dictionary, **self.classifier})

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        arrays = unpack(content)
        header = json.loads(arrays.pop("header").tobytes())
        if header["format"] > FORMAT_VERSION:
            raise InputError(f"the model has format {header['format']}: it needs a newer Foveal")
        recipe = Recipe.model_validate(header["recipe"])
        return cls(recipe, tuple(header["classes"]), arrays.pop("dictionary"), arrays)
