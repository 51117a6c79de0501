"""From the names and settings that a user typed to the recipes to run."""

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from foveal.errors import InputError
from foveal.models.recipe import TrainableRecipe, split_setting
from foveal.recipes import named_recipes

MAX_VARIANTS = 100


class Variant(NamedTuple):
    title: str
    recipe: TrainableRecipe


def variants(names: Sequence[str | TrainableRecipe], settings: Sequence[str] = ()) -> list[Variant]:
    """Return each recipe, named or given, with every combination of the listed values.

    A setting goes to those recipes that have its parameter. Commas separate the values of a list;
    for a parameter that is itself a list, slashes do.

    >>> [v.title for v in variants(["wang2017-2", "wang2017-4"], ["k=5,20"])]
    ['wang2017-2', 'wang2017-4 k=5', 'wang2017-4 k=20']
    >>> [v.title for v in variants(["sun2017"], ["levels=4,2,1/2,1"])]
    ['sun2017 levels=4,2,1', 'sun2017 levels=2,1']
    """
    recipes = [
        recipe
        for name in names
        for recipe in (named_recipes(name) if isinstance(name, str) else [name])
    ]
    if len({recipe.KIND for recipe in recipes}) > 1:
        raise InputError("some of these recipes are for B-scans and some for photographs")
    for setting in settings:
        if not any(recipe.key_for(split_setting(setting)[0]) for recipe in recipes):
            recipes[0].changed([setting])  # says what is wrong
    choices = [(recipe, _choices(recipe, settings)) for recipe in recipes]
    if (count := sum(prod(map(len, lists)) for _, lists in choices)) > MAX_VARIANTS:
        raise InputError(f"that makes {count:,} runs, and the limit is {MAX_VARIANTS}")
    found: dict[TrainableRecipe, str] = {}
    for recipe, lists in choices:
        for chosen in product(*lists):
            found.setdefault(recipe.changed(chosen), " ".join([recipe.name, *chosen]))
    return [Variant(title, recipe) for recipe, title in found.items()]


def _choices(recipe: TrainableRecipe, settings: Sequence[str]) -> list[list[str]]:
    by_key = {}
    for typed, values in map(split_setting, settings):
        if key := recipe.key_for(typed):
            separator = "/" if isinstance(recipe.parameters()[key][0], tuple) else ","
            by_key[key] = [f"{typed}={value.strip()}" for value in values.split(separator)]
    return list(by_key.values())
