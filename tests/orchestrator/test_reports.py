import csv
import io
import re
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from foveal import Client
from foveal.errors import InputError
from foveal.oct.phantoms import phantom
from tests.servers import chromium
from tests.support import ROOT, SMALL, Site

LABELS = {"cysts": "<script>alert(1)</script>", "drusen": "=1+1", "healthy": "</style>$x_\x1b[2J"}


@pytest.fixture(scope="module")
def evaluated(tmp_path_factory):
    """Run 1, on awkward labels and on files and folders that hold a person's name."""
    with Site(tmp_path_factory.mktemp("evaluated")) as site:
        (folder := site.folder / "Secretname").mkdir()
        rows = [("path", "label", "patient", "volume")]
        for number, label in enumerate(list(LABELS) * 8):
            name, patient = f"<img src=x onerror=alert(1)>Secretname{number}.png", number % 12
            drawn = "cysts" if patient == 2 else label
            Image.fromarray(phantom(drawn, number)).save(folder / name)
            rows.append((name, LABELS[label], f"00{patient}", "Secretname"))
        (folder / name).write_text("no image")
        with (folder / "Secretname.csv").open("w") as file:
            csv.writer(file).writerows(rows)
        site.run("evaluate", folder / "Secretname.csv", "--folds", 2, *SMALL)
        yield site


@pytest.fixture(scope="module")
def browser():
    with chromium() as driver:
        driver.set_network_conditions(offline=True, latency=0, throughput=0)
        yield driver


def texts(browser, selector):
    return [element.text for element in browser.find_elements("css selector", selector)]


@pytest.mark.parametrize("paths", [False, True])
def test_the_report_works_offline_and_keeps_text_as_text(evaluated, browser, paths):
    file = evaluated.folder / f"report-{paths}.html"
    evaluated.run("report", 1, "--out", file, *["--paths"] * paths)
    assert ("Secretname" in file.read_text()) == paths
    browser.get(file.as_uri())
    [page], run = texts(browser, "body"), evaluated.json("status", 1)
    assert "24 scans: 23 done, 1 failed" in page
    assert (
        f"{run['metrics']['scan']['macro_f1']:.3f} ({run['intervals']['scan']['macro_f1'][0]:.3f}"
        in page
    )
    assert {LABELS["cysts"], "=1+1"} < set(texts(browser, ".confusion th"))
    assert len(texts(browser, "script")) == 1
    assert (len(texts(browser, ".roc")), len(texts(browser, ".strip"))) == (2, 12)
    assert (
        browser.execute_script("return [...document.images].filter(i => i.naturalWidth).length")
        == 2 * 23  # each with its evidence, and plain
    )
    assert browser.execute_script("return performance.getEntriesByType('resource').length") == 0

    wrong = {row["pseudonym"] for row in evaluated.json("predictions", 1, "--wrong")}
    listed = [cell.split()[0] for cell in texts(browser, "#cases td:first-child")]
    assert wrong
    assert set(listed[: len(wrong)]) == wrong
    for expected in (range(1, 13), range(12, 0, -1)):
        browser.find_element("css selector", "#cases button").click()
        listed = [cell.split()[0] for cell in texts(browser, "#cases td:first-child")]
        assert listed == [f"V{number}" for number in expected]
    assert browser.print_page().startswith("JVBER")  # a PDF, in base64
    assert browser.get_log("browser") == []


def test_awkward_labels_stay_text_in_the_terminal_and_the_csv(evaluated):
    for command in (("status", 1), ("compare", 1), ("predictions", 1)):
        shown = evaluated.run(*command).stdout
        assert "<script>" in shown or command[0] == "compare"
        assert "\x1b" not in shown
    rows = csv.reader(io.StringIO(evaluated.run("predictions", 1, "--format", "csv").stdout))
    cells = {cell for row in rows for cell in row}
    assert "'=1+1" in cells
    assert not any(cell.startswith("=") for cell in cells)


def test_filters_and_pseudonyms_select_what_they_say(evaluated):
    def found(*filters):
        return evaluated.json("predictions", "--level", "scan", *filters)

    rows = found("--dataset", "Secretname.csv")
    middle = np.median([row["confidence"] for row in rows])
    assert len(rows) == 23
    assert found("--min-confidence", middle) == [r for r in rows if r["confidence"] >= middle]
    assert found("--class", "=1+1") == [r for r in rows if "=1+1" in (r["truth"], r["predicted"])]
    assert found("--pseudonym", "P3") == [r for r in rows if r["patient"] == "002"]
    assert evaluated.json("predictions", "--pseudonym", rows[5]["pseudonym"]) == [rows[5]]
    assert "no such run has the model 'x'" in evaluated.refusal("predictions", "--model", "x")
    for row in rows:
        chances = [row[f"probability_{name}"] for name in LABELS.values()]
        assert (sum(chances), max(chances)) == pytest.approx((1, row["confidence"]), abs=1e-5)


def test_explain_splits_the_stored_score_among_patches(evaluated):
    row = evaluated.predictions(1)[3]
    shown = evaluated.json("explain", 1, row["scan"], "--out", "why.png")
    total = shown["base"] + sum(patch["evidence"] for patch in shown["patches"])
    assert total == pytest.approx(row[f"score_{row['predicted']}"], abs=1e-3)
    with Image.open(evaluated.folder / "why.png") as sheet:
        assert sheet.height > 900
    assert "patches" in evaluated.run("explain", 1, "V2", "--class", "=1+1").stdout
    assert "no prediction for 'x.png'" in evaluated.refusal("explain", 1, "x.png")
    assert "several volumes" in evaluated.refusal("explain", 1, "Secretname")


def test_the_client_keeps_types_and_raises_clear_errors(evaluated):
    client = Client(evaluated.home)
    frame = client.predictions(1, "scan")
    expected = pd.DataFrame(evaluated.json("predictions", 1, "--level", "scan"))
    assert list(frame.columns) == list(expected.columns)
    assert (frame.patient == expected.patient).all()
    assert (frame.confidence == expected.confidence).all()
    assert client.predictions(1, patient="--help").empty
    assert client.wait(1)["state"] == "done"
    with pytest.raises(InputError, match="-nowhere: No such file"):
        client.evaluate("-nowhere")


def test_the_worked_example_runs_beside_a_users_modules(site):
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
    (site.folder / "example.py").write_text(example)
    for name in ("db", "tasks", "orchestrator"):
        (site.folder / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    done = subprocess.run(
        [sys.executable, "example.py"],
        cwd=site.folder,
        env=site.environment,
        capture_output=True,
        check=True,
    )
    assert b"drusen" in done.stdout
    assert (site.folder / "report.html").exists()
