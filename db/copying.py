"""Giving a run the scans and the folds of another."""

from collections.abc import Collection

from sqlalchemy import Connection, insert, literal, select

from db import rosters
from db.rosters import Member, ScanOutcome
from db.states import Role, WorkState
from db.tables import Fold, FoldScan, RunScan

_ALL = 0, 2**31 - 1


def tested(connection: Connection, run: int) -> dict[int, list[Member]]:
    """Return each fold's test scans, by its number."""
    folds = connection.execute(select(Fold.number, Fold.id).where(Fold.run_id == run)).all()
    return {
        number: [m for m in rosters.members(connection, run, fold, *_ALL) if m.role == Role.TEST]
        for number, fold in folds
    }


def copy_rosters(
    connection: Connection, source: int, run: int, missing: Collection[int]
) -> dict[int, int]:
    """Return the new folds' ids by their numbers. The `missing` scans have failed."""
    listed = select(RunScan.scan_id).where(RunScan.run_id == source).order_by(RunScan.position)
    scans, failed = connection.scalars(listed).all(), rosters.failed("the table has no line for it")
    outcomes = [failed if scan in missing else ScanOutcome(WorkState.DONE) for scan in scans]
    rosters.add_run_scans(connection, run, scans, outcomes)
    made, folds = {}, select(Fold.id, Fold.number, Fold.repeat).where(Fold.run_id == source)
    for old, number, repeat in connection.execute(folds).all():
        new = insert(Fold).values(run_id=run, number=number, repeat=repeat).returning(Fold.id)
        made[number] = connection.execute(new).scalar_one()
        members = select(literal(made[number]), FoldScan.position, FoldScan.scan_id, FoldScan.role)
        columns = "fold_id", "position", "scan_id", "role"
        connection.execute(
            insert(FoldScan).from_select(columns, members.where(FoldScan.fold_id == old))
        )
    return made
