import shutil
import signal

import numpy as np
import pytest
from PIL import Image
from sklearn.metrics import recall_score, roc_auc_score

from foveal.oct.phantoms import CLASSES, phantom
from foveal.slitlamp.phantoms import eye_phantom
from tests.support import SLOW, SMALL, Site

QUICK = ("--set", "steps=5", "--set", "repeats=2")
TINY = ("--recipe", "sun2017-blur", "--set", "atoms=16", "--set", "samples=500")


@pytest.fixture(scope="module")
def eyes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("eyes") / "eyes"
    for number, label in enumerate(["cataract"] * 8 + ["normal"] * 8):
        (visit := folder / label / f"phantom-{number + 1:02}" / "photographs").mkdir(parents=True)
        Image.fromarray(eye_phantom(label, number)[0]).save(visit / "1.jpg", quality=92)
    return folder


@pytest.fixture(scope="module")
def compared(tmp_path_factory, eyes):
    with Site(tmp_path_factory.mktemp("compared")) as site:
        site.result = site.json("evaluate", eyes, "--recipe", "wang2017", *QUICK)
        yield site


def test_all_eight_schemas_share_their_folds_and_features(compared):
    runs = compared.result["runs"][:8]
    assert [run["recipe"] for run in runs] == [f"wang2017-{n}" for n in range(1, 9)]
    assert {(run["state"], run["folds"], run["scans"]["done"]) for run in runs} == {("done", 4, 16)}
    assert "dictionary" not in runs[0]["stages"]
    folds = compared.sql("SELECT DISTINCT scan, fold FROM scan_predictions WHERE run <= 8")
    assert len(folds) == 16
    described = (
        "SELECT count(DISTINCT artifact) FROM work_items WHERE stage = 'describe' AND run_id <= 8"
    )
    assert compared.sql(described) == [(4 * 16,)]
    assert len(runs[2]["chosen"]) == 4
    assert "Fold 4 chose" in compared.run("status", 3).stdout


def test_the_table_is_that_of_the_stored_predictions(compared):
    shown = compared.json("compare", 5, "--positive", "NORMAL")
    assert (compared.result["positive"], shown["positive"]) == ("cataract", "normal")
    rows, sensitivities, areas = compared.predictions(7), [], []
    for fold in range(1, 5):
        ours = [row for row in rows if row["fold"] == fold]
        truth, called = ([row[key] == "normal" for row in ours] for key in ("truth", "predicted"))
        sensitivities.append(recall_score(truth, called))
        areas.append(roc_auc_score(truth, [row["probability_normal"] for row in ours]))
    spread = shown["runs"][6]["by_fold"]["scan"]
    assert spread["sensitivity"]["mean"] == pytest.approx(np.mean(sensitivities))
    assert spread["auc"]["mean"] == pytest.approx(np.mean(areas))
    first, seventh = (shown["runs"][n] for n in (0, 6))
    lead = seventh["metrics"]["scan"]["accuracy"] - first["metrics"]["scan"]["accuracy"]
    assert seventh["differences"]["scan"]["accuracy"]["value"] == pytest.approx(lead)
    assert min(run["cpu_seconds"] for run in shown["runs"]) > 0.05
    assert "no class 'x'" in compared.refusal("compare", 1, "--positive", "x")
    table = compared.run("compare", 1).stdout
    assert all(
        word in table for word in ("class is 'cataract'", "FNR", "±", "peak MB", "wang2017-8")
    )


def test_the_recipe_follows_the_images_and_the_other_kind_is_refused(site, eyes, phantoms):
    said = site.run("train", eyes, "--model", "eye", *SMALL).stderr
    assert "photographs, so the recipe is lens" in said
    assert site.json("predict", eyes, "--model", "eye")["metrics"]["scan"]["accuracy"] == 1
    assert "holds B-scans, and model 'eye'" in site.refusal("predict", phantoms, "--model", "eye")
    assert "holds photographs, and model 'macula'" in site.refusal("predict", eyes)
    assert "one recipe" in site.refusal("train", eyes, "--model", "m", "--recipe", "wang2017")


def test_a_model_moves_to_another_site_whole_and_samples_only_on_request(compared, site, eyes):
    compared.run("train", eyes, "--model", "near", "--recipe", "wang2017-4")
    file = site.folder / "near.foveal"
    assert "--with-samples" in compared.refusal("models", "export", "near", "--out", file)
    assert not file.exists()
    compared.run("models", "export", "near", "--out", file, "--with-samples")
    assert b"phantom-" not in file.read_bytes()
    site.run("models", "import", file)
    assert "--replace" in site.refusal("models", "import", file)
    here, there = (
        s.predictions(s.json("predict", eyes, "--model=near")["run"]) for s in (compared, site)
    )
    assert here == there
    content = bytearray(file.read_bytes())
    content[len(content) // 2] ^= 1
    file.write_bytes(content)
    assert "near.foveal: it is damaged" in site.refusal("models", "import", file, "--model", "b")


def test_a_sweep_that_is_interrupted_resumes_as_a_whole(site, phantoms):
    sweep = (*SLOW, "--set", "C=1,10")
    command = site.start("evaluate", phantoms, "--folds", 2, *sweep)
    site.wait_for_work("dictionary")
    assert site.sql("SELECT count(*) FROM work_items WHERE run_id = 2 AND sent_at > 0") == [(0,)]
    command.send_signal(signal.SIGINT)
    assert command.wait(30) == 130
    runs = site.json("resume", 1)["runs"]
    assert [(run["variant"].split()[-1], run["state"]) for run in runs] == [
        ("C=1", "done"),
        ("C=10", "done"),
    ]


def test_the_papers_protocol_tests_each_duke_shaped_volume_once(site):
    for number, (name, label) in enumerate(
        list(zip(("DME", "AMD", "NORMAL"), CLASSES, strict=True)) * 15
    ):
        folder = site.folder / "duke" / f"{name}{number // 3 + 1}" / "TIFFs" / "8bitTIFFs"
        folder.mkdir(parents=True)
        for index in (1, 2):
            scan = phantom(label, 2 * number + index, (128, 160))
            Image.fromarray(scan).save(folder / f"{index:02}.tif")
    run = site.json("evaluate", "duke", "--protocol", "leave-volumes-out", *TINY)
    assert (run["folds"], run["split_by"], run["tested"]) == (15, "patient", 90)
    rows = site.predictions(1, "volume")
    assert len(rows) == len({row["volume"] for row in rows}) == 45
    assert len({(row["fold"], row["truth"]) for row in rows}) == 45


def test_a_split_by_image_says_so_on_every_result(site, phantoms):
    shown = site.run("evaluate", phantoms, "--protocol", "half", "--repeats", 2, *TINY).stdout
    site.run("report", 1, "--out", "r.html", "--no-images")
    for text in (shown, site.run("compare", 1).stdout, (site.folder / "r.html").read_text()):
        assert "Split by image" in text
    assert site.json("runs")[0]["split_by"] == "image"
    assert site.sql("SELECT DISTINCT split_by FROM run_metrics") == [("image",)]
    assert len(site.predictions(1)) == 24
    assert "Split by image" in site.run("predictions").stderr


def test_a_given_split_never_trains_on_a_test_patient(site, phantoms):
    shutil.copytree(phantoms, site.folder / "data" / "train")
    for patient in ("cysts/phantom-01", "drusen/phantom-05", "healthy/phantom-09"):
        (target := site.folder / "data" / "test" / patient / "macula").mkdir(parents=True)
        shutil.move(site.folder / "data" / "train" / patient / "macula" / "01.png", target)
    run = site.json("evaluate", "data", "--protocol", "split", *TINY)
    assert site.sql("SELECT role, count(*) FROM fold_scans GROUP BY role") == [
        ("test", 3),
        ("train", 18),
    ]
    assert "3 training scans were left out" in run["findings"][-1]["message"]
    assert "needs every image in train" in site.refusal("evaluate", phantoms, "--protocol", "split")
