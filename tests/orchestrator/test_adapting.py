"""Adapting, limiting classes and screening, through the command and real workers."""

import pandas as pd
import pytest

import foveal
from foveal.errors import InputError
from foveal.oct.phantoms import write_phantoms
from orchestrator.service import explain, storage, submit
from orchestrator.service.requests import Evaluate, Predict, Train
from tests.db.inline import finish, predictions

MAPS = ["cysts=DME", "drusen=AMD", "healthy=NORMAL"]
QUICK = ["atoms=16", "samples=1500"]


def test_evaluating_says_whether_adapting_helped(site, phantoms):
    printed = site.run("evaluate", phantoms, "--from", "macula", "--folds", 2).stdout
    comparison = site.json("compare", 1)
    assert [run["variant"] for run in comparison["runs"]] == ["macula, as it is", "macula, adapted"]
    [verdict] = comparison["adaptation"]
    change = comparison["runs"][1]["differences"]["scan"]["balanced_accuracy"]["value"]
    assert f"balanced accuracy {change:+.3f}" in verdict
    assert verdict in printed
    site.run("report", 2, "--out", "report.html")
    assert verdict in (site.folder / "report.html").read_text()


def test_an_adapted_model_predicts_and_screens_from_python(site, phantoms):
    client = foveal.Client(site.home)
    client.train(phantoms, "ours", base="macula", sensitivity=0.8)
    others = write_phantoms(site.folder / "others", patients=5, slices=2)
    run = client.predict(others, "ours")
    assert run["metrics"]["patient"]["screening_sensitivity"] >= 0.7
    assert run["metrics"]["scan"]["screening_auc"] > 0.95
    assert "any disease against healthy" in site.run("status", run["run"]).stdout
    assert site.sql("SELECT count(*) FROM run_metrics WHERE metric LIKE 'screening%'") == [(15,)]
    limited = client.predict(others, "ours", classes=["Healthy", "cysts"], unlabelled=True)
    assert limited["classes"] == ["cysts", "healthy"]


def test_limited_classes_are_scored_and_explained_and_do_not_share_a_cache(local, phantoms):
    whole = finish(local, submit.predict(local, Predict(phantoms, maps=MAPS)))
    request = Predict(phantoms, maps=MAPS, classes=["normal", " AMD", "DME"])
    limited = finish(local, submit.predict(local, request))
    for before, after in zip(predictions(local, whole), predictions(local, limited), strict=True):
        assert "score_VID" in before
        assert after.get("score_VID") is None
        assert after["score_DME"] == before["score_DME"]
        assert sum(
            after[f"probability_{name}"] for name in ("AMD", "DME", "NORMAL")
        ) == pytest.approx(1, abs=1e-5)
        assert after["review"] or after["predicted"] == before["predicted"]
    why = explain.explain(local, limited, "S1", "NORMAL")
    assert why.base + sum(patch.evidence for patch in why.patches) == pytest.approx(
        why.score, abs=1e-3
    )


def test_gc_spares_the_model_that_a_waiting_run_adapts(local, phantoms):
    submission = submit.train(local, Train(phantoms, base="macula", model="ours"))
    storage.free_files(local)
    finish(local, submission)
    storage.free_files(local)
    assert len(local.store.listing("models")) == 1


def test_what_cannot_be_done_is_refused_before_any_work(local, phantoms):
    finish(local, submit.train(local, Train(phantoms, ["oct"], QUICK, model="plain")))
    refusals = {
        "model 'plain' is of recipe oct, which cannot be adapted": Evaluate(phantoms, base="plain"),
        "no model is called 'nothing'": Evaluate(phantoms, base="nothing"),
        "needs 19 diseased volumes to fit on, and there are 8": Evaluate(
            phantoms, sensitivity=0.95
        ),
        "screening.sensitivity=95": Evaluate(phantoms, sensitivity=95),
        "needs a healthy class": Evaluate(phantoms, settings=["names=well"], sensitivity=0.5),
        "there is no class 'CNV'": Predict(phantoms, classes=["AMD", "CNV"]),
        "two or more": Predict(phantoms, classes=["AMD", "amd"]),
        "scans of DME, which --classes leaves out": Predict(
            phantoms, None, MAPS, classes=["AMD", "NORMAL"]
        ),
    }
    for message, request in refusals.items():
        with pytest.raises(InputError, match=message):
            (submit.predict if isinstance(request, Predict) else submit.evaluate)(local, request)
    with pytest.raises(InputError, match="not both"):
        Train(phantoms, ["oct"], base="macula", model="m")


def test_the_client_takes_data_frames_and_gives_features_comparisons_and_evidence(
    site, phantoms, monkeypatch
):
    monkeypatch.chdir(phantoms)
    paths = sorted(path.relative_to(phantoms) for path in phantoms.rglob("01.png"))[::2]
    frame = pd.DataFrame({"path": paths, "label": [path.parts[0] for path in paths]})
    client = foveal.Client(site.home)
    run = client.predict(frame, label_map=dict(m.split("=") for m in MAPS), measure=False)["run"]
    assert client.features(run).shape == (6, 1920)
    guesses = pd.DataFrame({"scan": paths, "predicted": "NORMAL"})
    theirs = client.import_predictions(guesses, like=run, name="always healthy")["run"]
    assert client.compare(run, theirs)["runs"][1]["metrics"]["scan"]["accuracy"] == pytest.approx(
        1 / 3
    )
    assert (
        client.status(run, by="scanner")["by"]["scanner"]["scan"]["384 by 256 pixels"]["scored"]
        == 6
    )
    assert client.explain(run, "S1", site.folder / "why.png")["patches"]
