"""What a table or a tree says of single scans reaches training, predictions and SQL."""

import pytest
from sqlalchemy import select

from db.summaries import summary
from db.tables import Run, Scan
from foveal.errors import InputError
from foveal.oct.phantoms import phantom
from orchestrator.service import submit
from orchestrator.service.requests import Predict
from tests.db.inline import finish, predictions
from tests.exports import saved, texture, write

SLICES = {f"mon/a/{at}.png": saved(phantom("healthy", at)) for at in range(2)}


def summed_up(site, run):
    with site.database.read() as connection:
        return summary(
            connection, connection.execute(select(Run.__table__).where(Run.id == run)).one()
        )


def test_slices_are_scored_by_their_own_labels(site, tmp_path):
    text = "Bild,dx,volume,site\nmon/a/0.png,healthy,v,Oslo\nmon/a/1.png,DME,v,"
    data = write(tmp_path / "data", SLICES | {"m.csv": text}) / "m.csv"
    request = Predict(data, maps=["healthy=NORMAL"], columns=["path=Bild"])
    run = finish(site, submit.predict(site, request))
    assert [row["truth"] for row in predictions(site, run)] == ["NORMAL", "DME"]
    assert [row["truth"] for row in predictions(site, run, "volume")] == ["DME"]
    with site.database.read() as connection:
        assert list(connection.scalars(select(Scan.attributes).order_by(Scan.id))) == [
            {"site": "Oslo"},
            None,
        ]


def test_an_inbox_is_unlabelled_and_all_that_is_left_out_is_counted(site, tmp_path):
    others = {"mon/a/fundus.png": saved(90 + texture(0) // 3), "b.avi": "RIFF", "notes.txt": "x"}
    run = finish(site, submit.predict(site, Predict(write(tmp_path / "data", SLICES | others))))
    found = summed_up(site, run)
    assert (found.volumes, found.scans.done, found.skipped_files) == (1, 2, 2)
    assert "fundus" in found.failures[0].cause
    assert {"skipped", "folders_are_no_classes"} <= {f["kind"] for f in found.findings}


@pytest.mark.parametrize(
    ("maps", "message"),
    [(["a=AMD", "A=DME"], "already mapped to AMD"), (["a=AMD", "b=AMD"], "no such label, only a")],
)
def test_a_map_that_cannot_be_meant_is_refused(site, tmp_path, maps, message):
    with pytest.raises(InputError, match=message):
        submit.predict(site, Predict(write(tmp_path / "data", SLICES) / "mon", maps=maps))
