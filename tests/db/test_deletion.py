import os

import pytest
from sqlalchemy import func, select, text

from db import deletion, ledger, queries, results
from db.comparisons import comparison
from db.database import Database
from db.garbage import collect_garbage
from db.models import Base
from db.predictions import PredictionFilter, predictions
from db.settings import Settings
from db.states import Level
from foveal.errors import InputError
from foveal.evaluation.protocols import Protocol
from foveal.io.catalogue import read_catalogue
from foveal.recipes.variants import variants
from orchestrator.intake import holding_inputs
from orchestrator.submit import Submitter
from tasks import artifacts
from tasks.stages import Stages

[RECIPE] = variants(["oct"], ["atoms=32", "samples=500"])


def finish(database, store, runs, before_recording=lambda: None):
    """Do a run's work in this process."""
    [run], stages = runs, Stages(database, store)
    while True:
        with database.write() as connection:
            ready = ledger.pending(connection, run, ledger.open_stages(connection, run), 1)
            if not ledger.mark_sent(connection, ready):
                return results.finish_run(connection, run, results.measure(connection, run))
            work = ledger.claim(connection, ready[0].id, 60)
        outcome = getattr(stages, work.stage)(work)
        before_recording()
        with database.write() as connection:
            ledger.complete(connection, work.id, artifact=outcome.artifact)
            if outcome.record:
                outcome.record(connection)


@pytest.fixture
def submit(database, store):
    return Submitter(database, store)


def rows(database, run, **filters):
    with database.read() as connection:
        wanted = PredictionFilter(Level.SCAN, run, **filters)
        return [row[1:] for row in predictions(connection, wanted)[1]]


def files(tmp_path):
    return sorted(
        p.relative_to(tmp_path).parts[1] for p in tmp_path.glob("store/**/*") if p.is_file()
    )


def test_deleting_keeps_what_is_still_needed_and_at_last_leaves_nothing(
    database, store, submit, phantoms, tmp_path
):
    catalogue = read_catalogue(phantoms)
    finish(database, store, submit.train(catalogue, RECIPE, "m", 0))
    finish(database, store, submit.predict(catalogue, "m"))
    before = rows(database, 2)
    assert len(rows(database, 2, patient="phantom-01", truth="CYSTS")) == 2
    assert collect_garbage(database, store).files == 0
    assert files(tmp_path).count("inputs") == 24

    unfinished = submit.predict(catalogue, "m")
    with database.write() as connection:
        with pytest.raises(InputError, match="cancel 3"):
            deletion.delete_run(connection, *unfinished)
        with pytest.raises(InputError, match="run 3 still needs"):
            deletion.delete_model(connection, "m")
        with pytest.raises(InputError, match=r"has runs \(1, 2, 3\)"):
            deletion.delete_dataset(connection, 1, with_runs=False)
        deletion.delete_run(connection, 1)
    collect_garbage(database, store)
    finish(database, store, unfinished)
    with database.write() as connection:
        deletion.delete_model(connection, "m")
    assert rows(database, 2) == rows(database, 3) == before

    with database.write() as connection:
        assert [dataset["runs"] for dataset in queries.datasets(connection)] == [[2, 3]]
        deletion.delete_dataset(connection, 1, with_runs=True)
        tables = Base.metadata.tables.values()
        used = {t.name for t in tables if connection.scalar(select(func.count()).select_from(t))}
    assert used == {"site", "services"}
    (tmp_path / "store" / "cache" / "notes.txt").write_text("not Foveal's")
    collect_garbage(database, store)
    assert files(tmp_path) == ["cache", "owners"]


def test_gc_at_the_worst_moments_and_features_on_disk_change_nothing(
    database, store, submit, phantoms, monkeypatch
):
    catalogue = read_catalogue(phantoms)
    with monkeypatch.context() as patch:
        patch.setattr(artifacts, "_MAX_BYTES_IN_MEMORY", 0)
        run = submit.train(catalogue, RECIPE, "a", 0)
        finish(database, store, run, lambda: collect_garbage(database, store))
    finish(database, store, submit.predict(catalogue, "a"))
    finish(database, store, submit.train(catalogue, RECIPE, "b", 0))
    finish(database, store, submit.predict(catalogue, "b"))
    assert rows(database, 2) == rows(database, 4) != []


def test_gc_spares_files_that_are_being_submitted_or_written(database, store, tmp_path):
    with holding_inputs(database, store):
        store.put(f"inputs/aa/{'a' * 64}", b"image")
        assert collect_garbage(database, store) == (0, 0, True)
    fresh, abandoned = (tmp_path / f"store/inputs/aa/{'a' * 64}.{c * 32}.partial" for c in "bc")
    fresh.touch()
    abandoned.touch()
    os.utime(abandoned, (0, 0))
    assert collect_garbage(database, store).files == 2
    assert fresh.exists()


def test_gc_refuses_a_store_that_another_database_uses(database, store, submit, phantoms, tmp_path):
    submit.train(read_catalogue(phantoms), RECIPE, "m", 0)
    other = Database(
        Settings(tmp_path, f"sqlite:///{tmp_path}/other.db", "", None, None)
    ).migrated()
    with pytest.raises(InputError, match="another database"):
        collect_garbage(other, store)
    other.close()


def test_of_two_runs_that_train_one_name_the_second_fails(database, store, submit, phantoms):
    for run in [submit.train(read_catalogue(phantoms), RECIPE, "m", seed) for seed in (0, 1)]:
        finish(database, store, run)
    with database.read() as connection:
        assert [model["run"] for model in queries.named_models(connection)] == [1]
        assert "meanwhile stored a model called 'm'" in queries.summary(connection, 2)["error"]


def test_the_views_and_costs_agree_with_the_tables(database, store, submit, phantoms):
    finish(database, store, submit.evaluate(read_catalogue(phantoms), [RECIPE], Protocol(folds=2)))
    with database.read() as connection:
        summary = comparison(connection, [1, 1])["runs"][1]
        assert summary["differences"]["scan"]["accuracy"] == {"value": 0, "low": 0, "high": 0}
        scores = connection.execute(text("SELECT * FROM class_scores")).mappings().all()
        scores = {(row["pseudonym"], row["class"]): row for row in scores}
        for level in Level:
            names, rows = predictions(connection, PredictionFilter(level))
            query = text(f"SELECT * FROM {level}_predictions")
            viewed = {row["pseudonym"]: row for row in connection.execute(query).mappings()}
            for row in (dict(zip(names, row, strict=True)) for row in rows):
                seen, score = viewed.pop(row["pseudonym"]), scores[row["pseudonym"], "cysts"]
                assert (
                    dict(row, dataset="phantoms", recipe=RECIPE.title, model=None).items()
                    >= seen.items()
                )
                assert (score["score"], score["probability"]) == (
                    row["score_cysts"],
                    row["probability_cysts"],
                )
            assert not viewed
        query = "SELECT value, low, high, split_by FROM run_metrics WHERE metric = 'auc'"
        expected = (
            summary["metrics"]["scan"]["auc"],
            *summary["intervals"]["scan"]["auc"],
            "patient",
        )
        assert connection.execute(text(f"{query} AND level = 'scan'")).one() == expected
