"""The registry: the named recipes, and the methods that stored recipes and models refer to.

Stored models name all their fields, so a field added later must default to the behaviour before
it; the named recipes are where defaults change.

>>> RECIPES["sun2017"].changed(["svm.C=1", "atoms=256"]).dictionary.atoms
256
"""

from collections.abc import Mapping
from importlib.metadata import entry_points

from foveal.errors import InputError
from foveal.io.picture import ImageKind
from foveal.models.model import Model
from foveal.models.model_file import model_from_bytes
from foveal.models.recipe import Recipe, TrainableRecipe
from foveal.oct.macula.recipe import MACULA
from foveal.oct.retina.recipe import OCT
from foveal.oct.srinivasan2014.recipe import SRINIVASAN2014
from foveal.oct.sun2017.recipe import SUN2017, SUN2017_BLUR
from foveal.recipes.imported import ImportedRecipe
from foveal.slitlamp.lens.recipe import LENS
from foveal.slitlamp.wang2017.recipe import SCHEMAS

_NAMED: list[tuple[TrainableRecipe, str]] = [
    (OCT, "The default for B-scans: Fisher vectors of the flattened retina, at a common scale"),
    (SUN2017, "Sun, Li and Sun 2017 with the paper's parameters and BM3D"),
    (SUN2017_BLUR, "The same, but quicker: the mask from a Gaussian blur, and a wider crop"),
    (SRINIVASAN2014, "The comparator in Sun 2017: multiscale HOG and SVMs"),
    (LENS, "The default for photographs: sparse codes of the lens in 16 rotations, and its colour"),
    *SCHEMAS,
]
RECIPES = {recipe.name: recipe for recipe, _ in _NAMED}
SUMMARIES = {recipe.name: summary for recipe, summary in _NAMED}
DEFAULTS = {ImageKind.B_SCAN: "oct", ImageKind.PHOTOGRAPH: "lens"}
FAMILIES = {"wang2017": [recipe.name for recipe, _ in SCHEMAS]}
_METHODS: dict[str, type[Recipe]] = {
    recipe.method: type(recipe) for recipe in (*RECIPES.values(), MACULA, ImportedRecipe())
}


def named_recipes(name: str) -> list[TrainableRecipe]:
    """Return the recipe called `name`, or all of that family. Raises `InputError` if none is."""
    if name not in RECIPES and name not in FAMILIES:
        raise InputError(
            f"no recipe is called '{name}': choose from {', '.join([*RECIPES, *FAMILIES])}"
        )
    return [RECIPES[member] for member in FAMILIES.get(name, [name])]


def load_recipe(stored: Mapping[str, object]) -> Recipe:
    """Return the recipe that `model_dump` gave these values, if its method's version is known."""
    recipe_class = _recipe_class(str(stored["method"]))
    version = stored.get("version", 1)
    if version not in range(1, recipe_class.LATEST_VERSION + 1):
        raise InputError(
            f"version {version} of the method '{stored['method']}' needs a newer Foveal"
        )
    return recipe_class.model_validate(stored)


def load_model(content: bytes) -> Model:
    """Return the model in a file of any released format."""
    return model_from_bytes(content, load_recipe)


def _recipe_class(method: str) -> type[Recipe]:
    if method in _METHODS:
        return _METHODS[method]
    for entry in entry_points(group="foveal.methods", name=method):
        installed: type[Recipe] = entry.load()
        return installed
    raise InputError(f"the method '{method}' needs a newer Foveal, or the package that has it")
