"""Nothing is lost or leaked at the edges of deleting, and no mishap ends in a traceback."""

import sqlite3
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from types import SimpleNamespace

import psycopg
import pytest
from sqlalchemy import event, insert, select, update

from db import runs as stored_runs
from db.database import Database
from db.settings import Settings
from db.store import Store
from db.tables import Run
from foveal.errors import DatabaseFull, FovealError, InputError, Unreachable
from foveal.oct.phantoms import phantom
from orchestrator.driver import drive
from orchestrator.service import intake, models, runs, storage, submit
from orchestrator.service.requests import Predict, Train
from orchestrator.service.site import Site
from tests.db.inline import finish, predictions
from tests.exports import saved, write

RECIPE = ["oct"], ["atoms=32", "samples=500"]


@pytest.fixture
def two_scans(tmp_path):
    return write(tmp_path / "two", {f"{at}.png": saved(phantom("healthy", at)) for at in (1, 2)})


def import_model(site, folder, name="m"):
    write(folder, {"m.npz": models.export_model(site, "macula")})
    models.import_model(site, folder / "m.npz", name)


def on(site, file):
    return Site(replace(site.settings, database_url=f"sqlite:///{file}"))


def test_gc_spares_the_model_of_a_database_that_only_imported_it(local, tmp_path):
    import_model(local, tmp_path)
    with on(local, tmp_path / "other.db") as other, pytest.raises(InputError, match="another data"):
        storage.free_files(other)


def test_gc_against_a_backup_is_refused_until_it_takes_over(local, tmp_path, two_scans):
    finish(local, submit.predict(local, Predict(two_scans)))
    with closing(sqlite3.connect(tmp_path / "foveal.db")) as connection:
        connection.execute("VACUUM INTO ?", [str(tmp_path / "backup.db")])
    import_model(local, tmp_path)
    assert storage.free_files(local).files == 0
    with on(local, tmp_path / "backup.db") as backup:
        for _ in range(2):
            with pytest.raises(InputError, match="backup"):
                storage.free_files(backup)
            submit.predict(backup, Predict(two_scans))
        storage.free_files(backup, take_over=True)
        assert storage.free_files(backup).files == 0


def test_no_path_or_id_outlives_its_dataset(local, tmp_path, phantoms):
    finish(local, submit.train(local, Train(phantoms, *RECIPE, model="m")))
    copy = write(tmp_path / "new", {"a.png": next(phantoms.rglob("*.png")).read_bytes()})
    run = finish(local, submit.predict(local, Predict(copy, "m")))
    assert "training_shares_images" in str(runs.status(local, run).summary.findings)
    storage.delete_dataset(local, 1, with_runs=True)
    assert not any(b"phantom" in file.read_bytes() for file in tmp_path.glob("foveal.db*"))


def test_deleting_many_runs_takes_as_few_statements_as_one(local, two_scans):
    first = finish(local, submit.predict(local, Predict(two_scans)))
    with local.database.write() as connection:
        row = connection.execute(select(Run.__table__)).mappings().one()
        connection.execute(insert(Run), [{**row, "id": first + at} for at in range(1, 200)])
        statements = []
        event.listen(connection.engine, "before_cursor_execute", lambda *_: statements.append(1))
    storage.delete_dataset(local, 1, with_runs=True)
    assert 5 < len(statements) < 25
    assert runs.list_runs(local).total == 0


@pytest.mark.parametrize(
    ("parent", "folders", "files"),
    [(0o755, 0o700, 0o600), (0o1777, 0o700, 0o600), (0o2770, 0o2770, 0o660), (0o775, 0o770, 0o660)],
)
def test_a_store_is_private_unless_its_folder_is_shared(tmp_path, parent, folders, files):
    tmp_path.chmod(parent)
    Store(str(tmp_path / "store")).put("inputs/aa/b", b"scan")
    found = {(path.is_dir(), stat.S_IMODE(path.stat().st_mode)) for path in tmp_path.rglob("*")}
    assert found == {(True, folders), (False, files)}


def test_a_model_that_is_deleted_during_a_submission(site, tmp_path, two_scans, monkeypatch):
    import_model(site, tmp_path)
    monkeypatch.setattr(intake.Intake, "copy", lambda *_: storage.delete_model(site, "m"))
    with pytest.raises(InputError, match="model was deleted"):
        submit.predict(site, Predict(two_scans, "m"))
    assert runs.list_runs(site).total == 0


def test_a_scan_that_exhausts_memory_fails_alone(local, two_scans, monkeypatch):
    def read(path):
        if path.parent.parent.name == "inputs" and not failed:
            failed.append(path)
            raise MemoryError
        return original(path)

    submission, failed = submit.predict(local, Predict(two_scans)), []
    original = type(two_scans).read_bytes
    monkeypatch.setattr(type(two_scans), "read_bytes", read)
    summary = runs.status(local, finish(local, submission)).summary
    assert (summary.state, summary.scans.done) == ("done", 1)
    assert "memory" in summary.failures[0].cause


@pytest.mark.parametrize("error", [InputError("there is no run 1"), DatabaseFull(), KeyError()])
def test_an_error_in_one_run_does_not_end_the_orchestrator(local, two_scans, monkeypatch, error):
    def supervise():
        if 2 in sent:
            raise KeyboardInterrupt

    def find_run(connection, run):
        if errors:
            raise errors.pop()
        return original(connection, run)

    for _ in range(2):
        submit.predict(local, Predict(two_scans))
    sent, errors, original = [], [error], stored_runs.find_run
    monkeypatch.setattr(stored_runs, "find_run", find_run)
    monkeypatch.setattr(drive, "_OUTAGE_PAUSE", 0)
    sender = SimpleNamespace(send=lambda *_, run, **__: sent.append(run))
    with pytest.raises(KeyboardInterrupt):
        drive.serve(local.database, sender, 15, supervise)
    assert not errors


@pytest.mark.parametrize(
    ("status", "code", "lasts"),
    [
        (400, "ExpiredToken", True),
        (400, "InvalidRequest", True),
        (403, "QuotaExceeded", True),
        (507, "XMinioStorageFull", True),
        (400, "RequestTimeout", False),
        (503, "SlowDown", False),
        (500, "InternalError", False),
    ],
)
def test_only_an_s3_error_that_may_pass_is_waited_out(status, code, lasts):
    translate = pytest.importorskip("s3fs.errors").translate_boto_error
    from botocore.exceptions import ClientError

    reply = {"Error": {"Code": code}, "ResponseMetadata": {"HTTPStatusCode": status}}
    with pytest.raises(FovealError) as raised, Store("s3://bucket")._explained():
        raise translate(ClientError(reply, "PutObject"))
    assert isinstance(raised.value, Unreachable) != lasts


def test_a_role_that_may_not_create_tables_is_told_what_to_ask_for(postgres, tmp_path):
    url = postgres.new_database()
    with psycopg.connect(url) as connection:
        connection.execute(f"CREATE ROLE reader LOGIN PASSWORD '{postgres.password}'")
        connection.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    database = Database(Settings(tmp_path, url.replace("foveal:", "reader:"), "", None, None))
    with closing(database), pytest.raises(InputError, match="GRANT CREATE ON SCHEMA public"):
        database.migrated()


def test_an_sql_ascii_database_keeps_accents(postgres, tmp_path):
    url = postgres.new_database(options="ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")
    data = write(tmp_path / "data", {"Zo\xeb/1.png": saved(phantom("healthy", 0))})
    with Site(Settings(tmp_path, url, str(tmp_path / "store"), None, None)) as site:
        [row] = predictions(site, finish(site, submit.predict(site, Predict(data))))
    assert row["volume"] == "Zo\xeb"


def test_a_finding_of_an_earlier_release_loses_a_deleted_path(site, two_scans, tmp_path):
    other = write(tmp_path / "other", {"1.png": saved(phantom("cysts", 0))})
    for data in (two_scans, other):
        finish(site, submit.predict(site, Predict(data)))
    examples = [f"new.png = {data}/1.png" for data in (two_scans, other)]
    findings = [{"kind": "training_shares_images", "message": "", "examples": examples}]
    with site.database.write() as connection:
        connection.execute(update(Run).values(findings=findings, versions={"foveal": "0.2.0"}))
    storage.delete_dataset(site, 1, with_runs=True)
    assert runs.status(site, 2).summary.findings[-1]["examples"] == ["new.png", examples[1]]


def test_two_imports_at_once_do_not_both_get_the_name(site, tmp_path, monkeypatch):
    file = write(tmp_path, {"m.npz": models.export_model(site, "macula")}) / "m.npz"
    both_checked, check = threading.Barrier(2), models.require_free_name

    def check_and_linger(*arguments):
        check(*arguments)
        with suppress(threading.BrokenBarrierError):
            both_checked.wait(1)

    monkeypatch.setattr(models, "require_free_name", check_and_linger)
    with Site(site.settings) as other, ThreadPoolExecutor(2) as pool:
        imports = [pool.submit(models.import_model, at, file, "m") for at in (site, other)]
    [refusal] = filter(None, (done.exception() for done in imports))
    assert "already called 'm'" in str(refusal)
