from PIL import Image


def test_kermany_is_classified_well_in_little_memory(site, real_data):
    run = site.json("evaluate", real_data / "kermany.csv", "--workers", 2)
    assert (run["patients"], run["scans"]["done"]) == (421, 674)
    assert run["metrics"]["scan"]["macro_f1"] >= 0.91
    [[peak]] = site.sql("SELECT max(peak_bytes) FROM work_items")
    assert 10**7 < peak < 10**9


def test_a_trained_model_votes_on_a_whole_volume(site, real_data):
    def is_b_scan(path):
        with Image.open(path) as image:
            return image.height == 496

    slices = filter(is_b_scan, sorted((real_data / "volumes/AMD/amd1").glob("*.tif")))
    rows = [f"{path},AMD,p,v" for path in slices]
    (site.folder / "volume.csv").write_text("\n".join(["path,label,patient,volume", *rows]))
    site.run("train", real_data / "kermany3.csv", "--model", "three")
    site.run("predict", "volume.csv", "--model", "three")
    assert len(site.predictions(2)) == 49
    assert [row["predicted"] for row in site.predictions(2, "volume")] == ["AMD"]
