"""Vendors' files through the real command."""

import shutil

import numpy as np
import pytest
from sqlalchemy import select

from db import datasets
from db.tables import StoredModel
from foveal.oct.phantoms import phantom
from orchestrator.service.intake import Intake
from orchestrator.service.site import Site
from orchestrator.service.suitability import training_findings
from tests import exports
from tests.exports import NAME, saved, write
from tests.support import SMALL


def slices(label, seed):
    volume = np.stack([phantom(label, 100 * seed + at, (200, 240)) for at in range(2)])
    volume[:, 0, 0] = 0
    return volume


def test_inspect_shows_how_data_is_understood_and_stores_nothing(site):
    files = exports.xml_export(exports.b_scans(), "A\x1b[2J[red]/v/") | {"notes.doc": b""}
    write(site.folder / "data", files | {"B/cut.vol": exports.vol(exports.b_scans())[:-1]})
    summary = site.json("inspect", "data")
    assert (summary["volumes"], summary["scans"]) == (2, {"total": 4, "unreadable": 1})
    assert summary["classes"] == {"A\x1b[2J[red]": 3, "B": 1}
    assert [found["kind"] for found in summary["findings"]] == ["unreadable"]
    text = site.run("inspect", "data").stdout
    assert "\x1b" not in text
    assert all(part in text for part in ("A\\x1b[2J[red]", "notes.doc", "truncated", "80 by 64"))
    assert not site.home.exists()


def test_every_form_predicts_alike_and_no_name_is_stored(site, monkeypatch):
    known = exports.vol(slices("drusen", 1), f"{NAME}1")
    training = {"drusen/a.vol": known, "healthy/b.dcm": exports.dicom(slices("healthy", 2))}
    training["healthy/c.png"] = saved(phantom("healthy", 7, (496, 512)))
    site.run("train", write(site.folder / "old", training), "--model", "m", *SMALL)

    new = slices("drusen", 3)
    forms = exports.xml_export(new, "xml/") | {
        "a.vol": exports.vol(new, f"{NAME}1"),
        "b.e2e": exports.e2e([(5, "R", list(map(exports.e2e_image, new)))]),
        "c.fda": exports.fda(new),
        "d.dcm": exports.dicom(new, PatientID="other", PixelSpacing=[0.002, 0.01]),
        "e.tif": exports.pages(new, description=NAME),
        "f.nii": exports.nifti(new.T),
    }
    run = site.json("predict", write(site.folder / "new", forms), "--model", "m", "--unlabelled")
    rows = site.predictions(run["run"])
    assert len(rows) == 14
    assert len({row["score_drusen"] for row in rows}) == 2
    assert rows[0]["scan"].endswith("a.vol#1")
    assert rows[0]["patient"].startswith("id-")
    stored = [path.read_bytes() for path in site.home.rglob("*") if path.is_file()]
    assert not any(NAME.encode() in content for content in stored)

    test = {"a.vol": forms["a.vol"], "c.jpg": training["healthy/c.png"], "e.tif": forms["e.tif"]}
    test["d.jpg"] = saved(phantom("healthy", 7, (496, 512)), "JPEG")
    monkeypatch.setenv("FOVEAL_HOME", str(site.home))
    with Site() as opened, opened.database.read() as connection:
        model = connection.scalar(select(StoredModel.id))
        catalogue = Intake(opened).catalogue(write(site.folder / "test", test), ())
        training, none = (datasets.training_data(connection, id) for id in (model, model + 1))
    patients, images = training_findings(catalogue, training)
    assert patients["examples"] == ["a.vol"]
    assert images["message"].startswith("2 of 6 test scans")
    # As the first release left them.
    bare = training._replace(scans=[scan._replace(fingerprint=None) for scan in training.scans])
    assert training_findings(catalogue, bare)[1] == images
    [unknown] = training_findings(catalogue, none)
    assert unknown["kind"] == "training_data_unknown"


def test_explain_places_patches_in_the_files_own_pixels_after_the_files_are_gone(site):
    scan = phantom("drusen", 5, (248, 300))
    framed = np.pad(scan, ((40, 9), (70, 3)))
    files = {
        "plain.png": saved(scan),
        "framed.png": saved(framed),
        "v.vol": exports.vol(scan[None]),
    }
    files["viewer.png"] = saved(exports.viewer_export(scan, side=1, footer=50))
    lines = ["path,left,top,width,height", "framed.png,70,40,300,248"]
    lines += [f"{name},,,," for name in ("plain.png", "viewer.png", "v.vol")]
    site.run("predict", write(site.folder / "data", files | {"m.csv": "\n".join(lines)}) / "m.csv")
    shutil.rmtree(site.folder / "data")

    def places(name):
        shown = site.json("explain", 1, name)
        return np.array([(patch["row"], patch["column"]) for patch in shown["patches"]])

    plain = places("plain.png")
    np.testing.assert_allclose(places("framed.png"), plain + np.array([40, 70]))
    assert places("viewer.png").mean(axis=0) == pytest.approx(
        np.add(plain.mean(axis=0), [0, 248]), abs=2
    )
    viewed = "SELECT date, slice, depth_um, lateral_um, slice_um, pattern FROM scan_predictions"
    expected = ("2024-05-01", 1, 3.9, 10, 100, "raster")
    assert site.sql(f"{viewed} WHERE scan LIKE '%vol#1'") == [expected]
    assert tuple(site.predictions(1)[-1].values())[-6:] == expected
