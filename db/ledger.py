"""The work ledger. It alone says what a run has left to do; messages only point into it.

An item goes pending -> queued (its message is sent) -> running (a worker holds a lease) -> done or
failed. A lost message or an expired lease puts it back to pending. Work is deterministic, so a
worker that finishes after losing its lease may still complete the item.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, exists, insert, select, update

from db import rosters
from db.database import Clock
from db.states import RunState, Stage, WorkState
from db.tables import Run, WorkItem, utc_now

SUSPECT_LOST_LEASES = 2
"""From here on an item runs alone, so that a neighbour's crash is not counted against it."""
MAX_LOST_LEASES = 4
UNATTENDED_SECONDS = 30
UNFINISHED = (WorkState.PENDING, WorkState.QUEUED, WorkState.RUNNING)
_ORDER = {stage.value: position for position, stage in enumerate(Stage)}


class Work(NamedTuple):
    """An item: the positions start..stop of a fold's scans, or with no fold of its run's."""

    id: int
    run_id: int
    stage: str
    fold_id: int | None
    start: int
    stop: int


class InFlight(NamedTuple):
    """An item that is queued or running."""

    work: Work
    state: str
    lost_leases: int
    age: float
    """Seconds since its message was sent."""
    expired: bool | None


class OpenStage(NamedTuple):
    fold_id: int | None
    stage: str


class Cost(NamedTuple):
    cpu_seconds: float | None = None
    peak_bytes: int | None = None


def _state_is(*states: WorkState) -> ColumnElement[bool]:
    # With each value bound apart, the statement needs no rewriting when it is executed.
    return WorkItem.state.in_([bindparam(None, state.value) for state in states])


# The statements that run for every item are built once.
_WORK = [getattr(WorkItem, name) for name in Work._fields]
_THIS = WorkItem.id == bindparam("item")
_OF_RUN = WorkItem.run_id == bindparam("run")
_RENEW = update(WorkItem).where(_THIS).values(lease_until=Clock() + bindparam("seconds"))
_CLAIM = (
    _RENEW.where(_state_is(WorkState.PENDING, WorkState.QUEUED))
    .where(exists().where(Run.id == WorkItem.run_id, Run.state == RunState.RUNNING))
    .where(WorkItem.sent_at.is_not(None))  # a stray message must not start a stage early
    .values(state=WorkState.RUNNING)
    .returning(*_WORK)
)
_FINISH = update(WorkItem).where(_THIS, _state_is(*UNFINISHED))
_MARK_SENT = (
    update(WorkItem)
    .where(_THIS, WorkItem.state == WorkState.PENDING)
    .values(state=WorkState.QUEUED, sent_at=Clock())
)
_IN_FLIGHT = select(
    WorkItem.state,
    WorkItem.lost_leases,
    Clock() - WorkItem.sent_at,
    WorkItem.lease_until < Clock(),
    *_WORK,
).where(_OF_RUN, _state_is(WorkState.QUEUED, WorkState.RUNNING))
_OPEN = select(WorkItem.fold_id, WorkItem.stage).where(_OF_RUN, _state_is(*UNFINISHED)).distinct()
_PENDING = (
    select(*_WORK)
    .where(_OF_RUN, WorkItem.state == WorkState.PENDING, WorkItem.stage == bindparam("stage"))
    .where(WorkItem.lost_leases < bindparam("lost_below"))
    .order_by(WorkItem.id)
    .limit(bindparam("limit"))
)
_PENDING_OF_RUN = _PENDING.where(WorkItem.fold_id.is_(None))
_PENDING_OF_FOLD = _PENDING.where(WorkItem.fold_id == bindparam("fold"))


def claim(connection: Connection, item: int, seconds: float) -> Work | None:
    """Take a lease on `item`. None if it is finished, is held, or its run has stopped."""
    row = connection.execute(_CLAIM, {"item": item, "seconds": seconds}).first()
    return Work(*row) if row else None


def renew(connection: Connection, item: int, seconds: float) -> None:
    connection.execute(_RENEW, {"item": item, "seconds": seconds})


def complete(
    connection: Connection,
    item: int,
    artifact: str | None = None,
    cost: Cost | None = None,
    failure: str | None = None,
) -> bool:
    """Finish `item`. False if it was finished already: then store none of its results.

    `failure` is the cause, if every scan of it failed. The run goes on without them.
    """
    state = WorkState.FAILED if failure else WorkState.DONE
    values = {"item": item, "state": state, "error": failure, "artifact": artifact}
    return connection.execute(_FINISH, values | (cost or Cost())._asdict()).rowcount == 1


def give_back(connection: Connection, item: int, cause: str) -> bool:
    """Make an item pending again, and note what it waits for. False if it was finished."""
    values = {"item": item, "state": WorkState.PENDING, "error": cause}
    return connection.execute(_FINISH, values).rowcount == 1


def fail_run(connection: Connection, work: Work, cause: str) -> None:
    """Stop the run at this item. Resuming tries it again."""
    if give_back(connection, work.id, cause):
        stop_run(connection, work.run_id, RunState.FAILED, f"{work.stage}: {cause}")


def in_flight(connection: Connection, run: int) -> list[InFlight]:
    rows = connection.execute(_IN_FLIGHT, {"run": run})
    return [InFlight(Work(*row[4:]), *row[:4]) for row in rows]


def open_stages(connection: Connection, run: int) -> list[OpenStage]:
    """Return the stages whose items may be sent; none once the run's work is all finished.

    Each fold is at its own earliest stage. A stage of the whole run waits for all earlier ones,
    and holds up all later ones.
    """
    rows = connection.execute(_OPEN, {"run": run})
    earliest: dict[int | None, OpenStage] = {}
    for fold, stage in sorted(rows, key=lambda row: _ORDER[row.stage]):
        if fold is None:
            return sorted(earliest.values()) or [OpenStage(None, stage)]
        earliest.setdefault(fold, OpenStage(fold, stage))
    return sorted(earliest.values())


def waits_for_companion(connection: Connection, run: int) -> bool:
    """Whether an earlier run of the comparison is still making artifacts that `run` may reuse."""
    running = select(Run.comparison).where(Run.id == run, Run.state == RunState.RUNNING)
    if (comparison := connection.scalar(running)) is None:
        return False
    attended = (Run.state == RunState.RUNNING) & (Run.driven_at > Clock() - UNATTENDED_SECONDS)
    earlier = select(Run.id).where(Run.comparison == comparison, Run.id < run, attended)
    making = select(WorkItem.id).where(WorkItem.run_id.in_(earlier), _state_is(*UNFINISHED))
    making = making.where(WorkItem.stage.in_([stage for stage in Stage if stage.is_cached]))
    return connection.scalar(making.limit(1)) is not None


def pending(
    connection: Connection,
    run: int,
    stages: Sequence[OpenStage],
    limit: int,
    suspects: bool = False,
) -> list[Work]:
    """Return up to `limit` unsent items of these open stages."""
    items: list[Work] = []
    for fold, stage in stages:
        if len(items) < limit:
            values = {"run": run, "stage": stage, "fold": fold, "limit": limit - len(items)}
            values["lost_below"] = MAX_LOST_LEASES + 1 if suspects else SUSPECT_LOST_LEASES
            rows = connection.execute(_PENDING_OF_FOLD if fold else _PENDING_OF_RUN, values)
            items += map(Work._make, rows)
    return items


def mark_sent(connection: Connection, items: Sequence[Work]) -> list[Work]:
    """Mark `items` queued, and return those that no other orchestrator marked first."""
    return [item for item in items if connection.execute(_MARK_SENT, {"item": item.id}).rowcount]


def recall(connection: Connection, item: InFlight) -> None:
    """Make an in-flight item pending again, or give it up if it keeps losing its worker."""
    back = update(WorkItem).where(WorkItem.id == item.work.id, WorkItem.state == item.state)
    back = back.values(state=WorkState.PENDING)
    if item.state == WorkState.QUEUED:
        connection.execute(back)
        return
    back = back.where(WorkItem.lease_until < Clock()).values(lost_leases=item.lost_leases + 1)
    if connection.execute(back).rowcount and item.lost_leases + 1 >= MAX_LOST_LEASES:
        _give_up(connection, item.work)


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


def _give_up(connection: Connection, work: Work) -> None:
    cause = f"its worker died {MAX_LOST_LEASES} times, perhaps for lack of memory"
    if not Stage(work.stage).reads_pictures:
        fail_run(connection, work, cause)
    elif work.stop - work.start > 1:
        _split(connection, work)
    elif complete(connection, work.id, failure=cause):
        rosters.record_outcomes(connection, work.run_id, {work.start: rosters.failed(cause)})


def _split(connection: Connection, work: Work) -> None:
    """Give each scan of a span an item of its own, so that only the one to blame fails."""
    alone = {"state": WorkState.PENDING, "lost_leases": SUSPECT_LOST_LEASES}
    connection.execute(_FINISH, {"item": work.id, "stop": work.start + 1} | alone)
    others = [{"start": at, "stop": at + 1} for at in range(work.start + 1, work.stop)]
    connection.execute(
        insert(WorkItem).values(run_id=work.run_id, stage=work.stage, **alone), others
    )
