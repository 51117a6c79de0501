"""A recipe: a method's name and version, and its frozen sections of validated parameters."""

import difflib
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from foveal.datasets.labels import HEALTHY_NAMES, healthy_position
from foveal.digest import digest_values
from foveal.errors import InputError
from foveal.io.arrays import Arrays
from foveal.io.picture import ImageKind
from foveal.models.protocols import FittedState, Method, Trainable

COMMAS = BeforeValidator(lambda given: given.split(",") if isinstance(given, str) else given)
"""Lets a tuple be typed as `1,2`."""
UNFITTED = FittedState()


class Parameters(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, validate_default=True
    )


class Healthy(Parameters):
    names: Annotated[tuple[str, ...], COMMAS] = Field(
        HEALTHY_NAMES,
        description="the healthy class has the first of these labels that occurs, in any case",
    )

    def position(self, classes: Sequence[str]) -> int | None:
        """Return the number of the healthy class, if there is one.

        >>> Healthy().position(["AMD", "Normal"]), Healthy().position(["early", "late"])
        (1, None)
        """
        return healthy_position(classes, self.names)


class Screening(Parameters):
    sensitivity: float = Field(
        0, ge=0, lt=1, description="share of diseased volumes to call diseased; 0 sets no target"
    )


class Recipe(Parameters):
    """Each method has a subclass, with a `method` of its own and a field for each section."""

    KIND: ClassVar[ImageKind]
    LATEST_VERSION: ClassVar[int] = 1

    method: str
    version: int = Field(1, ge=1)
    """Of what the method computes. Runs and models record it, and it must keep its behaviour."""
    name: str

    @abstractmethod
    def build(self, state: FittedState = UNFITTED) -> Method:
        """Return the method. Import it only here, as its libraries are slow to load."""

    @abstractmethod
    def in_words(self) -> str:
        """Return the method, from an image to its class, for a paper's methods section."""

    def vote_in_words(self) -> str:
        return "A volume took the class of most of its images."

    def as_it_ran(self, classes: Sequence[str]) -> Self:
        """Return the recipe without the steps that these classes give nothing to do."""
        return self

    def healthy_class(self, classes: Sequence[str]) -> int | None:
        """Return the position of the healthy class, if there is one."""
        return Healthy().position(classes)

    def require_installed(self) -> None:
        """Raise `InputError` if an optional package is needed and missing."""

    @property
    def holds_samples(self) -> bool:
        """Whether its models contain training images or their features."""
        return False

    def state_of_format_2(self, classes: tuple[str, ...], arrays: Arrays) -> FittedState:
        """Sort the arrays of a model file of format 1 or 2, in which they shared one namespace."""
        dictionary = {"atoms": arrays.pop("dictionary")} if "dictionary" in arrays else {}
        return FittedState(classes, dictionary, arrays)

    def parameters(self) -> dict[str, tuple[Any, str]]:
        """Return each `section.parameter` with its value and its meaning."""
        return {
            f"{title}.{name}": (getattr(section, name), field.description or "")
            for title, section in self
            if isinstance(section, Parameters)
            for name, field in type(section).model_fields.items()
            if name != "kind"
        }

    def key_for(self, typed: str) -> str | None:
        """Return the `section.parameter` that a user means. The section may be left out."""
        keys = [key for key in self.parameters() if f".{key}".lower().endswith(f".{typed.lower()}")]
        if len(keys) > 1:
            raise InputError(f"in recipe {self.name}, '{typed}' may mean {' or '.join(keys)}")
        return keys[0] if keys else None

    def changed(self, settings: Iterable[str]) -> Self:
        """Return a copy with `KEY=VALUE` settings applied."""
        values = self.model_dump()
        for setting in settings:
            typed, value = split_setting(setting)
            section, _, name = (self.key_for(typed) or self._refuse(typed)).partition(".")
            values[section][name] = value
        try:
            return self.model_validate(values)
        except ValidationError as error:
            raise InputError(_explain(error.errors()[0], self.parameters())) from None

    def _refuse(self, typed: str) -> str:
        keys = {key.lower(): key for key in self.parameters()}
        keys |= {short.partition(".")[2]: key for short, key in keys.items()}
        near = difflib.get_close_matches(typed.lower(), keys, n=1)
        hint = f"did you mean {keys[near[0]]}?" if near else "`foveal recipes` lists them"
        raise InputError(f"recipe {self.name} has no parameter '{typed}': {hint}")


class TrainableRecipe(Recipe):
    """The recipe of a method that `train` and `evaluate` can fit."""

    STEP_SECTIONS: ClassVar[dict[str, tuple[str, ...]]]
    """The sections that bear on describe and, if there is a dictionary, on it and on encode."""
    FOLDS: ClassVar[int] = 5
    UNCALIBRATED_TEMPERATURE: ClassVar[float | None] = None
    """For a model with too few patients to calibrate on. None gives it no probabilities."""

    base: str | None = None
    """Names the model that training starts from, if it does not start from nothing."""
    healthy: Healthy = Healthy()
    screening: Screening = Screening()

    @abstractmethod
    def build(self, state: FittedState = UNFITTED) -> Trainable: ...

    @abstractmethod
    def stored_bytes(self) -> tuple[int, int]:
        """Estimate the size of a scan's description, and of its features in one fold."""

    def healthy_class(self, classes: Sequence[str]) -> int | None:
        return self.healthy.position(classes)

    @property
    def has_dictionary(self) -> bool:
        return "dictionary" in self.STEP_SECTIONS

    def step_digest(self, step: str) -> str:
        """Name a step by the method's version and the parameters that can change its output."""
        sections = [getattr(self, title).model_dump_json() for title in self.STEP_SECTIONS[step]]
        return digest_values(self.method, self.version, self.base, step, sections)


def split_setting(setting: str) -> tuple[str, str]:
    key, equals, value = (part.strip() for part in setting.partition("="))
    if not equals:
        raise InputError(f"a setting is KEY=VALUE, not '{setting}'")
    return key, value


def _explain(problem: Any, keys: Iterable[str]) -> str:
    section, *within = problem["loc"] or ("",)
    key = next((f"{section}.{name}" for name in within if f"{section}.{name}" in keys), section)
    if problem["type"] == "value_error":
        return f"{key}: {problem['ctx']['error']}".removeprefix(": ")
    return f"{key}={problem['input']}: {problem['msg']}"
