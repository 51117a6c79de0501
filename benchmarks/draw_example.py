"""Draw the manual's pictures, from phantoms: `python -m benchmarks.draw_example`."""

import io
import shutil
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from foveal.oct.phantoms import CLASSES, phantom
from foveal.slitlamp.phantoms import CLASSES as LENS_CLASSES
from foveal.slitlamp.phantoms import eye_phantom
from tests import exports, eyes, support
from tests.servers import chromium
from tests.web.room import PASSWORD, Reader, room_link

DOCS = Path(__file__).parents[1] / "docs"
_SCREEN = {"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": False}


def write_eyes(folder: Path) -> None:
    ends, lines = eyes.raster(), ["path,patient,date"]
    for name, patient, day, eye in (
        ("a", 1, "2024-01-08", eyes.Eye()),
        ("b", 1, "2024-04-15", eyes.Eye(wet=True)),
        ("c", 2, "2024-04-15", eyes.Eye(fovea=(0.6, 0.3))),
    ):
        scans = np.array([eye.b_scan(pair) for pair in ends])
        exports.write(folder / name, eyes.as_vol(scans, ends, "OD"))
        lines.append(f"{name}/eye.vol,{patient},{day}")
    (folder / "eyes.csv").write_text("\n".join(lines))


def save(png: bytes, name: str, height: int | None = None) -> None:
    image = Image.open(io.BytesIO(png)).convert("RGB")
    image = image.crop((0, 0, image.width, height or image.height))
    image.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(DOCS / name, optimize=True)


def draw_results(site: support.Site) -> None:
    """A few labels are wrong, so that the curves have a shape."""
    lines, kinds = ["path,label,patient"], CLASSES * 12
    for number, kind in enumerate(kinds):
        exports.write(site.folder, {f"{number}.png": exports.saved(phantom(kind, number))})
        lines.append(f"{number}.png,{kinds[number - (number % 7 == 3)]},{number}")
    (site.folder / "phantoms.csv").write_text("\n".join(lines))
    for number, label in enumerate(LENS_CLASSES * 6):
        eye = exports.saved(eye_phantom(label, number)[0])
        exports.write(site.folder, {f"graded/{label}/{number}.png": eye})
    site.run("evaluate", "phantoms.csv", "--folds", 3, *support.SMALL)
    site.run("export", 2, "--out", "paper")
    shutil.copy(site.folder / "paper" / "roc-by-scan.svg", DOCS / "roc.svg")
    lenses = site.json("evaluate", "graded", "--folds", 2, *support.SMALL)["run"]
    first = site.json("predictions", lenses, "--level", "scan")[0]["pseudonym"]
    for run, scan, name in ((1, "S32", "explanation.jpg"), (lenses, first, "lens.jpg")):
        site.run("explain", run, scan, "--out", "sheet.png")
        sheet = Image.open(site.folder / "sheet.png")
        sheet.crop((0, 0, sheet.width, min(sheet.height, 765 if run == 1 else 980))).save(
            DOCS / name
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, support.Site(Path(scratch)) as site:
        write_eyes(site.folder)
        site.run("predict", "eyes.csv")
        url, link = room_link(site.start("web", "--port", 0))
        with chromium() as browser:
            browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", _SCREEN)
            (reader := Reader(browser, url)).open(link)
            reader.find("[name=name]").send_keys("grader\t", PASSWORD, "\n")
            reader.is_at("/")
            reader.open("/worklist")
            support.wait_until(
                lambda: reader.script("return [...document.images].every(i => i.complete)")
            )
            save(browser.get_screenshot_as_png(), "worklist.png", 470)
            reader.open("/volumes/2")
            reader.in_viewer(2)
            reader.press("\ue011", "\ue015" * 6)  # Home, and then the arrow down
            reader.drawing()
            save(browser.get_screenshot_as_png(), "viewer.png")
        draw_results(site)


if __name__ == "__main__":
    main()
