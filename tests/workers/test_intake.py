"""Large data is read by workers, or on all cores, with the result of reading it in one process."""

import json
import os
import re
import shutil

import psutil
import pytest

from db.store import Store, input_key
from foveal.datasets.catalogue import read_catalogue
from foveal.datasets.contents import Wanted
from foveal.io.files import File
from orchestrator.service import spreading
from tasks.reading import read_batch, reply_of, request_for
from tests import exports
from tests.exports import NAME, b_scans, write, write_stacks
from tests.servers import S3, PgBouncer, Redis
from tests.support import fetch, flower_login, wait_until

AS_ON_MACOS = """
from billiard import context
context._default_context._default_context = context._concrete_contexts["spawn"]
"""


def in_this_process(batches, store):
    return ((batch, read_batch(request_for(batch), "", store)) for batch in batches)


@pytest.mark.parametrize("data", ["data", "data.zip", "data/m.csv"])
def test_every_way_of_reading_gives_the_same_catalogue(tmp_path, monkeypatch, data):
    monkeypatch.setattr(spreading, "_WORTH_SPREADING", 0)
    monkeypatch.setattr(spreading, "_BATCH_SECONDS", 0.001)
    volume = b_scans()
    files = exports.xml_export(volume, "x/") | exports.metaimage(volume, "e.mhd")
    files |= {"a.vol": exports.vol(volume), "b.dcm": exports.dicom(volume[:1]), "c.png": "cut"}
    files["m.csv"] = "path,left,top,width,height\na.vol#2,1,2,40,50\nx/E1R.xml,,,,\nlost.png,,,,"
    write(
        tmp_path, {"data.zip": exports.zipped(files)} | {f"data/{k}": v for k, v in files.items()}
    )
    store, expected = Store(str(tmp_path / "store")), read_catalogue(tmp_path / data, False)
    helpers = [spreading.Spreader(on_workers=lambda batches: in_this_process(batches, store))]
    if data == "data.zip":
        monkeypatch.setattr("joblib.cpu_count", lambda: 2)
        helpers.append(spreading.Spreader())
    for helper in helpers:
        assert read_catalogue(tmp_path / data, False, helper=helper) == expected
        assert helper.stored.keys() >= {scan.digest for scan in expected.scans} - {None}
    assert all(store.get(input_key(s.digest)) == s.copy for s in expected.scans if s.digest)


def test_another_file_at_the_same_path_is_not_read(tmp_path):
    file = File(write(tmp_path, {"v.npy": exports.npy(b_scans())}) / "v.npy", "v.npy")
    request, before = request_for({0: (Wanted(file), file.version())}), file.path.stat()
    assert reply_of(read_batch(request, "", None), [file]).contents[0].series
    file.path.write_bytes(exports.npy(b_scans(seed=1)))
    os.utime(file.path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert reply_of(read_batch(request, "", None), [file]).contents == [None]


def test_spawned_workers_behind_pgbouncer_read_data_on_s3(site, postgres):
    def tasks(name):
        listed = json.loads(fetch(f"{url}/api/tasks", *login)[1]).values()
        return [task for task in listed if task["name"] == name]

    data = write_stacks(site.folder / "data")
    site.run("predict", data, "--unlabelled")
    expected = [row["score_AMD"] for row in site.predictions(1)]
    write(
        site.folder,
        {"spawn/sitecustomize.py": AS_ON_MACOS},
    )
    with PgBouncer(postgres) as bouncer, Redis() as redis, S3() as s3:
        s3.files.put(str(data), "scans/inbox", recursive=True)
        shutil.rmtree(data)
        site.use(bouncer, redis, **s3.environment)
        url, *login = flower_login(site.start("flower", "--port", 0).stdout)
        worker = site.start("worker", PYTHONPATH=str(site.folder / "spawn"))
        site.run("runs")
        wait_until(lambda: site.sql("SELECT 1 FROM services WHERE part = 'worker'"))
        site.run("predict", "s3://scans/inbox", "--unlabelled")
        rows = site.predictions(1)
        assert [row["score_AMD"] for row in rows] == expected
        assert rows[0]["scan"] == "s3://scans/inbox/cysts/0.dcm#1"
        assert re.fullmatch("id-[0-9a-f]{16}|cysts", rows[0]["patient"])
        wait_until(lambda: {task["result"] for task in tasks("foveal.read")} == {"'done'"})
        assert site.sql("SELECT count(*) FROM readings") == [(0,)]
        assert not any(NAME.encode() in s3.files.cat(key) for key in s3.files.find("scans/foveal"))
        [child] = (
            p for p in psutil.Process(worker.pid).children() if "spawn_main" in str(p.cmdline())
        )
        assert sum(c.raddr.port == bouncer.port for c in child.net_connections() if c.raddr) == 1
        assert "cannot be read" in site.refusal(
            "inspect", "s3://scans/inbox", AWS_SECRET_ACCESS_KEY="wrong"
        )
        site.stop_all()


def test_a_metaimage_header_that_names_itself_has_a_version(tmp_path):
    write(tmp_path, {"v.mhd": (header := "NDims = 3\nElementDataFile = v.mhd\n")})
    assert File(tmp_path / "v.mhd", "v.mhd").version().size == 2 * len(header)
