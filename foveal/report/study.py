"""What a report is made from. Nothing here names a patient or a file, unless that was asked for."""

from dataclasses import dataclass, field

from foveal.datasets.audit.record import Counts
from foveal.evaluation.metrics import Outcomes
from foveal.models.recipe import Recipe
from foveal.report.eyes import Eye
from foveal.report.summary import Comparison, RunSummary, StageCost
from foveal.report.tables import Table


@dataclass(frozen=True)
class Slice:
    """One mark of a volume's strip."""

    predicted: str | None
    """None if the scan failed."""
    confidence: float | None = None
    review: bool = False


@dataclass(frozen=True)
class Thumbnail:
    caption: str
    jpeg: bytes
    plain_jpeg: bytes | None
    """Without the evidence, if `jpeg` shows any."""


@dataclass(frozen=True)
class Case:
    volume: str
    patient: str
    eye: str | None
    visit: str | None
    fold: int
    truth: str | None
    predicted: str
    confidence: float | None
    review: str | None
    scans: int
    slices: list[Slice]
    thumbnails: list[Thumbnail] = field(default_factory=list)


@dataclass(frozen=True)
class Study:
    run: RunSummary
    recipe: Recipe
    versions: dict[str, str]
    classes: dict[str, Counts]
    """By label."""
    exclusions: dict[str, list[str]]
    """Failed scans, by cause."""
    outcomes: dict[str, Outcomes]
    costs: dict[str, StageCost]
    comparison: Comparison | None
    compared_outcomes: dict[str, Outcomes]
    """Of scans, by the compared run's title."""
    compared_recipes: dict[str, Recipe]
    temperature_fitted: bool | None
    """None if no model is left to say."""
    cases: list[Case]
    case_count: int
    identified: bool
    found: dict[str, int]
    """The number of volumes that were given each class."""
    groups: list[Table]
    eyes: list[Eye]
    """The first of those that were measured."""
