import shutil

import numpy as np

from foveal.models.model import Model
from foveal.models.protocols import FittedState
from foveal.recipes.exchange import exported
from tests.exports import saved, write
from tests.orchestrator import brightness


def test_a_method_that_only_predicts_goes_through_cluster_queries_and_report(site):
    state = FittedState(("bright", "dark"), classifier={"threshold": np.array(100)})
    model = exported(Model(brightness.BrightnessRecipe(name="gray"), state))
    levels = {"bright/a/1": 200, "bright/a/2": 102, "dark/b/1": 30, "dark/b/2": 0, "dark/c/1": 150}
    files = {f"data/{n}.png": saved(np.full((40, 50), v, np.uint8)) for n, v in levels.items()}
    write(site.folder, files | {"gray.foveal": model})
    assert "or the package that has it" in site.refusal("models", "import", "gray.foveal")

    entry = "[foveal.methods]\nbrightness = brightness:BrightnessRecipe\n"
    installed = {
        "gray-1.dist-info/entry_points.txt": entry,
        "gray-1.dist-info/METADATA": "Name: gray",
    }
    shutil.copy(brightness.__file__, write(site.folder / "installed", installed))
    site.environment["PYTHONPATH"] = str(site.folder / "installed")
    site.run("models", "import", "gray.foveal")
    run = site.json("predict", "data", "--model", "gray")
    assert list(run["stages"]) == ["predict", "vote", "metrics"]
    assert [failure["cause"] for failure in run["failures"]] == ["it is black"]
    assert run["metrics"]["scan"]["accuracy"] == 0.75
    rows = [(row["score_bright"], row["review"]) for row in site.predictions(1)]
    assert rows == [(100, None), (2, "a close call"), (-70, None), (50, None)]
    assert site.sql("SELECT predicted, review FROM volume_predictions ORDER BY volume") == [
        ("bright", "1 of 2 scans: a close call"),
        ("dark", "1 of 2 scans failed"),
        ("bright", None),
    ]
    assert site.json("explain", 1, "S1")["patches"] is None
    site.run("report", 1, "--out", "report.html")
    page = (site.folder / "report.html").read_text()
    assert "The mean gray level was compared" in page
    assert page.count("data:image/jpeg") == 4
