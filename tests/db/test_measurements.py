"""Measuring in whole runs, on both databases."""

import numpy as np
import pytest
from sqlalchemy import text

from foveal.errors import InputError
from orchestrator.service import storage, submit
from orchestrator.service.predictions import PredictionFilter, list_measurements
from orchestrator.service.requests import Predict, Train
from tests import exports, eyes
from tests.db.inline import finish, predictions

QUICK = ["atoms=16", "samples=1500"]


def measurements(site, run=None, level="volume", **filters):
    page = list_measurements(site, PredictionFilter(level, run, **filters))
    rows = [dict(zip(page.columns, row, strict=True)) for row in page.rows]
    assert len(rows) == page.total
    return rows


def test_an_eyes_visits_come_by_date_with_their_changes(site, tmp_path):
    visits = {
        "c": ("p1", "right", "2024-09-01", 60),
        "a": ("p1", "OD", "2024-01-01", 0),
        "x": ("p1", "OS", "2024-03-01", 20),
        "b": ("p1", "R", "2024-05-01", 100),
        "y": ("p2", "OD", "2024-06-01", 20),
    }
    lines = ["path,patient,eye,date,depth_um,width_mm"]
    for name, (*about, swelling) in visits.items():
        scan = eyes.Eye(swelling).b_scan(eyes.star(1)[0])
        exports.write(tmp_path, {f"{name}.png": exports.saved(scan)})
        lines.append(",".join([f"{name}.png", *about, "3.872", "6"]))
    (manifest := tmp_path / "visits.csv").write_text("\n".join(lines))
    run = finish(site, submit.predict(site, Predict(manifest)))

    rows = {row["volume"][0]: row for row in measurements(site)}
    assert "".join(rows) == "abcxy"
    central = {name: row["thickness_C0_um"] for name, row in rows.items()}
    assert central["b"] - central["a"] == pytest.approx(92, abs=6)
    changes = {
        name: (row["thickness_C0_um_since_last"], row["thickness_C0_um_since_first"])
        for name, row in rows.items()
    }
    assert changes["c"] == pytest.approx((central["c"] - central["b"], central["c"] - central["a"]))
    assert changes["a"] == changes["x"] == changes["y"] == (None, None)
    assert measurements(site, pseudonym=rows["c"]["pseudonym"]) == [rows["c"]]
    assert [row["date"] for row in measurements(site, run, "scan", patient="p2")] == ["2024-06-01"]
    marked = [row for row in rows.values() if row["review"]]
    assert measurements(site, run, review=True) == marked
    with site.database.read() as connection:
        query = "SELECT thickness_C0_um FROM volume_measurements WHERE patient = 'p2'"
        assert connection.scalar(text(query)) == central["y"]

    storage.delete_dataset(site, 1, with_runs=True)
    with pytest.raises(InputError, match="no measurements yet"):
        measurements(site)


def test_measuring_is_a_choice_and_changes_no_prediction(local, phantoms):
    finish(local, submit.train(local, Train(phantoms, ["oct"], QUICK, model="plain")))
    plain, measured = (
        finish(local, submit.predict(local, Predict(phantoms, "plain", measure=choice)))
        for choice in (None, True)
    )
    before, after = ([row | {"run": 0} for row in predictions(local, r)] for r in (plain, measured))
    assert before == after
    with pytest.raises(InputError, match=f"run {plain} did not measure"):
        measurements(local, plain)
    rows = measurements(local, measured, "scan", truth="cysts")
    assert len(rows) == 8
    assert all(row["irf_px"] > 200 and row["thickness_mean_um"] is None for row in rows)


def test_a_volume_gives_the_same_in_every_format_order_and_eye(local, tmp_path):
    eye, ends = eyes.Eye(wet=True), eyes.raster()
    right, left = (
        np.array([each.b_scan(pair) for pair in ends])
        for each in (eye, eyes.Eye(0, True, mirrored=True))
    )
    forms = {
        "vol": eyes.as_vol(right, ends, "OD"),
        "vol of the left eye": eyes.as_vol(left, ends, "OS"),
        "xml": eyes.as_xml(right, ends, "OD"),
        "xml reversed": eyes.as_xml(right[::-1], ends[::-1], "OD"),
        "dicom reversed": eyes.as_dicom(right[::-1], ends[::-1], "OD"),
        "dicom in the patient's axes": eyes.as_dicom(right, ends, "OD", in_patient=True),
    }
    for name, files in forms.items():
        exports.write(tmp_path / "data" / name, files)
    run = finish(local, submit.predict(local, Predict(tmp_path / "data", labelled=False)))
    rows, zones = measurements(local, run), eye.zones()
    assert len(rows) == len(forms)
    for row in rows:
        ours = {name: row[name] for name in zones}
        assert ours == pytest.approx(zones, rel=0.02), row["volume"]
        assert ours == pytest.approx({name: rows[0][name] for name in zones}, abs=1.5)
        assert {n: row[n] for n in eye.lesion_volumes} == pytest.approx(
            eye.lesion_volumes, rel=0.15
        )
