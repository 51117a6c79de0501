"""A run's state and results, and several runs side by side. `--json` prints these as they are."""

from dataclasses import dataclass

from foveal.datasets.findings import Finding
from foveal.evaluation.by_fold import Spread
from foveal.evaluation.protocols import ProtocolRecord
from foveal.report.wording import SCREENING, split_warning, with_interval


@dataclass(frozen=True)
class ScanCounts:
    total: int
    done: int
    failed: int


@dataclass(frozen=True)
class StageCounts:
    total: int
    finished: int


@dataclass(frozen=True)
class FailedScan:
    scan: str
    cause: str
    pseudonym: str


@dataclass(frozen=True)
class StageCost:
    tasks: int
    cpu_seconds: float
    peak_bytes: int


@dataclass(frozen=True)
class RunSummary:
    """docs/commands.md explains the fields. Dictionaries of results are by level, then by name."""

    run: int
    name: str | None
    state: str
    error: str | None
    waiting: str | None
    dataset: str
    dataset_id: int
    from_inbox: bool
    recipe: str
    variant: str
    model: str | None
    classes: list[str]
    healthy: str | None
    positive: str | None
    seed: int
    kind: str
    folds: int
    protocol: ProtocolRecord | None
    split_by: str | None
    patients_known: bool
    comparison: int | None
    patients: int
    volumes: int
    scans: ScanCounts
    skipped_files: int
    tested: int
    review: dict[str, int]
    measured: bool
    findings: list[Finding]
    failures: list[FailedScan]
    stages: dict[str, StageCounts]
    metrics: dict[str, dict[str, float]]
    intervals: dict[str, dict[str, tuple[float, float]]]
    chosen: list[dict[str, list[str]]]
    command: str | None
    data_digest: str | None
    created: str
    seconds: float | None

    @property
    def levels(self) -> list[str]:
        """The levels worth showing: with one scan a volume, the two say the same."""
        return ["scan", "volume"] if self.volumes < self.scans.total else ["scan"]

    @property
    def screened_levels(self) -> list[str]:
        """The levels worth showing of those that have screening metrics."""
        levels = self.levels + ["patient"] * (self.patients < self.volumes)
        return [at for at in levels if not self.metrics.get(at, {}).keys().isdisjoint(SCREENING)]

    @property
    def roles(self) -> str:
        """Names the healthy and the positive class."""
        healthy = (
            f"The healthy class is '{self.healthy}'" if self.healthy else "No class is healthy"
        )
        return (
            healthy + f", and the positive class is '{self.positive}'" * bool(self.positive) + "."
        )

    @property
    def scored_levels(self) -> list[str]:
        by_patient = self.patients < self.volumes and "accuracy" in self.metrics.get("patient", {})
        return self.levels + ["patient"] * by_patient

    @property
    def split_warning(self) -> str | None:
        return split_warning(self.protocol, self.split_by, self.patients_known)

    def metric_in_words(self, level: str, name: str) -> str:
        """Return a metric with its interval, or nothing if the run has no such metric."""
        value = self.metrics.get(level, {}).get(name)
        low, high = self.intervals.get(level, {}).get(name, (None, None))
        return "" if value is None else with_interval(value, low, high)


@dataclass(frozen=True)
class ComparedRun(RunSummary):
    by_fold: dict[str, dict[str, Spread]]
    differences: dict[str, dict[str, dict[str, float]]]
    """The `value`, `low` and `high` of each metric minus the reference run's."""
    cpu_seconds: float
    peak_bytes: int


@dataclass(frozen=True)
class Comparison:
    positive: str
    by_means: bool
    """Whether `by_fold` has means over the classes, and not the positive one against the rest."""
    reference: int | None
    """The first run that has results."""
    runs: list[ComparedRun]
    adaptation: list[str]
    """Whether adapting helped, in a sentence for each run that adapted the first one's model."""

    @property
    def state(self) -> str:
        """That of the run that fared worst."""
        return max(
            (run.state for run in self.runs), key=lambda s: {"done": 0, "running": 1}.get(s, 2)
        )
