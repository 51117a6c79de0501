"""Training that starts from a fitted model."""

from collections.abc import Sequence

from foveal.datasets.labels import label_key
from foveal.errors import InputError
from foveal.io.arrays import Arrays
from foveal.models.model import Model
from foveal.models.protocols import Adapts
from foveal.models.recipe import TrainableRecipe


def adapting_recipe(base: Model, name: str, key: str) -> TrainableRecipe:
    """Return the recipe that adapts the model called `name`, whose file goes by `key`."""
    if not isinstance(base.method, Adapts) or not isinstance(base.recipe, TrainableRecipe):
        raise InputError(
            f"model '{name}' is of recipe {base.recipe.name}, which cannot be adapted: only "
            "macula can, and models that were adapted from it"
        )
    fresh = type(base.recipe).model_validate({"name": f"{name}, adapted", "base": key})
    return fresh.model_copy(update={"version": base.recipe.version, "healthy": base.recipe.healthy})


def starting_point(base: Model) -> Arrays:
    assert isinstance(base.method, Adapts)
    return base.method.starting_point(base.temperature or 1)


def classes_for(labels: Sequence[str], base: Model | None) -> tuple[list[str], dict[str, str]]:
    """Return the classes to train, and the one that each label stands for.

    If all labels are classes of `base`, it keeps every class that it has. A few local scans will
    not show each disease, and the others must not be forgotten.
    """
    known = {label_key(name): name for name in base.classes} if base else {}
    if base and all(label_key(label) in known for label in labels):
        return list(base.classes), {label: known[label_key(label)] for label in labels}
    return list(labels), {label: label for label in labels}
