"""How a run's scans are cut into tasks, and its listings into pages, changes no result."""

import pytest
from PIL import Image
from sqlalchemy import text

from orchestrator.driver import plan
from orchestrator.service import runs, storage, submit
from orchestrator.service.predictions import PredictionFilter, list_predictions
from orchestrator.service.requests import Evaluate, Predict
from tests.db.inline import finish, predictions

HOG = ["srinivasan2014"], ["denoiser=gaussian", "scales=1"]
MAPS = ["cysts=DME", "drusen=AMD", "healthy=NORMAL"]


@pytest.mark.parametrize("kind", ["evaluate", "predict"])
def test_longer_spans_give_the_same_outcomes(site, own_phantoms, monkeypatch, tmp_path, kind):
    first, second, *_ = sorted(own_phantoms.rglob("*.png"))
    first.write_text("no image")
    Image.new("L", (300, 200)).save(second)
    request = Predict(own_phantoms, maps=MAPS)
    if kind == "evaluate":
        request = Evaluate(own_phantoms, *HOG, folds=2)
    results = []
    for spans in (5, 10_000):
        monkeypatch.setattr(plan, "_MAX_SPANS", spans)
        run = finish(site, getattr(submit, kind)(site, request))
        summary = runs.status(site, run).summary
        assert next(iter(summary.stages.values())).total == min(spans, 24)
        assert [failure.scan for failure in summary.failures] == [str(first), str(second)]
        results.append([row | {"run": 0} for row in predictions(site, run)])
        assert storage.free_files(site).files == 0
        site.store.remove(site.store.listing("cache"))
    assert results[0] == results[1]
    assert len(results[0]) == 22


def test_a_method_with_no_dictionary_caches_only_its_descriptions(site, phantoms):
    run = finish(site, submit.evaluate(site, Evaluate(phantoms, *HOG, folds=2)))
    assert list(runs.status(site, run).summary.stages) == ["describe", "train", "vote", "metrics"]
    assert len(site.store.listing("cache")) == 24


def test_a_scan_that_the_model_has_judged_needs_no_task_and_pages_add_up(site, phantoms):
    request = Predict(phantoms, maps=MAPS)
    first, second = (finish(site, submit.predict(site, request)) for _ in range(2))
    with site.database.read() as connection:
        sent = "SELECT run_id FROM work_items WHERE stage = 'predict' AND sent_at IS NOT NULL"
        assert connection.scalars(text(sent)).all() == [first] * 24
    wanted = PredictionFilter("scan", dataset="phantoms")
    pages = [list_predictions(site, wanted, offset, 20) for offset in (0, 20, 40)]
    rows = [row for page in pages for row in page.rows]
    assert rows == list(list_predictions(site, wanted).rows)
    assert [row[1:] for row in rows[:24]] == [row[1:] for row in rows[24:]]
    assert {page.total for page in pages} == {48}
    page = runs.list_runs(site, offset=1, limit=1)
    assert ([run.run for run in page.items], page.total, second) == ([first], 2, 2)
