import os

import pytest
from sqlalchemy import func, select, text

from db import deletion
from db.database import Database
from db.garbage import collect_garbage
from db.settings import Settings
from db.states import Level
from db.tables import Base
from foveal.errors import InputError
from orchestrator.service import models, runs, storage, submit
from orchestrator.service.intake import Intake
from orchestrator.service.requests import Evaluate, Predict, Train
from tasks import artifacts
from tests.db.inline import finish, predictions

RECIPE = ["oct"], ["atoms=32", "samples=500"]


def train(site, data, name, seed=0):
    return submit.train(site, Train(data, *RECIPE, seed=seed, model=name))


def rows(site, run, **filters):
    return [row | {"run": None} for row in predictions(site, run, **filters)]


def files(tmp_path):
    return sorted(
        p.relative_to(tmp_path).parts[1] for p in tmp_path.glob("store/**/*") if p.is_file()
    )


def test_deleting_keeps_what_is_still_needed_and_at_last_leaves_nothing(
    database, store, site, phantoms, tmp_path
):
    finish(site, train(site, phantoms, "m", 0))
    finish(site, submit.predict(site, Predict(phantoms, "m")))
    before = rows(site, 2)
    assert len(rows(site, 2, patient="phantom-01", truth="CYSTS")) == 2
    assert collect_garbage(database, store).files == 0
    assert files(tmp_path).count("inputs") == 24

    unfinished = submit.predict(site, Predict(phantoms, "m"))
    with database.write() as connection:
        with pytest.raises(InputError, match="cancel 3"):
            deletion.delete_run(connection, *unfinished.runs)
        with pytest.raises(InputError, match="run 3 still needs"):
            deletion.delete_model(connection, "m")
        with pytest.raises(InputError, match=r"has runs \(1, 2, 3\)"):
            deletion.delete_dataset(connection, 1, with_runs=False)
        deletion.delete_run(connection, 1)
    collect_garbage(database, store)
    finish(site, unfinished)
    with database.write() as connection:
        deletion.delete_model(connection, "m")
    assert rows(site, 2) == rows(site, 3) == before

    assert [dataset.runs for dataset in storage.list_datasets(site).items] == [[2, 3]]
    with database.write() as connection:
        deletion.delete_dataset(connection, 1, with_runs=True)
        tables = Base.metadata.tables.values()
        used = {t.name for t in tables if connection.scalar(select(func.count()).select_from(t))}
    assert used == {"site", "services", "stamps"}
    (tmp_path / "store" / "cache" / "notes.txt").write_text("not Foveal's")
    collect_garbage(database, store)
    assert files(tmp_path) == ["cache", "owners"]


def test_gc_at_the_worst_moments_and_features_on_disk_change_nothing(
    database, store, site, phantoms, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(artifacts, "_MAX_BYTES_IN_MEMORY", 0)
        run = train(site, phantoms, "a", 0)
        finish(site, run, lambda: collect_garbage(database, store))
    finish(site, submit.predict(site, Predict(phantoms, "a")))
    finish(site, train(site, phantoms, "b", 0))
    finish(site, submit.predict(site, Predict(phantoms, "b")))
    assert rows(site, 2) == rows(site, 4) != []


def test_gc_spares_files_that_are_being_submitted_or_written(site, database, store, tmp_path):
    with Intake(site) as intake:
        intake.hold()
        store.put(f"inputs/aa/{'a' * 64}", b"image")
        assert collect_garbage(database, store) == (0, 0, True)
    fresh, abandoned = (tmp_path / f"store/inputs/aa/{'a' * 64}.{c * 32}.partial" for c in "bc")
    fresh.touch()
    abandoned.touch()
    os.utime(abandoned, (0, 0))
    assert collect_garbage(database, store).files == 2
    assert fresh.exists()


def test_gc_refuses_a_store_that_another_database_uses(database, store, site, phantoms, tmp_path):
    train(site, phantoms, "m", 0)
    other = Database(
        Settings(tmp_path, f"sqlite:///{tmp_path}/other.db", "", None, None)
    ).migrated()
    with pytest.raises(InputError, match="another database"):
        collect_garbage(other, store)
    other.close()


def test_of_two_runs_that_train_one_name_the_second_fails(database, store, site, phantoms):
    for run in [train(site, phantoms, "m", seed) for seed in (0, 1)]:
        finish(site, run)
    assert [model.run for model in models.list_models(site)] == [1, None]
    assert "meanwhile stored a model called 'm'" in runs.status(site, 2).summary.error


def test_the_views_and_costs_agree_with_the_tables(database, store, site, phantoms):
    finish(site, submit.evaluate(site, Evaluate(phantoms, *RECIPE, folds=2)))
    with database.read() as connection:
        summary = vars(runs.compare(site, [1, 1]).runs[1])
        assert summary["differences"]["scan"]["accuracy"] == {"value": 0, "low": 0, "high": 0}
        scores = connection.execute(text("SELECT * FROM class_scores")).mappings().all()
        scores = {(row["pseudonym"], row["class"]): row for row in scores}
        for level in Level:
            query = text(f"SELECT * FROM {level}_predictions")
            viewed = {row["pseudonym"]: row for row in connection.execute(query).mappings()}
            for row in predictions(site, None, level):
                seen, score = viewed.pop(row["pseudonym"]), scores[row["pseudonym"], "cysts"]
                assert (
                    dict(row, dataset="phantoms", recipe=summary["variant"], model=None).items()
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


def test_no_id_or_pseudonym_returns_after_a_dataset_is_deleted(site, phantoms):
    def ids():
        with site.database.read() as connection:
            tables = ("datasets", "patients", "volumes", "scans", "runs", "work_items")
            return {
                (t, id) for t in tables for id in connection.scalars(text(f"SELECT id FROM {t}"))
            }

    runs.cancel(site, *train(site, phantoms, "m").runs)
    first = ids()
    storage.delete_dataset(site, 1, with_runs=True)
    train(site, phantoms, "m")
    assert len(ids()) == len(first) > 48
    assert not ids() & first
