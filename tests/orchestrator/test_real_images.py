import os

import pytest


@pytest.mark.skipif(not os.environ.get("FOVEAL_TEST_SLOW"), reason="slow: set FOVEAL_TEST_SLOW=1")
def test_kermany_is_classified_well_and_calibrated_in_little_memory(site, real_data):
    run = site.json("evaluate", real_data / "kermany.csv", "--workers", 2)
    assert (run["patients"], run["scans"]["done"]) == (421, 674)
    assert run["metrics"]["scan"]["macro_f1"] >= 0.975
    assert run["metrics"]["scan"]["ece"] <= 0.05
    [[peak]] = site.sql("SELECT max(peak_bytes) FROM work_items")
    assert 10**7 < peak < 10**9


def test_the_bundled_model_gets_two_exported_volumes_right(site, real_data):
    run = site.json("predict", real_data / "volumes")
    assert (run["model"], run["scans"]["done"]) == ("macula", 98)
    assert run["metrics"]["volume"]["accuracy"] == 1
    assert run["metrics"]["scan"]["sensitivity_NORMAL"] >= 0.85
