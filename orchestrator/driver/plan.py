"""Cutting a run into folds and work items, and storing those."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from sqlalchemy import Connection, insert

from db import rosters
from db.bulk import insert_rows
from db.rosters import ScanOutcome
from db.states import Role, Stage, WorkState
from db.tables import Fold, FoldScan, WorkItem
from foveal.evaluation.protocols import Division

_MAX_SPANS = 10_000  # of a run's scans; up to this many, each has a task of its own
_ENCODE_BATCH = 32
_VOTE_BATCH = 256


class Plan(NamedTuple):
    """What a run has to do. Scans are numbered through the dataset's volumes, from 0."""

    first_stage: Stage
    outcomes: Sequence[ScanOutcome]
    """Of each scan. One that is cached or cannot be read needs no task."""
    volume_sizes: Sequence[int]
    divisions: Sequence[Division]
    has_dictionary: bool = False
    has_metrics: bool = False
    training_order: Sequence[int] = ()
    """Of the volumes, if it is not the dataset's."""


class Split(NamedTuple):
    """One fold's volumes, each as the ids of its scans."""

    train: Sequence[Sequence[int]]
    test: Sequence[Sequence[int]]
    has_dictionary: bool = True


def add_work(
    connection: Connection, run: int, plan: Plan, scan_ids: Sequence[int], model: int | None = None
) -> None:
    """Store a run's scans, folds and items. `model` is the one that it predicts with."""
    rosters.add_run_scans(connection, run, scan_ids, plan.outcomes)
    _add_first_stage(connection, run, plan)
    volumes = [range(*span) for span in pairwise(accumulate(plan.volume_sizes, initial=0))]

    to_train = [volumes[at] for at in plan.training_order] or volumes

    def part(scans: Container[int], volumes: Sequence[range]) -> list[list[int]]:
        return [ids for volume in volumes if (ids := [scan_ids[s] for s in volume if s in scans])]

    for number, (repeat, test, unused) in enumerate(plan.divisions, start=1):
        new = insert(Fold).values(run_id=run, number=number, repeat=repeat, model_id=model)
        fold = connection.execute(new.returning(Fold.id)).scalar_one()
        train = {at for at in range(len(scan_ids)) if at not in test and at not in unused}
        _fill(
            connection,
            run,
            fold,
            Split(part(train, to_train), part(test, volumes), plan.has_dictionary),
        )
    if plan.has_metrics:
        _add_items(connection, run, None, [(Stage.METRICS, 0, len(scan_ids))])


def _add_first_stage(connection: Connection, run: int, plan: Plan) -> None:
    count, items = len(plan.outcomes), []
    for start, stop in _even_spans(0, count, -(-count // _MAX_SPANS)):
        outcomes, state = plan.outcomes[start:stop], WorkState.PENDING
        artifact = error = None
        if all(outcome.state != WorkState.PENDING for outcome in outcomes):
            artifact, error = rosters.span_outcome(outcomes)
            state = WorkState.FAILED if error else WorkState.DONE
        items.append((run, str(plan.first_stage), start, stop, str(state), artifact, error, 0))
    columns = "run_id", "stage", "start", "stop", "state", "artifact", "error", "lost_leases"
    insert_rows(connection, WorkItem, columns, items)


def _fill(connection: Connection, run: int, fold: int, split: Split) -> None:
    sides = (Role.TRAIN, split.train), (Role.TEST, split.test)
    scans = ((scan, role.value) for role, volumes in sides for ids in volumes for scan in ids)
    members = ((fold, position, *scan) for position, scan in enumerate(scans))
    insert_rows(connection, FoldScan, ("fold_id", "position", "scan_id", "role"), members)
    _add_items(connection, run, fold, spans(split))


def _add_items(
    connection: Connection, run: int, fold: int | None, items: Iterable[tuple[Stage, int, int]]
) -> None:
    new = insert(WorkItem).values(run_id=run, fold_id=fold, state=WorkState.PENDING)
    connection.execute(new, [{"stage": stage, "start": a, "stop": b} for stage, a, b in items])


def spans(split: Split) -> Iterator[tuple[Stage, int, int]]:
    """Yield the stage and positions of a fold's items.

    What is fitted spans the training positions only. A vote item holds whole volumes, and no encode
    item straddles two items that read it.
    """

    def encoding(start: int, stop: int) -> Iterator[tuple[Stage, int, int]]:
        if split.has_dictionary:
            yield from ((Stage.ENCODE, *span) for span in _even_spans(start, stop, _ENCODE_BATCH))

    training = sum(map(len, split.train))
    if training:
        if split.has_dictionary:
            yield Stage.DICTIONARY, 0, training
        yield from encoding(0, training)
        yield Stage.TRAIN, 0, training
    ends = list(accumulate(map(len, split.test), initial=training))
    start = training
    for stop in ends[1:]:
        if stop - start >= _VOTE_BATCH or stop == ends[-1]:
            yield from encoding(start, stop)
            yield Stage.VOTE, start, stop
            start = stop


def _even_spans(start: int, stop: int, longest: int) -> Iterator[tuple[int, int]]:
    count = -(-(stop - start) // longest)
    return pairwise(start + (stop - start) * index // count for index in range(count + 1))
