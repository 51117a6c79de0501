"""`foveal watch`, with real workers."""

import shutil

import numpy as np

from foveal.oct.phantoms import phantom
from tests import exports


def volume(first):
    return np.array([phantom("healthy", first + at) for at in range(3)])


def test_only_what_is_new_and_whole_is_classified_and_pseudonyms_last(site):
    inbox = site.folder / "inbox"
    slices = {f"slices/{at}.png": exports.saved(scan) for at, scan in enumerate(volume(9))}
    exports.write(inbox, {"monday/a.vol": exports.vol(volume(0))} | dict([*slices.items()][:2]))
    assert site.run("watch", inbox, "--once", "--settle", 0).stdout == "Run 1: 2 volumes: done\n"
    assert site.run("watch", inbox, "--once", "--settle", 0).stdout == ""
    before = site.sql("SELECT scan, pseudonym FROM scan_predictions")

    whole = exports.vol(volume(3))
    exports.write(inbox, {"tuesday/b.vol": whole[: len(whole) // 2]})
    watcher = site.start("watch", inbox, "--settle", 1)
    shutil.copy(inbox / "monday/a.vol", inbox / "copy.vol")
    exports.write(inbox, {"slices/2.png": slices["slices/2.png"]})
    assert watcher.stdout.readline() == "Run 2: 1 volume: done\n"
    exports.write(inbox, {"tuesday/b.vol": whole})
    assert watcher.stdout.readline() == "Run 3: 1 volume: done\n"
    site.stop_all()

    assert set(before) < set(site.sql("SELECT scan, pseudonym FROM scan_predictions"))
    rows = site.sql(
        "SELECT run_id, volume_id, patient_id FROM predictions JOIN volumes "
        "ON volumes.id = volume_id WHERE level = 'volume' ORDER BY 1, 2"
    )
    assert rows == [(1, 1, 1), (1, 2, 2), (2, 2, 2), (3, 3, 1)]

    packed = exports.zipped({"c.vol": exports.vol(volume(6))})
    exports.write(inbox, {"good.zip": packed, "bad.zip": packed[:99], "junk/x.png": b"no image"})
    done = site.run("watch", inbox, "--once", "--settle", 0)
    assert "bad.zip is damaged" in done.stderr
    assert sum(run["scans"]["failed"] for run in site.json("runs")) == 1
    assert site.sql("SELECT count(*) FROM volume_predictions WHERE volume LIKE 'good.zip%'") == [
        (1,)
    ]
    assert site.run("watch", inbox, "--once", "--settle", 0).stdout == ""
    site.run("delete", "dataset", 1, "--with-runs")
