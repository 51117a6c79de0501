import csv
import io
import shutil
import signal
import stat

import numpy as np
import psutil
import pytest
from PIL import Image

from foveal.digest import digest_bytes
from foveal.io.images import read_scan
from foveal.oct.estimators import make_classifier
from foveal.oct.phantoms import CLASSES, phantom
from foveal.recipes import RECIPES
from tests.support import SLOW, SMALL, Site, wait_until

TWO_FOLDS = ("--folds", 2, *SMALL)


def test_demo_is_an_ordinary_stored_run_even_beside_a_users_modules(site):
    for name in ("db", "tasks", "workers", "celeryconfig", "flowerconfig"):
        (site.folder / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    site.environment |= {"PYTHONPATH": ".", "CELERY_BROKER_URL": "redis+socket:///nonexistent"}
    shown = site.run("demo")
    assert "phantoms" in shown.stdout
    assert "truth \\ predicted" in shown.stdout
    assert "describe: 120/120" in shown.stderr
    [run] = site.json("runs")
    assert (run["state"], run["patients"], run["volumes"]) == ("done", 30, 30)
    assert run["scans"] == {"total": 120, "done": 120, "failed": 0}
    assert run["metrics"]["volume"]["accuracy"] > 0.9
    assert stat.S_IMODE(site.home.stat().st_mode) == 0o700
    assert site.processes() == []


def test_predictions_are_the_same_on_one_worker_or_two_and_on_either_broker(tmp_path, phantoms):
    results = []
    for workers, find_redis in ((1, True), (2, True), (2, False)):
        (folder := tmp_path / str(len(results))).mkdir()
        with Site(folder, find_redis) as site:
            site.run("evaluate", phantoms, *TWO_FOLDS, "--workers", workers)
            results.append(site.predictions(1) + site.predictions(1, "volume"))
    assert len(results[0]) == 24 + 12
    assert results[0] == results[1] == results[2]


def test_no_test_patient_reaches_a_folds_dictionary_or_svm(site, own_phantoms):
    """Replacing a fold's test images must leave its model the same to the byte, and only its."""
    site.run("evaluate", own_phantoms, "--folds", 3, *SMALL)
    rows = site.predictions(1)
    assert len({(row["patient"], row["fold"]) for row in rows}) == 12
    for seed, row in enumerate(rows, start=1000):
        if row["fold"] == 1:
            Image.fromarray(phantom(CLASSES[seed % 3], seed)).save(row["scan"])
    shutil.rmtree(site.home / "store" / "cache")
    site.run("evaluate", own_phantoms, "--folds", 3, *SMALL)
    query = "SELECT artifact FROM folds JOIN models ON models.id = model_id ORDER BY folds.id"
    models = [(site.home / "store" / key).read_bytes() for [key] in site.sql(query)]
    assert [models[fold] == models[fold + 3] for fold in range(3)] == [True, False, False]


def test_shuffled_labels_give_chance_although_each_patients_slices_are_alike(site):
    rng = np.random.default_rng(0)
    rows = ["path,label,patient"]
    for patient, label in enumerate(rng.permutation(CLASSES * 30)):
        scan = phantom(CLASSES[patient % 3], patient, (128, 192))
        for copy in range(2):
            scan[0, 50] = copy
            Image.fromarray(scan).save(site.folder / f"{patient}-{copy}.png")
            rows.append(f"{patient}-{copy}.png,{label},{patient}")
    (site.folder / "shuffled.csv").write_text("\n".join(rows))
    run = site.json(
        "evaluate", "shuffled.csv", *SMALL, "--set", "C=100", "--set", "sizes=48", "--folds", 3
    )
    assert run["metrics"]["scan"]["accuracy"] == pytest.approx(1 / 3, abs=0.15)


def test_bad_scans_fail_alone_and_are_listed(site, own_phantoms):
    first, second = (own_phantoms / f"cysts/phantom-0{n}/macula" for n in (1, 2))
    (first / "01.png").write_bytes((first / "01.png").read_bytes()[:2000])
    Image.new("L", (300, 200)).save(second / "01.png")
    (second / "02.png").unlink()
    (second / "02.png").symlink_to("gone.png")
    run = site.json("evaluate", own_phantoms, *TWO_FOLDS)
    assert (run["state"], run["scans"]) == ("done", {"total": 24, "done": 21, "failed": 3})
    causes = {failure["scan"]: failure["cause"] for failure in run["failures"]}
    assert "truncated" in causes[str(first / "01.png")]
    assert "no retina found" in causes[str(second / "01.png")]
    assert "No such file" in causes[str(second / "02.png")]
    assert str(first / "01.png") in site.run("status", 1).stdout
    volumes = {row["patient"]: row["review"] for row in site.predictions(1, "volume")}
    assert volumes["phantom-01"] == "1 of 2 scans failed"
    assert "phantom-02" not in volumes


def test_a_second_run_reuses_artifacts_and_mends_damaged_ones(site, phantoms):
    site.run("evaluate", phantoms, *TWO_FOLDS)
    cache = sorted((site.home / "store" / "cache").glob("*/*"))
    written = [path.stat().st_mtime_ns for path in cache]
    site.run("evaluate", phantoms, *TWO_FOLDS, "--set", "C=1")
    assert sorted((site.home / "store" / "cache").glob("*/*")) == cache
    assert [path.stat().st_mtime_ns for path in cache] == written
    assert site.predictions(2) != site.predictions(1)
    for path in cache:
        path.write_bytes(path.read_bytes()[:100])
    site.run("evaluate", phantoms, *TWO_FOLDS)
    assert site.predictions(3) == site.predictions(1)


def test_cancel_ends_a_waiting_command_and_resume_finishes_the_run(site, phantoms):
    with site.without_workers() as broker:
        command = site.start("evaluate", phantoms, *TWO_FOLDS)
        wait_until(lambda: list(broker.glob("*.msg")))
        assert site.json("cancel", 1)["state"] == "cancelled"
        assert command.wait(30) == 1
    assert site.json("resume", 1)["scans"]["done"] == 24
    assert "already done" in site.refusal("cancel", 1)


def test_killing_the_workers_and_the_broker_does_not_change_the_result(tmp_path, site, phantoms):
    slowly = ("evaluate", phantoms, "--folds", 2, *SLOW, "--workers", 1)
    site.environment["FOVEAL_LEASE_SECONDS"] = "3"
    command = site.start(*slowly)
    site.wait_for_work("dictionary")
    for process in psutil.Process(command.pid).children(recursive=True):
        if "workers.worker" in process.cmdline() or "redis" in process.name():
            process.send_signal(signal.SIGKILL)
    (tmp_path / "calm").mkdir()
    with Site(tmp_path / "calm") as calm:
        calm.run(*slowly)
        assert command.wait(120) == 0
        assert site.predictions(1) == calm.predictions(1)
    assert site.sql("SELECT max(lost_leases) FROM work_items") == [(1,)]


def test_a_run_that_cannot_go_on_fails_with_its_cause_and_can_be_resumed(site, phantoms):
    (site.home / "store").mkdir(parents=True)
    (site.home / "store" / "models").write_text("in the way")
    run = site.json("train", phantoms, "--model", "m", *SMALL, status=1)
    assert run["state"] == "failed"
    assert run["error"].startswith("train: the store cannot be used")
    assert [model["name"] for model in site.json("models")] == ["macula"]
    (site.home / "store" / "models").unlink()
    assert site.json("resume", 1)["state"] == "done"
    assert [model["name"] for model in site.json("models")] == ["m", "macula"]


def test_bad_submissions_are_refused_by_name_and_store_nothing(site, phantoms):
    assert "'cysts' has 4" in site.refusal("evaluate", phantoms)
    (site.folder / "one.csv").write_text(f"path,label\n{next(phantoms.rglob('*.png'))},AMD")
    assert "one.csv has only one class, 'AMD'" in site.refusal("train", "one.csv", "--model", "m")
    assert "has no label" in site.refusal("evaluate", phantoms / "cysts/phantom-01/macula")
    assert "dictionary.atoms=0" in site.refusal("evaluate", phantoms, "--set", "atoms=0")
    assert "no recipe is called 'sun'" in site.refusal("evaluate", phantoms, "--recipe", "sun")
    assert "nowhere: No such file" in site.refusal("evaluate", "nowhere")
    assert "no model is called 'm'" in site.refusal("predict", phantoms, "--model", "m")
    assert "no run 1" in site.refusal("status", 1)
    assert site.json("runs") == []
    assert site.processes() == []


@pytest.fixture(scope="module")
def trained(tmp_path_factory, phantoms):
    with Site(tmp_path_factory.mktemp("trained")) as site:
        site.run("train", phantoms, "--model", "drawn", *SMALL)
        for seed in range(5):
            Image.fromarray(phantom("drusen", 500 + seed)).save(site.folder / f"{seed}.png")
        yield site


def volume_manifest(site, label, patient="p"):
    rows = [f'{seed}.png,{label},"{patient}",v,OD,1' for seed in range(5)]
    (site.folder / "new.csv").write_text("\n".join(["path,label,patient,volume,eye,visit", *rows]))
    return "new.csv"


def test_predict_stores_each_scan_and_one_vote_as_the_library_would(trained, phantoms):
    run = trained.json("predict", volume_manifest(trained, ""), "--model", "drawn")
    assert (run["metrics"], run["scans"]["done"]) == ({}, 5)
    scans, [voted] = trained.predictions(run["run"]), trained.predictions(run["run"], "volume")
    assert (voted["predicted"], voted["eye"], voted["scan"]) == ("drusen", "OD", None)

    files = sorted(phantoms.rglob("*.png"), key=lambda file: digest_bytes(file.read_bytes()))
    pipeline = make_classifier(RECIPES["oct"].changed(SMALL[1::2]))
    pipeline.fit([read_scan(file) for file in files], [file.parts[-4] for file in files])
    expected = pipeline.decision_function([read_scan(row["scan"]) for row in scans])
    stored = [[row[f"score_{name}"] for name in CLASSES] for row in scans]
    np.testing.assert_allclose(stored, expected, atol=2e-3)


def test_labels_that_a_model_lacks_are_refused_unless_mapped(trained):
    predict = ("predict", volume_manifest(trained, "AMD"), "--model", "drawn")
    assert "but not AMD" in trained.refusal(*predict)
    run = trained.json(*predict, "--map", "amd=Cysts")
    assert run["metrics"]["volume"]["accuracy"] == 0
    wrong = trained.json("predictions", "--wrong", "--truth", "cysts")
    assert [(row["run"], row["predicted"]) for row in wrong] == [(run["run"], "drusen")]
    assert trained.json("predictions", "--predicted", "healthy") == []


def test_users_text_stays_text(trained):
    patient = "=1+1\x1b[2J[red]'; DROP TABLE runs;--"
    trained.run("predict", volume_manifest(trained, "", patient), "--model", "drawn")
    assert trained.json("predictions", "--patient", patient)[0]["patient"] == patient
    [row] = csv.DictReader(io.StringIO(trained.run("predictions", "--format", "csv").stdout))
    assert row["patient"] == f"'{patient}"
    assert float(row["score_healthy"]) < 0
    assert "=1+1\\x1b[2J[red]'" in trained.run("predictions").stdout


def test_a_prediction_in_which_every_scan_fails_is_a_failed_run(trained):
    Image.new("L", (200, 200)).save(trained.folder / "blank.png")
    run = trained.json("predict", "blank.png", "--model", "drawn", status=1)
    assert (run["error"], run["scans"]["failed"]) == ("every scan failed", 1)


def test_a_models_name_moves_only_on_request(trained, phantoms):
    train = ("train", phantoms, "--model", "twice", *SMALL)
    trained.run(*train)
    assert "--replace" in trained.refusal(*train)
    run = trained.json(*train, "--replace", "--set", "C=2")
    [model] = [model for model in trained.json("models") if model["name"] == "twice"]
    assert (model["run"], model["recipe"]["svm"]["C"]) == (run["run"], 2)
