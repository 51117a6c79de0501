"""Recipes: every parameter of a method, validated and frozen.

A field's default is the paper's value. Stored models name all their fields, so a field added later
must default to the behaviour before it; the named recipes are where defaults change.
"""

import difflib
from collections.abc import Iterable
from importlib.util import find_spec
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from foveal.digest import digest_values
from foveal.errors import InputError
from foveal.release import STEP_VERSIONS


class Parameters(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, validate_default=True
    )


class Alignment(Parameters):
    denoiser: Literal["bm3d", "bm3d-package", "gaussian"] = Field(
        "bm3d", description="filter for the mask: bm3d, bm3d-package or gaussian"
    )
    sigma: Annotated[float, Field(gt=0, le=255)] | Literal["auto"] = Field(
        45.0, description="BM3D's noise level, of 255; auto estimates it from each scan"
    )
    blur: float = Field(2, gt=0, le=20, description="the Gaussian's deviation, in pixels")
    median_size: int = Field(35, ge=1, le=255, description="side of the median, odd")
    closing_radius: int = Field(40, ge=0, le=200, description="disk that fills holes")
    opening_radius: int = Field(5, ge=0, le=200, description="disk that removes specks")
    line_margin: float = Field(
        0.01, ge=0, le=1, description="correlation by which a parabola must beat the line"
    )
    crop_margin: int = Field(0, ge=0, le=200, description="rows kept above and below the mask")

    @model_validator(mode="after")
    def _median_has_a_centre(self) -> Self:
        if self.median_size % 2 == 0:
            raise ValueError(f"median_size must be odd, not {self.median_size}")
        return self


class Sift(Parameters):
    patch_size: int = Field(16, ge=8, le=128, multiple_of=4, description="side of a patch")
    step: int = Field(8, ge=2, le=128, description="pixels between patches")
    smoothing: float = Field(0.8, ge=0, le=20, description="blur before gradients, in pixels")
    flat_threshold: float = Field(
        1, ge=1e-6, le=1000, description="length below which a descriptor stays short"
    )

    @model_validator(mode="after")
    def _patches_share_cells(self) -> Self:
        if self.step % (self.patch_size // 4):
            raise ValueError(f"step must be a multiple of patch_size / 4, not {self.step}")
        return self


class Dictionary(Parameters):
    atoms: int = Field(1024, ge=2, le=4096, description="size of the dictionary")
    penalty: float = Field(0.3, ge=0.01, lt=2, description="weight of the codes' L1 norm")
    samples: int = Field(60_000, ge=2, le=500_000, description="descriptors to learn from")
    passes: int = Field(1, ge=1, le=100, description="passes over them")

    @model_validator(mode="after")
    def _enough_samples(self) -> Self:
        if self.samples < self.atoms:
            raise ValueError(f"samples ({self.samples}) must be at least atoms ({self.atoms})")
        return self


class Pooling(Parameters):
    levels: Annotated[
        tuple[Annotated[int, Field(ge=1, le=8)], ...],
        BeforeValidator(lambda given: given.split(",") if isinstance(given, str) else given),
    ] = Field((4, 2, 1), min_length=1, max_length=4, description="blocks a side at each level")


class Svm(Parameters):
    C: float = Field(10, ge=1e-6, le=1e6, description="cost of a margin error")


class Recipe(Parameters):
    """Sparse coding of SIFT descriptors, pooled over a pyramid and classified by linear SVMs."""

    method: Literal["sparse-coding"] = "sparse-coding"
    name: str
    align: Alignment = Alignment()
    sift: Sift = Sift()
    dictionary: Dictionary = Dictionary()
    pooling: Pooling = Pooling()
    svm: Svm = Svm()

    @property
    def feature_length(self) -> int:
        return self.dictionary.atoms * sum(level * level for level in self.pooling.levels)

    def step_digest(self, step: str) -> str:
        """Name a step's version and those parameters that can change its output."""
        sections = {
            "describe": (self.align, self.sift),
            "dictionary": (self.dictionary,),
            "encode": (self.dictionary, self.pooling),
        }[step]
        return digest_values(step, STEP_VERSIONS[step], [s.model_dump_json() for s in sections])

    def parameters(self) -> dict[str, tuple[Any, str]]:
        """Return each `section.parameter` with its value and its meaning."""
        return {
            f"{title}.{name}": (getattr(section, name), field.description or "")
            for title, section in self
            if isinstance(section, Parameters)
            for name, field in type(section).model_fields.items()
        }

    def changed(self, settings: Iterable[str]) -> Self:
        """Return a copy with `KEY=VALUE` settings applied. A key's section may be left out.

        >>> RECIPES["oct"].changed(["svm.C=1", "atoms=256"]).dictionary.atoms
        256
        """
        keys = {key.lower(): key for key in self.parameters()}
        keys |= {short.partition(".")[2]: key for short, key in keys.items()}
        values = self.model_dump()
        for setting in settings:
            typed, equals, value = (part.strip() for part in setting.partition("="))
            if not equals:
                raise InputError(f"a setting is KEY=VALUE, not '{setting}'")
            if typed.lower() not in keys:
                near = difflib.get_close_matches(typed.lower(), keys, n=1)
                hint = f"did you mean {keys[near[0]]}?" if near else "`foveal recipes` lists them"
                raise InputError(f"recipe {self.name} has no parameter '{typed}': {hint}")
            section, _, name = keys[typed.lower()].partition(".")
            values[section][name] = value
        try:
            return self.model_validate(values)
        except ValidationError as error:
            raise InputError(_explain(error.errors()[0])) from None


def _explain(problem: Any) -> str:
    key = ".".join(problem["loc"][:2])
    if problem["type"] == "value_error":
        return f"{key}: {problem['ctx']['error']}"
    return f"{key}={problem['input']}: {problem['msg']}"


DEFAULT_RECIPE = "oct"
RECIPES = {
    "oct": Recipe(name="oct", align=Alignment(denoiser="gaussian", crop_margin=16)),
    "sun2017": Recipe(name="sun2017"),
}
SUMMARIES = {
    "oct": "The default: Sun 2017 with the mask from a Gaussian blur and a margin around the crop",
    "sun2017": "Sun, Li and Sun 2017 with the paper's parameters and BM3D",
}


def named_recipe(name: str) -> Recipe:
    """Return the recipe called `name`, or raise `InputError`."""
    if name not in RECIPES:
        raise InputError(f"no recipe is called '{name}': choose from {', '.join(RECIPES)}")
    return RECIPES[name]


def require_installed(recipe: Recipe) -> None:
    """Raise `InputError` if `recipe` needs an optional package that is missing."""
    if recipe.align.denoiser == "bm3d-package" and find_spec("bm3d") is None:
        raise InputError(
            "align.denoiser=bm3d-package needs the bm3d package, which is free for "
            "non-commercial use only: install Foveal's bm3d extra"
        )
