"""What a user may ask a cluster to do."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from foveal.errors import InputError
from foveal.evaluation.protocols import ProtocolName


@dataclass(frozen=True)
class Fit:
    """What evaluating and training have in common."""

    data: Path | None
    """With `verdicts` it names a stored dataset, and None stands for all."""
    recipes: Sequence[str] = ()
    """If there is none, the default for the kind of images."""
    settings: Sequence[str] = ()
    positive: str | None = None
    seed: int = 0
    columns: Sequence[str] = ()
    """Each is `ROLE=NAME`."""
    base: str | None = None
    """The model to adapt."""
    sensitivity: float | None = None
    verdicts: bool = False
    """Whether the graders' verdicts are the labels."""
    within: Sequence[Path] | None = None
    """The only folders that may be read."""
    healthy: str | None = None
    name: str | None = None
    salt: str | None = None
    """Set for a run that repeats another, which uses no cache and names no model."""


@dataclass(frozen=True, kw_only=True)
class Evaluate(Fit):
    protocol: ProtocolName = ProtocolName.FOLDS
    folds: int | None = None
    repeats: int | None = None
    sites: str = "site"

    def __post_init__(self) -> None:
        if self.folds and self.protocol != ProtocolName.FOLDS:
            raise InputError(f"--protocol {self.protocol} takes no --folds")


@dataclass(frozen=True, kw_only=True)
class Train(Fit):
    model: str
    replace: bool = False

    def __post_init__(self) -> None:
        if self.base is not None and self.recipes:
            raise InputError("a model is trained --from another or by a --recipe, not both")


@dataclass(frozen=True)
class Predict:
    data: Path
    model: str | None = None
    """If there is none, the bundled one."""
    maps: Sequence[str] = ()
    """Each is `LABEL=CLASS`."""
    labelled: bool = True
    columns: Sequence[str] = ()
    classes: Sequence[str] = ()
    """If there are any, the model answers only with these."""
    measure: bool | None = None
    """By default, only the bundled model and those adapted from it measure."""
    within: Sequence[Path] | None = None
    name: str | None = None
    salt: str | None = None


@dataclass(frozen=True)
class Demo:
    """Evaluate phantoms, which are drawn in the home folder."""


@dataclass(frozen=True)
class Resume:
    run: int


Request = Evaluate | Train | Predict | Demo | Resume
