"""Runs whose work is done in the test's own process."""

from db import ledger, runs
from orchestrator.service.predictions import PredictionFilter, list_predictions
from tasks.stages import Stages


def finish(site, submission, before_recording=lambda: None):
    """Do the work of a submission's only run, and return the run's id."""
    [run], stages = submission.runs, Stages(site.database, site.store)
    while True:
        with site.database.write() as connection:
            ready = ledger.pending(connection, run, ledger.open_stages(connection, run), 1)
            if not ledger.mark_sent(connection, ready):
                runs.finish_run(connection, run)
                return run
            work = ledger.claim(connection, ready[0].id, 60)
        outcome = getattr(stages, work.stage)(work)
        before_recording()
        with site.database.write() as connection:
            ledger.complete(connection, work.id, outcome.artifact, failure=outcome.failure)
            if outcome.record:
                outcome.record(connection)


def predictions(site, run, level="scan", **filters):
    page = list_predictions(site, PredictionFilter(level, run, **filters))
    return [dict(zip(page.columns, row, strict=True)) for row in page.rows]
