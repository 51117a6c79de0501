"""A model as an .npz file with no pickle: a header of JSON, and arrays called `part/name`."""

import json
from collections.abc import Callable, Mapping

import numpy as np

from foveal.errors import InputError
from foveal.io.arrays import pack, unpack
from foveal.models.model import Model
from foveal.models.protocols import FittedState
from foveal.models.recipe import Recipe

FORMAT_VERSION = 3
_PARTS = ("dictionary", "classifier", "thresholds")


def model_to_bytes(model: Model) -> bytes:
    """Return the file. The same model gives the same bytes."""
    header = {
        "format": FORMAT_VERSION,
        "recipe": model.recipe.model_dump(mode="json"),
        "classes": model.classes,
        "temperature": model.temperature,
    }
    arrays = {
        f"{part}/{name}": values
        for part in _PARTS
        for name, values in getattr(model.state, part).items()
    }
    return pack({"header": np.frombuffer(json.dumps(header).encode(), np.uint8), **arrays})


def model_from_bytes(
    content: bytes, load_recipe: Callable[[Mapping[str, object]], Recipe]
) -> Model:
    """Read a file of any released format. `load_recipe` finds its method in the registry."""
    arrays = unpack(content)
    header = json.loads(arrays.pop("header").tobytes())
    if header["format"] > FORMAT_VERSION:
        raise InputError(f"the model has format {header['format']}: it needs a newer Foveal")
    recipe, classes = load_recipe(header["recipe"]), tuple(header["classes"])
    if header["format"] <= 2:
        temperature = float(arrays.pop("temperature")) if "temperature" in arrays else None
        return Model(recipe, recipe.state_of_format_2(classes, arrays), temperature)
    state = FittedState(classes)
    for key, values in arrays.items():
        part, _, name = key.partition("/")
        getattr(state, part)[name] = values
    return Model(recipe, state, header["temperature"])
