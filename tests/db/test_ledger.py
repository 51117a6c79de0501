import pytest
from sqlalchemy import select, update

from db import ledger, queries
from db.models import WorkItem
from db.states import RunState, Stage
from db.store import Store
from foveal.evaluation.protocols import Protocol
from foveal.io.catalogue import read_catalogue
from foveal.recipes.variants import variants
from orchestrator.submit import Submitter


@pytest.fixture
def connection(database, settings, phantoms):
    """A transaction on a database that holds run 1: 24 scans in two folds."""
    Submitter(database, Store(settings.store_url)).evaluate(
        read_catalogue(phantoms), variants(["oct"]), Protocol(folds=2)
    )
    with database.write() as connection:
        yield connection


def send(connection, limit=1):
    ready = ledger.pending(connection, 1, ledger.open_stages(connection, 1), limit)
    return ledger.mark_sent(connection, ready)


def lose_lease(connection, item):
    connection.execute(update(WorkItem).where(WorkItem.id == item).values(lease_until=0))
    [expired] = [row for row in ledger.in_flight(connection, 1) if row.expired]
    ledger.recall(connection, expired)


def test_an_item_is_sent_claimed_and_completed_once(connection):
    assert ledger.claim(connection, 1, 15) is None
    [item] = send(connection)
    assert ledger.mark_sent(connection, [item]) == []
    assert ledger.claim(connection, item.id, 15).stage == Stage.DESCRIBE
    assert ledger.claim(connection, item.id, 15) is None
    assert ledger.complete(connection, item.id)
    assert not ledger.complete(connection, item.id)


def test_folds_move_through_their_stages_apart(connection):
    for item in send(connection, 100):
        assert item.stage == Stage.DESCRIBE
        ledger.complete(connection, item.id)
    first, _ = send(connection, 100)
    ledger.complete(connection, first.id)
    assert ledger.open_stages(connection, 1) == [(1, Stage.ENCODE), (2, Stage.DICTIONARY)]


def test_a_scan_that_keeps_killing_its_worker_fails_alone(connection):
    for _ in range(ledger.MAX_LOST_LEASES):
        assert queries.failures(connection, 1) == []
        stages = ledger.open_stages(connection, 1)
        [item] = ledger.mark_sent(connection, ledger.pending(connection, 1, stages, 1, True))
        assert ledger.claim(connection, item.id, 15).id == 1
        lose_lease(connection, item.id)
    [failure] = queries.failures(connection, 1)
    assert "worker died 4 times" in failure["cause"]
    assert queries.run_row(connection, 1).state == RunState.RUNNING


def test_a_renewed_lease_is_not_recalled(connection):
    [item] = send(connection)
    ledger.claim(connection, item.id, 15)
    connection.execute(update(WorkItem).values(lease_until=0))
    [seen] = ledger.in_flight(connection, 1)
    ledger.renew(connection, item.id, 15)
    ledger.recall(connection, seen)
    assert connection.scalar(select(WorkItem.state).where(WorkItem.id == item.id)) == "running"


def test_nothing_is_claimed_while_a_run_is_stopped(connection):
    [item] = send(connection)
    ledger.stop_run(connection, 1, RunState.CANCELLED)
    assert ledger.claim(connection, item.id, 15) is None
    ledger.restart_run(connection, 1)
    assert send(connection) == [item]
