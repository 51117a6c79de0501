"""What each release stored, from phantoms, must keep opening and predicting the same."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, text

from db import rosters
from db.database import MIGRATIONS, Database
from db.predictions import PredictionFilter
from foveal.recipes.exchange import exported
from foveal.report.page import report_page
from orchestrator.service import explain, models, runs, storage, submit
from orchestrator.service.predictions import list_measurements
from orchestrator.service.report import gather_study
from orchestrator.service.requests import Predict
from orchestrator.service.verdicts import list_verdicts
from tests.db.freeze import DATA
from tests.db.inline import finish, predictions

RELEASED = Path(__file__).with_name("released")
SETS = sorted(folder.name for folder in RELEASED.glob("schema-*"))[1:]
# Another processor rounds differently, which may move a feature's byte by one.
TOLERANCE = 2e-3


def restore(settings, name):
    """Put a frozen set where `settings` point, as if its data had been in DATA."""
    shutil.copytree(RELEASED / name / "store", settings.store_url)
    file = settings.home / ("frozen.db" if settings.database_url else "foveal.db")
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(relocated(RELEASED / name / "foveal.sql"))
        connection.execute("CREATE VIEW my_own AS SELECT path FROM scans")
    if settings.database_url:
        copy_to_postgresql(file, settings, name.removeprefix("schema-"))


def relocated(file):
    return file.read_text().replace("/data/", f"{DATA}/")


def copy_to_postgresql(file, settings, revision):
    source, frozen, target = create_engine(f"sqlite:///{file}"), MetaData(), MetaData()
    with closing(Database(settings)) as database, database.write() as ours, source.connect() as old:
        config = Config(attributes={"connection": ours})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, revision)
        frozen.reflect(old)
        target.reflect(ours)
        for table in target.sorted_tables:
            ours.execute(table.delete())
            if rows := old.execute(frozen.tables[table.name].select()).mappings().all():
                for row in rows:  # without its nulls, which a JSON column would spell out
                    ours.execute(table.insert(), {k: v for k, v in row.items() if v is not None})
                if table.name != "site" and "id" in table.columns:
                    last = max(row["id"] for row in rows)
                    ours.execute(text(f"SELECT setval('{table.name}_id_seq', {last})"))
        ours.execute(text("CREATE VIEW my_own AS SELECT path FROM scans"))
    source.dispose()


def assert_holds(now, then, tolerance=1e-12):
    """All that was printed then is printed now. More keys may have come."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_holds(now[key], value, tolerance)
    elif isinstance(then, list):
        for ours, theirs in zip(now, then, strict=True):
            assert_holds(ours, theirs, tolerance)
    else:
        assert now == (pytest.approx(then, abs=tolerance) if isinstance(then, float) else then)


def as_json(value):
    return json.loads(json.dumps(value, default=vars))


def as_it_was(site, run):
    """Give a name to the bundled model of the release that made a run."""
    with site.database.read() as connection:
        model = site.store.load_model(rosters.fold_model(connection, run))
    (file := site.settings.home / f"macula of run {run}.foveal").write_bytes(exported(model))
    return models.import_model(site, file, None).name


def both_levels(site, run):
    return predictions(site, run) + predictions(site, run, "volume")


def measurements(site, run):
    pages = (list_measurements(site, PredictionFilter(level, run)) for level in ("scan", "volume"))
    return [dict(zip(page.columns, row, strict=True)) for page in pages for row in page.rows]


@pytest.mark.parametrize("name", SETS)
def test_a_frozen_set_opens_whole_and_its_models_give_the_same_scores(settings, site, name):
    restore(settings, name)
    printed = json.loads(relocated(RELEASED / name / "printed.json"))
    summaries = runs.list_runs(site).items
    assert_holds(as_json(summaries), printed["runs"])
    own_models = [model for model in printed["models"] if model["created"]]
    assert_holds(as_json(models.list_models(site))[:-1], own_models)
    assert_holds(as_json(storage.list_datasets(site).items), printed["datasets"])
    tested = [run for run in summaries if run.kind != "train"]
    rows = [row for run in tested for row in both_levels(site, run.run)]
    assert_holds(rows, printed["predictions"])
    measured = [row for run in tested if run.measured for row in measurements(site, run.run)]
    assert_holds(measured, printed.get("measurements", []))
    verdicts = printed.get("verdicts", {"verdicts": []})["verdicts"]
    assert [(v.grader, v.label, v.comment) for v in list_verdicts(site).verdicts] == [
        (v["grader"], v["label"], v["comment"]) for v in verdicts
    ]
    with site.database.read() as connection:
        views = [f"SELECT count(*) FROM {level}_predictions" for level in ("scan", "volume")]
        assert sum(connection.scalar(text(view)) for view in views) == len(rows)
        assert connection.scalar(text("SELECT count(*) FROM my_own")) >= 26
        split_by = dict(connection.execute(text("SELECT run, split_by FROM run_metrics")).all())
    assert split_by == {run.run: run.split_by for run in summaries if run.metrics}
    assert storage.free_files(site).files == 0

    sources = {run: data.source for data in storage.list_datasets(site).items for run in data.runs}
    for run in tested:
        assert bool(run.intervals) == bool(run.metrics)
        if run.kind == "predict":
            before = both_levels(site, run.run)
            explained = explain.explain(site, run.run, before[0]["pseudonym"])
            if explained.patches:
                total = explained.base + sum(patch.evidence for patch in explained.patches)
                assert total == pytest.approx(explained.score, abs=TOLERANCE)
            name = as_it_was(site, run.run) if run.model == "macula" else run.model
            data, labelled = Path(sources[run.run]), bool(run.metrics)
            request = Predict(data, name, labelled=labelled, classes=run.classes)
            again = both_levels(site, finish(site, submit.predict(site, request)))
            kept = [k for k in before[0] if k.startswith(("score_", "probability_", "predicted"))]
            kept += ["review", "quality", "unfamiliarity"]
            assert_holds(again, [{key: row[key] for key in kept} for row in before], TOLERANCE)
    assert "data:image/jpeg" in report_page(gather_study(site, tested[1].run))


def test_data_that_is_submitted_again_keeps_its_pseudonyms_and_gets_its_geometry(settings, site):
    restore(settings, "schema-0003")
    before = predictions(site, 12)
    assert {(row["depth_um"], row["date"]) for row in before} == {(None, None)}
    again = finish(site, submit.predict(site, Predict(DATA / "exports", labelled=False)))
    after = predictions(site, 12)
    assert (after[0]["depth_um"], after[0]["date"]) == (6, "2024-05-01")
    assert [row["pseudonym"] for row in predictions(site, again)] == [
        r["pseudonym"] for r in before
    ]


def test_a_lost_input_of_an_earlier_release_is_copied_again(settings, site):
    restore(settings, "schema-0003")
    expected = explain.explain(site, 2, "S1").picture.pixels
    site.store.remove(site.store.listing("inputs"))
    assert (explain.explain(site, 2, "S1").picture.pixels == expected).all()


def test_the_first_schema_and_model_open_and_predict_the_same(settings, site):
    restore(settings, "schema-0001")
    expected = json.loads(relocated(RELEASED / "schema-0001" / "predictions.json"))
    assert_holds(predictions(site, 2), expected)
    assert "95% interval" in report_page(gather_study(site, 2))
    summaries = runs.list_runs(site).items
    assert [(run.kind, run.state) for run in summaries] == [("predict", "done"), ("train", "done")]
    assert summaries[0].intervals["scan"]["accuracy"] == pytest.approx((0.4385, 1), abs=1e-4)

    run = finish(site, submit.predict(site, Predict(RELEASED / "schema-0001" / "scans", "kept")))
    storage.free_files(site)
    shared = [{key: row[key] for key in row if key not in ("run", "scan")} for row in expected]
    assert_holds(predictions(site, run), shared, TOLERANCE)
