"""A trained model, and its file: arrays plus JSON."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from foveal.errors import InputError
from foveal.evaluation.calibration import probabilities
from foveal.evaluation.vote import Vote
from foveal.io.arrays import Arrays, pack, stack, unpack
from foveal.method import Encode, Evidence, Judged, Method
from foveal.picture import Picture
from foveal.recipes import Recipe, load_recipe

FORMAT_VERSION = 2


@dataclass(frozen=True)
class Model:
    """Everything needed to score a scan. It holds no path or patient."""

    recipe: Recipe
    classes: tuple[str, ...]
    dictionary: np.ndarray | None
    classifier: Arrays

    @cached_property
    def method(self) -> Method:
        return self.recipe.build()

    @cached_property
    def _encode(self) -> Encode:
        return self.method.encoder(self.dictionary)

    def classify(self, pictures: Iterable[Picture]) -> Judged:
        """Run every stage on these images. Raises `ScanError` if one cannot be used."""
        return self.judge_descriptions(map(self.method.describe, pictures))

    def judge_descriptions(self, descriptions: Iterable[Arrays]) -> Judged:
        return self.judge(stack([self._encode(described, False) for described in descriptions]))

    def judge(self, features: Arrays) -> Judged:
        scores = self.method.scores(features, self.classifier).astype(float)
        temperature = self.classifier.get("temperature")
        return Judged(
            scores,
            None if temperature is None else probabilities(scores, float(temperature)),
            self.method.assess(features, scores, self.classifier, self.classes),
        )

    def vote(self, volume: Judged) -> Vote:
        return self.method.vote(volume, self.classifier, self.classes)

    def evidence(self, picture: Picture) -> Evidence | None:
        return self.method.evidence(picture, self.dictionary, self.classifier)

    def to_bytes(self) -> bytes:
        header = {
            "format": FORMAT_VERSION,
            "recipe": self.recipe.model_dump(mode="json"),
            "classes": self.classes,
        }
        text = np.frombuffer(json.dumps(header).encode(), np.uint8)
        dictionary = {} if self.dictionary is None else {"dictionary": self.dictionary}
        return pack({"header": text, **dictionary, **self.classifier})

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        arrays = unpack(content)
        header = json.loads(arrays.pop("header").tobytes())
        if header["format"] > FORMAT_VERSION:
            raise InputError(f"the model has format {header['format']}: it needs a newer Foveal")
        recipe = load_recipe(header["recipe"])
        return cls(recipe, tuple(header["classes"]), arrays.pop("dictionary", None), arrays)
