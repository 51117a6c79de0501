"""The scans of a run and of its folds, by position, and how each scan has fared."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, text, update

from db.bulk import insert_rows
from db.inputs import STORED_SCAN, StoredScan
from db.states import Stage, WorkState
from db.tables import Fold, FoldScan, Patient, RunScan, Scan, StoredModel, Volume, WorkItem
from foveal.report.summary import FailedScan


class ScanOutcome(NamedTuple):
    state: WorkState
    error: str | None = None
    artifact: str | None = None


class Member(NamedTuple):
    """A scan in a fold."""

    position: int
    role: str
    volume_id: int
    volume_label: str | None
    label: str | None
    group: str
    """Its patient, or the one whose fold that patient shares."""
    usable: bool
    eye: str | None
    scan: StoredScan


class FoldItem(NamedTuple):
    start: int
    stop: int
    artifact: str | None


_IS_PENDING = (RunScan.run_id == bindparam("run")) & (RunScan.state == WorkState.PENDING)
_PENDING = (
    select(RunScan.position, *STORED_SCAN)
    .join_from(RunScan, Scan)
    .where(_IS_PENDING)
    .where(RunScan.position >= bindparam("start"), RunScan.position < bindparam("stop"))
    .order_by(RunScan.position)
)
_RECORD = update(RunScan).where(_IS_PENDING, RunScan.position == bindparam("at"))
# Statements are not prepared there, so one for each scan would be planned each time.
_RECORD_AT_ONCE = text("""
    UPDATE run_scans SET state = new.state, error = new.error, artifact = new.artifact
    FROM unnest(CAST(:at AS int[]), CAST(:states AS text[]), CAST(:errors AS text[]),
        CAST(:artifacts AS text[])) AS new (position, state, error, artifact)
    WHERE run_id = :run AND run_scans.position BETWEEN :first AND :last
        AND run_scans.position = new.position AND run_scans.state = 'pending'""")
_MEMBERS = (
    select(
        FoldScan.position,
        FoldScan.role,
        Scan.volume_id,
        Volume.label,
        func.coalesce(Scan.slice_label, Volume.label),
        func.coalesce(Patient.linked_to, Patient.name),
        RunScan.state == WorkState.DONE,
        Volume.eye,
        *STORED_SCAN,
    )
    .join_from(FoldScan, Scan)
    .join(Volume)
    .join(Patient)
    .join(RunScan, (RunScan.scan_id == Scan.id) & (RunScan.run_id == bindparam("run")))
    .where(FoldScan.fold_id == bindparam("fold"))
    .where(FoldScan.position >= bindparam("start"), FoldScan.position < bindparam("stop"))
    .order_by(FoldScan.position)
)
_ITEMS = (
    select(WorkItem.start, WorkItem.stop, WorkItem.artifact)
    .where(WorkItem.stop > bindparam("start"), WorkItem.start < bindparam("stop"))
    .where(WorkItem.fold_id == bindparam("fold"), WorkItem.stage == bindparam("stage"))
    .order_by(WorkItem.start)
)


def done(artifact: str) -> ScanOutcome:
    return ScanOutcome(WorkState.DONE, artifact=artifact)


def failed(cause: str) -> ScanOutcome:
    return ScanOutcome(WorkState.FAILED, cause)


def span_outcome(outcomes: Collection[ScanOutcome]) -> tuple[str | None, str | None]:
    """Return a finished span's first artifact, or if it has none, its first cause of failure."""
    artifact = next((outcome.artifact for outcome in outcomes if outcome.artifact), None)
    return artifact, None if artifact else next((outcome.error for outcome in outcomes), None)


def add_run_scans(
    connection: Connection, run: int, scans: Sequence[int], outcomes: Sequence[ScanOutcome]
) -> None:
    numbered = enumerate(zip(scans, outcomes, strict=True))
    rows = ((run, at, scan, str(state), *rest) for at, (scan, (state, *rest)) in numbered)
    insert_rows(connection, RunScan, ("run_id", "position", "scan_id", *ScanOutcome._fields), rows)


def pending_scans(connection: Connection, run: int, start: int, stop: int) -> dict[int, StoredScan]:
    """Return by position those of a run's scans start..stop that have no outcome yet."""
    rows = connection.execute(_PENDING, {"run": run, "start": start, "stop": stop})
    return {row.position: StoredScan.of(row[1:]) for row in rows}


def done_scans(connection: Connection, run: int) -> list[StoredScan]:
    query = select(*STORED_SCAN).join(RunScan).filter_by(run_id=run, state=WorkState.DONE)
    return list(map(StoredScan.of, connection.execute(query.order_by(RunScan.position))))


def record_outcomes(connection: Connection, run: int, outcomes: Mapping[int, ScanOutcome]) -> None:
    """Record outcomes by position. A scan that has one already keeps it."""
    if len(outcomes) > 1 and connection.dialect.name == "postgresql":
        states, errors, artifacts = map(list, zip(*outcomes.values(), strict=True))
        columns = {"at": list(outcomes), "states": states, "errors": errors, "artifacts": artifacts}
        connection.execute(
            _RECORD_AT_ONCE, {"run": run, "first": min(outcomes), "last": max(outcomes), **columns}
        )
    elif rows := [{"run": run, "at": at, **outcome._asdict()} for at, outcome in outcomes.items()]:
        connection.execute(_RECORD, rows)


def failed_scans(connection: Connection, run: int) -> list[FailedScan]:
    query = select(Scan.path, RunScan.error, Scan.id).join(RunScan).order_by(Scan.id)
    query = query.where(RunScan.run_id == run, RunScan.state == WorkState.FAILED)
    return [
        FailedScan(path, cause or "", f"S{scan}") for path, cause, scan in connection.execute(query)
    ]


def members(connection: Connection, run: int, fold: int, start: int, stop: int) -> list[Member]:
    """Return the scans at a fold's positions start..stop."""
    rows = connection.execute(_MEMBERS, {"run": run, "fold": fold, "start": start, "stop": stop})
    return [Member._make([*row[:8], StoredScan.of(row[8:])]) for row in rows]


def fold_items(
    connection: Connection, fold: int, stage: Stage, start: int = 0, stop: int = 2**31 - 1
) -> list[FoldItem]:
    """Return a stage's items that overlap these positions of a fold."""
    values = {"fold": fold, "stage": stage, "start": start, "stop": stop}
    return list(map(FoldItem._make, connection.execute(_ITEMS, values)))


def fold_model(connection: Connection, run: int, fold: int | None = None) -> str:
    """Return the key of the model that a fold has trained, or that a run was given."""
    query = select(StoredModel.artifact).join(Fold).where(Fold.run_id == run)
    return connection.execute(query.where(Fold.id == fold) if fold else query).scalar_one()
