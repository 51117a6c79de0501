"""Recipes: every parameter of a method, validated and frozen.

Stored models name all their fields, so a field added later must default to the behaviour before
it; the named recipes are where defaults change.

>>> RECIPES["sun2017"].changed(["svm.C=1", "atoms=256"]).dictionary.atoms
256
"""

from collections.abc import Mapping
from typing import Any

from foveal.errors import InputError
from foveal.recipes import retina
from foveal.recipes.base import ImageKind, Recipe
from foveal.recipes.hog import SRINIVASAN2014
from foveal.recipes.lens import LENS
from foveal.recipes.sparse_coding import SUN2017, SUN2017_BLUR
from foveal.recipes.wang import SCHEMAS

__all__ = [
    "DEFAULTS",
    "FAMILIES",
    "RECIPES",
    "SUMMARIES",
    "ImageKind",
    "Recipe",
    "load_recipe",
    "named_recipe",
]

_NAMED: list[tuple[Recipe, str]] = [
    (retina.OCT, retina.SUMMARY),
    (SUN2017, "Sun, Li and Sun 2017 with the paper's parameters and BM3D"),
    (SUN2017_BLUR, "The same, but quicker: the mask from a Gaussian blur, and a wider crop"),
    (SRINIVASAN2014, "The comparator in Sun 2017: multiscale HOG and SVMs"),
    (LENS, "The default for photographs: sparse codes of the lens from all sides, and its colour"),
    *SCHEMAS,
]
RECIPES = {recipe.name: recipe for recipe, _ in _NAMED}
SUMMARIES = {recipe.name: summary for recipe, summary in _NAMED}
DEFAULTS = {ImageKind.B_SCAN: "oct", ImageKind.PHOTOGRAPH: "lens"}
FAMILIES = {"wang2017": [recipe.name for recipe, _ in SCHEMAS]}
_METHODS = {recipe.method: type(recipe) for recipe in RECIPES.values()}


def named_recipe(name: str) -> Recipe:
    """Return the recipe called `name`, or raise `InputError`."""
    if name not in RECIPES:
        raise InputError(
            f"no recipe is called '{name}': choose from {', '.join([*RECIPES, *FAMILIES])}"
        )
    return RECIPES[name]


def load_recipe(stored: Mapping[str, Any]) -> Recipe:
    """Return the recipe that `model_dump` gave these values."""
    if stored["method"] not in _METHODS:
        raise InputError(f"the method '{stored['method']}' needs a newer Foveal")
    return _METHODS[stored["method"]].model_validate(stored)
