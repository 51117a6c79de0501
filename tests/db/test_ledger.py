import pytest
from sqlalchemy import select, update

from db import ledger, rosters, runs
from db.states import RunState, Stage
from db.tables import WorkItem
from orchestrator.driver import plan
from orchestrator.service import submit
from orchestrator.service.requests import Evaluate


@pytest.fixture
def connection(request, site, phantoms, monkeypatch):
    """A transaction on a database that holds run 1: 24 scans in two folds, in so many spans."""
    monkeypatch.setattr(plan, "_MAX_SPANS", getattr(request, "param", 24))
    submit.evaluate(site, Evaluate(phantoms, ["oct"], folds=2))
    with site.database.write() as connection:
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


def test_metrics_wait_for_every_fold(connection):
    stages = []
    while items := send(connection):
        stages.append(items[0].stage)
        ledger.complete(connection, items[0].id)
    assert stages[-2:] == [Stage.VOTE, Stage.METRICS]
    assert (stages.count(Stage.VOTE), stages.count(Stage.METRICS)) == (2, 1)
    assert ledger.open_stages(connection, 1) == []


@pytest.mark.parametrize(("connection", "deaths"), [(24, 4), (6, 6)], indirect=["connection"])
def test_a_scan_that_keeps_killing_its_worker_fails_alone_in_any_span(connection, deaths):
    for _ in range(deaths):
        assert rosters.failed_scans(connection, 1) == []
        stages = ledger.open_stages(connection, 1)
        [item] = ledger.mark_sent(connection, ledger.pending(connection, 1, stages, 1, True))
        assert ledger.claim(connection, item.id, 15).id == 1
        lose_lease(connection, item.id)
    [failure] = rosters.failed_scans(connection, 1)
    assert (failure.pseudonym, failure.cause[:23]) == ("S1", "its worker died 4 times")
    assert runs.is_running(connection, 1)
    left = ledger.pending(connection, 1, ledger.open_stages(connection, 1), 100, suspects=True)
    assert sorted(at for item in left for at in range(item.start, item.stop)) == list(range(1, 24))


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
