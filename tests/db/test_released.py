"""What release 0.1.0's first schema stored, from phantoms, must keep opening and predicting."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

RELEASED = Path(__file__).with_name("released") / "schema-0001"


def test_the_first_schema_and_model_open_and_predict_the_same(site):
    shutil.copytree(RELEASED / "models", site.home / "store" / "models")
    with closing(sqlite3.connect(site.home / "foveal.db")) as connection:
        connection.executescript((RELEASED / "foveal.sql").read_text())
    expected = json.loads((RELEASED / "predictions.json").read_text())
    stored = site.json("predictions", 2, "--level", "scan")
    assert [{key: row[key] for key in expected[0]} for row in stored] == expected
    assert len(site.sql("SELECT * FROM scan_predictions")) == len(expected)
    site.run("report", 2)
    assert "95% interval" in (site.folder / "foveal-run-2.html").read_text()
    assert [(run["kind"], run["state"]) for run in site.json("runs")] == [
        ("predict", "done"),
        ("train", "done"),
    ]

    run = site.json("predict", RELEASED / "scans", "--model", "kept")["run"]
    site.run("gc")
    for now, then in zip(site.predictions(run), expected, strict=True):
        shared = {key: value for key, value in then.items() if key not in ("run", "scan")}
        assert {key: now[key] for key in shared} == pytest.approx(shared, abs=2e-3)
