"""Cutting a run into folds and work items."""

from collections.abc import Container, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from sqlalchemy import Connection, insert

from db.models import Fold, FoldScan, WorkItem
from db.states import Role, Stage, WorkState
from foveal.evaluation.protocols import Division

_ENCODE_BATCH = 32
_VOTE_BATCH = 256


class Split(NamedTuple):
    """One fold's volumes, each as the ids of its scans."""

    train: Sequence[Sequence[int]]
    test: Sequence[Sequence[int]]
    has_dictionary: bool = True


def add_folds(
    connection: Connection,
    run: int,
    scan_ids: Sequence[int],
    volume_sizes: Sequence[int],
    divisions: Sequence[Division],
    has_dictionary: bool,
    model: int | None,
) -> None:
    """Store a run's folds, their scans, and their work after describing."""
    volumes = [range(*span) for span in pairwise(accumulate(volume_sizes, initial=0))]

    def part(scans: Container[int]) -> list[list[int]]:
        return [ids for volume in volumes if (ids := [scan_ids[s] for s in volume if s in scans])]

    for number, (repeat, test, unused) in enumerate(divisions, start=1):
        new = insert(Fold).values(run_id=run, number=number, repeat=repeat, model_id=model)
        fold = connection.execute(new.returning(Fold.id)).scalar_one()
        train = set(range(len(scan_ids))) - test - unused
        _fill(connection, run, fold, Split(part(train), part(test), has_dictionary))


def _fill(connection: Connection, run: int, fold: int, split: Split) -> None:
    sides = (Role.TRAIN, split.train), (Role.TEST, split.test)
    scans = [(scan, role) for role, volumes in sides for volume in volumes for scan in volume]
    members = [
        {"fold_id": fold, "position": position, "scan_id": scan, "role": role}
        for position, (scan, role) in enumerate(scans)
    ]
    connection.execute(insert(FoldScan), members)
    common: dict[str, Any] = {"run_id": run, "fold_id": fold, "state": WorkState.PENDING}
    items = [common | {"stage": stage, "start": a, "stop": b} for stage, a, b in spans(split)]
    connection.execute(insert(WorkItem), items)


def spans(split: Split) -> Iterator[tuple[Stage, int, int]]:
    """Yield each item's stage and positions. What is fitted spans the training positions only.

    A vote item holds whole volumes, and no encode item straddles two items that read it.
    """
    training = sum(map(len, split.train))
    if training:
        if split.has_dictionary:
            yield Stage.DICTIONARY, 0, training
        yield from _encode_spans(0, training)
        yield Stage.TRAIN, 0, training
    ends = list(accumulate(map(len, split.test), initial=training))
    start = training
    for stop in ends[1:]:
        if stop - start >= _VOTE_BATCH or stop == ends[-1]:
            yield from _encode_spans(start, stop)
            yield Stage.VOTE, start, stop
            start = stop


def _encode_spans(start: int, stop: int) -> Iterator[tuple[Stage, int, int]]:
    count = -(-(stop - start) // _ENCODE_BATCH)
    edges = (start + (stop - start) * index // count for index in range(count + 1))
    return ((Stage.ENCODE, first, last) for first, last in pairwise(edges))
