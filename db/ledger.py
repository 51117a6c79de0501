"""The work ledger. It alone says what a run has left to do; messages only point into it.

An item goes pending -> queued (its message is sent) -> running (a worker holds a lease) -> done or
failed. A lost message or an expired lease puts it back to pending. Work is deterministic, so a
worker that finishes after losing its lease may still complete the item.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, exists, select, update

from db.database import AnyRow, Clock
from db.models import Run, WorkItem, utc_now
from db.states import RunState, Stage, WorkState

SUSPECT_LOST_LEASES = 2
"""From here on an item runs alone, so that a neighbour's crash is not counted against it."""
MAX_LOST_LEASES = 4
UNATTENDED_SECONDS = 30
UNFINISHED = (WorkState.PENDING, WorkState.QUEUED, WorkState.RUNNING)
_ORDER = {stage.value: position for position, stage in enumerate(Stage)}


class Work(NamedTuple):
    """A claimed item. `scan_id` is set for describing, the rest for every other stage."""

    id: int
    run_id: int
    stage: str
    scan_id: int
    fold_id: int
    start: int
    stop: int


def _state_is(*states: WorkState) -> Any:
    # With each value bound apart, the statement needs no rewriting when it is executed.
    return WorkItem.state.in_([bindparam(None, state.value) for state in states])


# The statements that run for every item are built once.
_THIS = WorkItem.id == bindparam("item")
_OF_RUN = WorkItem.run_id == bindparam("run")
_RENEW = update(WorkItem).where(_THIS).values(lease_until=Clock() + bindparam("seconds"))
_CLAIM = (
    _RENEW.where(_state_is(WorkState.PENDING, WorkState.QUEUED))
    .where(exists().where(Run.id == WorkItem.run_id, Run.state == RunState.RUNNING))
    .where(WorkItem.sent_at.is_not(None))  # a stray message must not start a stage early
    .values(state=WorkState.RUNNING)
    .returning(*(getattr(WorkItem, name) for name in Work._fields))
)
_FINISH = update(WorkItem).where(_THIS, _state_is(*UNFINISHED))
_MARK_SENT = (
    update(WorkItem)
    .where(_THIS, WorkItem.state == WorkState.PENDING)
    .values(state=WorkState.QUEUED, sent_at=Clock())
)
_IN_FLIGHT = select(
    WorkItem.id,
    WorkItem.run_id,
    WorkItem.stage,
    WorkItem.state,
    WorkItem.lost_leases,
    (Clock() - WorkItem.sent_at).label("age"),
    (WorkItem.lease_until < Clock()).label("expired"),
).where(_OF_RUN, _state_is(WorkState.QUEUED, WorkState.RUNNING))
_OPEN = select(WorkItem.fold_id, WorkItem.stage).where(_OF_RUN, _state_is(*UNFINISHED))
_OPEN_DESCRIBE = _OPEN.where(WorkItem.stage == Stage.DESCRIBE).limit(1)
_OPEN_STAGES = _OPEN.distinct()
_PENDING = (
    select(WorkItem.id, WorkItem.stage)
    .where(_OF_RUN, WorkItem.state == WorkState.PENDING, WorkItem.stage == bindparam("stage"))
    .where(WorkItem.lost_leases < bindparam("lost_below"))
    .order_by(WorkItem.id)
    .limit(bindparam("limit"))
)
_PENDING_SCANS = _PENDING.where(WorkItem.fold_id.is_(None))
_PENDING_OF_FOLD = _PENDING.where(WorkItem.fold_id == bindparam("fold"))


def claim(connection: Connection, item: int, seconds: float) -> Work | None:
    """Take a lease on `item`. None if it is finished, is held, or its run has stopped."""
    row = connection.execute(_CLAIM, {"item": item, "seconds": seconds}).first()
    return Work(*row) if row else None


def renew(connection: Connection, item: int, seconds: float) -> None:
    connection.execute(_RENEW, {"item": item, "seconds": seconds})


def complete(connection: Connection, item: int, **columns: Any) -> bool:
    """Mark `item` done. False if it was finished already: then store none of its results."""
    values = {"item": item, "state": WorkState.DONE, "error": None, **columns}
    return connection.execute(_FINISH, values).rowcount == 1


def give_back(connection: Connection, item: int, cause: str) -> None:
    """Make an item pending again through no fault of its own, and note what it waits for."""
    connection.execute(_FINISH, {"item": item, "state": WorkState.PENDING, "error": cause})


def fail(connection: Connection, work: Work | AnyRow, cause: str, *, alone: bool) -> None:
    """Mark an item failed. Unless it fails `alone`, its run stops, and resuming tries it again."""
    state = WorkState.FAILED if alone else WorkState.PENDING
    changed = connection.execute(_FINISH, {"item": work.id, "state": state, "error": cause})
    if changed.rowcount and not alone:
        stop_run(connection, work.run_id, RunState.FAILED, f"{work.stage}: {cause}")


def in_flight(connection: Connection, run: int) -> Sequence[AnyRow]:
    """Return the run's queued and running items, with their `age` and whether `expired`."""
    return connection.execute(_IN_FLIGHT, {"run": run}).all()


def open_stages(connection: Connection, run: int) -> list[tuple[int | None, str]]:
    """Return each unfinished fold with the stage it is at. Describing holds up all folds."""
    if connection.execute(_OPEN_DESCRIBE, {"run": run}).first():
        return [(None, Stage.DESCRIBE)]
    rows = connection.execute(_OPEN_STAGES, {"run": run})
    latest_first = sorted(rows, key=lambda row: -_ORDER[row.stage])
    return sorted({row.fold_id: row.stage for row in latest_first}.items())


def waits_for_companion(connection: Connection, run: int) -> bool:
    """Whether an earlier run of the comparison is still making artifacts that `run` may reuse."""
    running = select(Run.comparison).where(Run.id == run, Run.state == RunState.RUNNING)
    if (comparison := connection.scalar(running)) is None:
        return False
    attended = (Run.state == RunState.RUNNING) & (Run.driven_at > Clock() - UNATTENDED_SECONDS)
    earlier = select(Run.id).where(Run.comparison == comparison, Run.id < run, attended)
    making = select(WorkItem.id).where(WorkItem.run_id.in_(earlier), _state_is(*UNFINISHED))
    making = making.where(WorkItem.stage.in_([Stage.DESCRIBE, Stage.DICTIONARY, Stage.ENCODE]))
    return connection.scalar(making.limit(1)) is not None


def pending(
    connection: Connection,
    run: int,
    stages: list[tuple[int | None, str]],
    limit: int,
    suspects: bool = False,
) -> list[AnyRow]:
    """Return the `id` and `stage` of up to `limit` unsent items of these open stages."""
    items: list[AnyRow] = []
    for fold, stage in stages:
        if len(items) < limit:
            values = {"run": run, "stage": stage, "fold": fold, "limit": limit - len(items)}
            values["lost_below"] = MAX_LOST_LEASES + 1 if suspects else SUSPECT_LOST_LEASES
            items += connection.execute(_PENDING_OF_FOLD if fold else _PENDING_SCANS, values)
    return items


def mark_sent(connection: Connection, items: Sequence[AnyRow]) -> list[AnyRow]:
    """Mark `items` queued, and return those that no other orchestrator marked first."""
    return [item for item in items if connection.execute(_MARK_SENT, {"item": item.id}).rowcount]


def recall(connection: Connection, item: AnyRow) -> None:
    """Make an in-flight item pending again, or fail it if it keeps losing its worker."""
    back = update(WorkItem).where(WorkItem.id == item.id, WorkItem.state == item.state)
    back = back.values(state=WorkState.PENDING)
    if item.state == WorkState.QUEUED:
        connection.execute(back)
        return
    back = back.where(WorkItem.lease_until < Clock()).values(lost_leases=item.lost_leases + 1)
    if connection.execute(back).rowcount and item.lost_leases + 1 >= MAX_LOST_LEASES:
        cause = f"its worker died {MAX_LOST_LEASES} times, perhaps for lack of memory"
        fail(connection, item, cause, alone=item.stage == Stage.DESCRIBE)


def stop_run(connection: Connection, run: int, state: RunState, error: str | None = None) -> bool:
    """Move a running run to `state`. False if it was not running."""
    running = update(Run).where(Run.id == run, Run.state == RunState.RUNNING)
    stopped = running.values(state=state, error=error, finished_at=utc_now())
    return connection.execute(stopped).rowcount == 1


def restart_run(connection: Connection, run: int) -> None:
    """Set a run that is not done running again, with all its unfinished work pending."""
    restart = update(Run).where(Run.id == run, Run.state != RunState.DONE)
    restart = restart.values(
        state=RunState.RUNNING, error=None, finished_at=None, driven_at=Clock()
    )
    if connection.execute(restart).rowcount:
        reset = update(WorkItem).where(WorkItem.run_id == run, _state_is(*UNFINISHED))
        connection.execute(reset.values(state=WorkState.PENDING, lost_leases=0, error=None))
