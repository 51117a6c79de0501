"""Results that mean what they say: class names, groups, methods, tables, repeats and imports."""

import csv
import re
import shutil
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as oracle

from foveal.bundled import training_fingerprints
from foveal.datasets.catalogue import read_catalogue
from foveal.errors import InputError
from foveal.evaluation.metrics import Outcomes
from foveal.evaluation.patients import by_patient
from foveal.evaluation.protocols import Protocol
from foveal.io.picture import Picture
from foveal.oct.phantoms import phantom
from foveal.report.methods import methods_section
from foveal.report.page import report_page
from foveal.report.pictures import disease_map
from foveal.report.tables import Table, as_latex, as_markdown, comparison_tables
from orchestrator.service import (
    exporting,
    grouping,
    importing,
    repeating,
    runs,
    submit,
    suitability,
)
from orchestrator.service.report import gather_study
from orchestrator.service.requests import Evaluate, Predict, Train
from orchestrator.service.submit import Submission
from tests import exports
from tests.db.inline import finish, predictions
from tests.servers import program

QUICK = ["atoms=16", "samples=1500"]


def write_classes(folder, **names):
    """Each class numbers its own volumes, so only the class's name tells two apart."""
    files = {
        f"{name}/{volume}/{at}.png": exports.saved(phantom(kind, 100 * k + 10 * volume + at))
        for k, (kind, name) in enumerate(names.items())
        for volume in range(4)
        for at in range(2)
    }
    exports.write(folder, files)
    return folder


def write_sites(phantoms, file):
    """Some labels are wrong, so that no metric is 1. Patient 1 was seen at both sites."""
    rows = []
    for number, path in enumerate(sorted(phantoms.rglob("*.png"))):
        label, patient = path.parts[-4], number // 2
        site = "North" if patient % 2 else "south"
        rows.append(
            (path, "drusen" if patient == 9 else label, max(patient, 1), f"v{patient}", site)
        )
    pd.DataFrame(rows, columns=["path", "label", "patient", "volume", "Site"]).to_csv(
        file, index=False
    )
    return file


def evaluated(site, data, settings=(), **options):
    request = Evaluate(data, ["oct"], [*QUICK, *settings], **options)
    return [finish(site, Submission([run])) for run in submit.evaluate(site, request).runs]


def test_renaming_the_classes_changes_no_prediction(local, tmp_path):
    def result(well, ill, **options):
        folder = write_classes(tmp_path / f"{well} {len(options)}", healthy=well, cysts=ill)
        [run] = evaluated(local, folder, folds=2, **options)
        summary, rows = runs.status(local, run).summary, predictions(local, run)
        found = {
            (row["truth"] == well, row["scan"][-7:]): (
                row["fold"],
                row["predicted"] == well,
                row[f"probability_{well}"],
            )
            for row in rows
        }
        return (summary.healthy, summary.positive), np.array([found[key] for key in sorted(found)])

    _, expected = result("NORMAL", "DME")
    for names in (("gesund", "krank"), ("terve", "sairas"), ("0", "1"), ("1", "0"), ("dry", "wet")):
        roles, found = result(*names)
        assert roles == names
        assert found == pytest.approx(expected, abs=0.01)
    assert result("a", "b", healthy="B")[0] == ("b", "a")
    assert result("normal", "b", healthy="none")[0] == (None, "b")


def test_each_sentence_of_the_methods_is_of_a_step_that_ran(local, phantoms, tmp_path):
    def said(run):
        return methods_section(gather_study(local, run, images=False))

    [usual] = evaluated(local, phantoms, folds=2)
    singles = tmp_path / "singles.csv"
    lines = (f"{path},{path.parts[-4]},{path.parts[-3]}" for path in phantoms.rglob("01.png"))
    singles.write_text("\n".join(["path,label,patient", *lines]))
    bare, other = evaluated(
        local, singles, ["degree=0", "balance=0", "rough=false", "C=1,3"], folds=2, healthy="none"
    )
    steps = {
        "flattened along a robust polynomial": "window.degree",
        "shifted towards rare classes": "svm.balance",
        "augmented by stretching": "copies.rough",
        "away from the healthy one": "a healthy class",
        "without their fovea": "a healthy class",
        "any disease counted as positive": "a healthy class",
        "A volume was called diseased": "volumes",
    }
    for words, needed in steps.items():
        assert words in " ".join(said(usual).values()), needed
        assert words not in " ".join(said(bare).values()), needed
    assert "A volume took" not in " ".join(said(bare).values())
    models = [text for heading, text in said(other).items() if heading.startswith("Model")]
    assert [re.search(r"C = (\d+)", text)[1] for text in models] == ["1", "3"]
    applied = said(
        finish(
            local,
            submit.predict(
                local, Predict(phantoms, maps=["cysts=DME", "drusen=AMD", "healthy=NORMAL"])
            ),
        )
    )
    assert ("Measurements" in applied, "Measurements" in said(usual)) == (True, False)
    assert ("over folds" in applied["Analysis"], "over folds" in said(usual)["Analysis"]) == (
        False,
        True,
    )


def test_sites_are_left_out_and_scored_as_scikit_learn_does(local, phantoms, tmp_path):
    manifest = write_sites(phantoms, tmp_path / "sites.csv")
    first, second = evaluated(local, manifest, ["C=1,10"], protocol="leave-site-out")
    rows = pd.DataFrame(predictions(local, first))
    rows["site"] = ["North" if int(name[1:]) % 2 else "south" for name in rows.volume]
    assert rows.groupby("fold").site.unique().map(list).tolist() == [["North"], ["south"]]
    assert "4 training scans were left out" in str(runs.status(local, first).summary.findings)
    for name, group in grouping.metrics_by(local, first, "site")["scan"].items():
        part = rows[rows.site == name]
        assert (group.patients, group.scored) == (6, 12)
        expected = oracle.balanced_accuracy_score(part.truth, part.predicted)
        assert group.estimates["balanced_accuracy"].value == pytest.approx(expected)
    with pytest.raises(InputError, match="has a 'colour': try Site, eye"):
        grouping.metrics_by(local, first, "colour")

    comparison = runs.compare(local, [first])
    means = [
        oracle.recall_score(p.truth, p.predicted, average="macro") for _, p in rows.groupby("fold")
    ]
    assert comparison.runs[0].by_fold["scan"]["sensitivity"]["mean"] == pytest.approx(
        np.mean(means)
    )
    headings = [h for table in comparison_tables(comparison, "scan") for h in table.headings]
    assert [h for h in headings if "AUC" in h] == ["mean AUC", "AUC, pooled"]
    assert (
        "sensitivity of drusen"
        in comparison_tables(runs.compare(local, [first], "drusen"), "scan")[0].headings
    )

    study = gather_study(local, second, by=["site"])
    wrong = [case.confidence for case in study.cases if case.truth != case.predicted]
    assert (
        wrong
        == sorted(wrong, reverse=True)
        == [case.confidence for case in study.cases[: len(wrong)]]
        != []
    )
    assert "Each site, by scan" in report_page(study)
    tables, figures = exporting.manuscript(local, [first], ["site"])
    assert {"metrics", "by-site-volume", "differences-by-scan"} < {table.name for table in tables}
    assert figures["roc-by-scan.pdf"].startswith(b"%PDF")
    assert "drusen" in "".join(ElementTree.fromstring(figures["confusion-by-scan.svg"]).itertext())
    awkward = Table(
        "", "100% of $x_1 ± {y}", ["[a]", "\\input{/none}"], [["*#&~^", "<|>\x1b é"], ["[", ""]]
    )
    body = "".join(map(as_latex, [*tables, awkward]))
    (tmp_path / "paper.tex").write_text(
        rf"\documentclass{{article}}\begin{{document}}{body}\end{{document}}"
    )
    command = [program("pdflatex"), "-halt-on-error", "-interaction=nonstopmode", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout
    assert r"| \*\#\&\~^ | \<\|\>" in as_markdown(awkward)


def test_a_patient_has_their_commonest_disease():
    chances = np.array(
        [[0.9, 0.1, 0], [0.2, 0.7, 0.1], [0.8, 0.1, 0.1], [0.6, 0.2, 0.2], [0.1, 0.3, 0.6]]
    )
    truth, patients = np.array([0, 2, 0, 0, 2]), np.array([0, 0, 1, 1, 2])
    volumes = Outcomes(
        tuple("hab"), truth, chances.argmax(1), chances, chances, patients, 0 * truth, np.arange(5)
    )
    found = by_patient(volumes, healthy=0)
    assert (found.truth.tolist(), found.predicted.tolist()) == ([2, 0, 2], [1, 0, 2])
    assert (found.probabilities == chances[[1, 3, 4]]).all()


def test_a_repeated_run_uses_no_cache_and_says_what_differs(local, own_phantoms):
    def repeated(run, submitting):
        again = finish(local, submitting(local, repeating.repeating_request(local, run)))
        [found] = repeating.compare_repeats(local, run, [again])
        return found

    trained = finish(
        local, submit.train(local, Train(own_phantoms, ["oct"], QUICK, model="m 1", seed=3))
    )
    options = "--recipe oct --set atoms=16 --set samples=1500 --seed 3 --model 'm 1'"
    command = f"foveal train {own_phantoms} {options}"
    assert runs.status(local, trained).summary.command == command
    cached = len(local.store.listing("cache"))
    assert repeated(trained, submit.train).same
    assert len(local.store.listing("cache")) == 2 * cached
    run = finish(
        local, submit.predict(local, Predict(own_phantoms, "m 1", labelled=False, name="Monday"))
    )
    assert (repeated(run, submit.predict).same, runs.status(local, run).summary.name) == (
        True,
        "Monday",
    )
    page = report_page(gather_study(local, run))
    assert page.index('id="found"') < page.index('id="cases"') < page.index('id="data"')
    shutil.copy(
        next((own_phantoms / "healthy").rglob("*.png")),
        next((own_phantoms / "cysts").rglob("*.png")),
    )
    found = repeated(run, submit.predict)
    assert (found.same, found.changes) == (False, ["the data"])


def test_another_tools_predictions_are_compared_on_our_folds(local, phantoms, tmp_path):
    [ours] = evaluated(local, phantoms, folds=2)
    rows, classes = pd.DataFrame(predictions(local, ours)), ["cysts", "drusen", "healthy"]
    chances = np.random.default_rng(0).dirichlet([1, 1, 1], len(rows))
    rows[[f"probability_{name}" for name in classes]] = chances
    rows["scan"] = ["/".join(path.split("/")[-3:]) for path in rows.scan]
    rows[1:].to_csv(file := tmp_path / "theirs.csv", index=False, quoting=csv.QUOTE_NONNUMERIC)
    theirs = importing.import_predictions(local, file, ours)
    summary = runs.compare(local, [ours, theirs]).runs[1]
    assert (summary.variant, summary.scans.failed, summary.split_by) == ("theirs", 1, "patient")
    expected = oracle.roc_auc_score(rows.truth[1:], chances[1:], multi_class="ovr")
    assert summary.metrics["scan"]["auc"] == pytest.approx(expected, abs=1e-4)
    assert summary.differences["scan"]["accuracy"]["high"] < 0
    assert "another tool" in report_page(gather_study(local, theirs))
    for spoilt, cause in (
        (rows.assign(fold=3 - rows.fold), "line 2: .* was tested in fold"),
        (rows.assign(probability_cysts=2), "line 2: .* are no probabilities"),
        (pd.concat([rows, rows]), "is listed twice"),
        (rows[["scan"]], "needs a column"),
    ):
        spoilt.to_csv(file, index=False)
        with pytest.raises(InputError, match=cause):
            importing.import_predictions(local, file, ours)


def test_notes_speak_only_when_there_is_cause(phantoms):
    catalogue = read_catalogue(phantoms)
    assert suitability.bundled_findings(catalogue) == []
    first = catalogue.volumes[0]
    known = replace(first, scans=[replace(first.scans[0], fingerprint=training_fingerprints()[7])])
    [note] = suitability.bundled_findings(
        replace(catalogue, volumes=[known, *catalogue.volumes[1:]])
    )
    assert note["message"].startswith("1 of 23 test scans")

    def notes(volumes):
        divisions = Protocol(folds=2).divisions(volumes)
        return [
            n["kind"]
            for n in suitability.protocol_findings(replace(catalogue, volumes=volumes), divisions)
        ]

    assert notes(catalogue.volumes) == []
    assert notes([replace(first, scans=first.scans * 40), *catalogue.volumes[1:]]) == [
        "little_to_train_on"
    ]


def test_a_healthy_scan_has_no_warm_colour_and_a_lesion_has():
    from foveal.bundled import bundled_model

    model = bundled_model()
    pictures = [Picture(phantom(label, 1)) for label in ("healthy", "cysts")]
    well, ill = (disease_map(model.evidence(p), model.healthy, p.pixels.shape) for p in pictures)
    assert well.max() <= 0 < -ill.min() < ill.max()
