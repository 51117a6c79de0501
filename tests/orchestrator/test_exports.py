"""Vendors' files through the real command."""

from contextlib import closing

import numpy as np
from sqlalchemy import select, update

from db.database import Database
from db.models import Scan, StoredModel
from db.overlap import training_findings
from db.settings import Settings
from foveal.io.catalogue import read_catalogue
from foveal.oct.phantoms import phantom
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
    training["healthy/c.png"] = saved(phantom("healthy", 7))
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
    test["d.jpg"] = saved(phantom("healthy", 7), "JPEG")
    catalogue = read_catalogue(write(site.folder / "test", test))
    monkeypatch.setenv("FOVEAL_HOME", str(site.home))
    with closing(Database(Settings.from_environment())) as database, database.write() as connection:
        model = connection.scalar(select(StoredModel.id))
        patients, images = training_findings(connection, model, catalogue)
        assert patients["examples"] == ["a.vol"]
        assert images["message"].startswith("2 of 6 test scans")
        connection.execute(update(Scan).values(fingerprint=None))  # as the first release left it
        assert training_findings(connection, model, catalogue)[1] == images
        [unknown] = training_findings(connection, model + 1, catalogue)
        assert unknown["kind"] == "training_data_unknown"
