"""Measurements, masks, the report and the explanation, through the command and real workers."""

import csv

import nibabel
import numpy as np
import pytest
from PIL import Image

import foveal
from tests import exports, eyes


def index_of(folder):
    with (folder / "index.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def test_two_visits_are_measured_listed_exported_and_drawn(site):
    ends, lines = eyes.raster(13), ["path,patient,date"]
    for day, eye in (("2024-03-11", eyes.Eye(wet=True)), ("2024-01-01", eyes.Eye())):
        scans = np.array([eye.b_scan(pair) for pair in ends])
        exports.write(site.folder / day, eyes.as_vol(scans, ends, "OD"))
        lines.append(f"{day}/eye.vol,=Canary<b>,{day}")
    (site.folder / "visits.csv").write_text("\n".join(lines))
    assert "`foveal measurements 1`" in site.run("predict", "visits.csv").stdout

    client = foveal.Client(site.home)
    volumes, scans = client.measurements(), client.measurements(1, "scan", patient="=Canary<b>")
    assert volumes.date.tolist() == ["2024-01-01", "2024-03-11"]
    assert volumes.srf_nl_since_last[1] == volumes.srf_nl[1] > 100
    assert "thickness_C0_um" in site.run("measurements").stdout
    assert "'=Canary<b>" in site.run("measurements", "--format", "csv").stdout

    listed = index_of(client.masks(1, site.folder / "png").parent)
    masks = {
        row["scan"]: np.asarray(Image.open(site.folder / "png" / row["mask"])) for row in listed
    }
    assert {scan: (mask == 3).sum() for scan, mask in masks.items()} == dict(
        zip(scans.scan, scans.srf_px, strict=True)
    )
    site.run("masks", 1, "--out", "nifti", "--format", "nifti")
    row = index_of(site.folder / "nifti")[3]
    block = nibabel.load(site.folder / "nifti" / row["mask"])
    assert block.header.get_zooms() == pytest.approx((6 / 384, 0.003872, 0.5), rel=1e-3)
    assert (masks[row["scan"]] == block.dataobj[..., int(row["slice"]) - 1].T).all()
    image = nibabel.load(site.folder / "nifti" / row["mask"].replace(".nii", "-image.nii"))
    assert image.get_fdata()[block.get_fdata() == 3].mean() < 40

    page = client.report(1, site.folder / "report.html").read_text()
    assert (page.count('class="map"'), page.count("plot course")) == (2, 2)
    assert "day 70" in page
    assert "2024-03-11" not in page
    assert "Canary" not in page
    assert "Canary<b>" not in client.report(1, site.folder / "named.html", paths=True).read_text()

    drawn = site.json("explain", 1, row["scan"])["lines"]
    rpe, bruchs = (dict(map(reversed, drawn[name])) for name in ("rpe", "bruchs_membrane"))
    assert bruchs[282] - rpe[282] == pytest.approx(37, abs=4)

    assert not client.predict(site.folder / "visits.csv", measure=False)["measured"]
    assert "run 2 did not measure" in site.refusal("masks", 2, "--out", "none")
    assert not (site.folder / "none").exists()
    assert "visits.csv" in site.refusal("masks", 1, "--out", "visits.csv")


def test_masks_of_a_viewers_export_are_in_the_files_own_pixels(site):
    scan = eyes.Eye().b_scan(eyes.star(1)[0])
    framed = np.pad(scan, ((30, 10), (100, 0)))
    exports.write(site.folder, {"framed.png": exports.saved(framed)})
    (site.folder / "box.csv").write_text("path,left,top,width,height\nframed.png,100,30,384,256")
    site.run("predict", "box.csv")
    site.run("masks", 1, "--out", "masks")
    [row] = index_of(site.folder / "masks")
    labels = np.asarray(Image.open(site.folder / "masks" / row["mask"]))
    truth = np.pad(eyes.Eye().labels(eyes.star(1)[0]), ((30, 10), (100, 0)))
    assert (labels != truth).sum() < 0.03 * truth.sum()
