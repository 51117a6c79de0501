"""Which scans a work item is about."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, func, select

from db.database import AnyRow
from db.models import Fold, FoldScan, Patient, Scan, StoredModel, Volume, WorkItem
from db.states import Stage, WorkState

_SCAN = select(Scan.id, Scan.path, Scan.digest).where(Scan.id == bindparam("scan"))
_MEMBERS = (
    select(
        FoldScan.position,
        FoldScan.role,
        Scan.id,
        Scan.path,
        Scan.digest,
        Scan.volume_id,
        Volume.label,
        func.coalesce(Patient.linked_to, Patient.name).label("group"),
        (WorkItem.state == WorkState.DONE).label("usable"),
    )
    .join_from(FoldScan, Scan)
    .join(Volume)
    .join(Patient)
    .join(WorkItem, (WorkItem.scan_id == Scan.id) & (WorkItem.run_id == bindparam("run")))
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
_MODEL = select(StoredModel.artifact).join(Fold).where(Fold.id == bindparam("fold"))


def scan(connection: Connection, scan_id: int) -> AnyRow:
    """Return a scan's `id`, `path` and `digest`."""
    return connection.execute(_SCAN, {"scan": scan_id}).one()


def members(connection: Connection, run: int, fold: int, start: int, stop: int) -> Sequence[AnyRow]:
    """Return the scans at a fold's positions start..stop; one that was described is `usable`."""
    values = {"run": run, "fold": fold, "start": start, "stop": stop}
    return connection.execute(_MEMBERS, values).all()


def items(
    connection: Connection, fold: int, stage: Stage, start: int = 0, stop: int = 2**31 - 1
) -> Sequence[AnyRow]:
    """Return `start`, `stop` and `artifact` of a stage's items that overlap these positions."""
    values = {"fold": fold, "stage": stage, "start": start, "stop": stop}
    return connection.execute(_ITEMS, values).all()


def model_artifact(connection: Connection, fold: int) -> str:
    """Return the key of the model that a fold has trained or was given."""
    return connection.execute(_MODEL, {"fold": fold}).scalar_one()
