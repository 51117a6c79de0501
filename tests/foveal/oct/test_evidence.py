import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from foveal.estimators import recipe_pipeline
from foveal.io.picture import Picture
from foveal.oct import alignment
from foveal.oct.phantoms import CLASSES, phantom, phantom_with_lesions
from foveal.recipes import RECIPES
from foveal.report.pictures import evidence_map

LABELS = list(CLASSES) * 10
SCANS = [phantom(label, seed) for seed, label in enumerate(LABELS)]


@pytest.mark.parametrize("name", ["oct", "sun2017-blur"])
def test_evidence_sums_to_the_score_and_peaks_on_the_planted_lesion(name):
    recipe = RECIPES[name].changed(["atoms=128", "samples=8000"])
    model, hits = recipe_pipeline(recipe).fit(SCANS, LABELS)["classify"].model_, []
    for seed, label in enumerate(["cysts", "drusen"] * 5, start=100):
        scan, lesions = phantom_with_lesions(label, seed)
        evidence = model.evidence(Picture(scan))
        total = evidence.base + evidence.values.sum(axis=0)
        np.testing.assert_allclose(total, model.predict([Picture(scan)])[0].scores, atol=1e-4)
        heat = evidence_map(evidence, model.classes.index(label), scan.shape)
        peak = np.unravel_index(heat.argmax(), heat.shape)
        hits.append(
            (np.abs(np.argwhere(lesions) - peak) <= evidence.sizes.max(axis=0) / 2)
            .all(axis=1)
            .any()
        )
    assert sum(hits) >= 9


@given(st.integers(0, 1000), st.sampled_from(["sun", "liu"]))
def test_a_point_of_the_crop_is_traced_back_to_the_scan(seed, rule):
    scan = phantom("healthy", seed)
    parameters = RECIPES["sun2017-blur"].changed([f"rule={rule}"]).align
    trace = alignment.trace_alignment(scan, parameters)
    points = np.argwhere(trace.levelled.image[:, 20:-20] >= 0) + np.array([0, 20])
    rows, columns = np.rint(trace.levelled.locate(points)).astype(int).T
    found = scan[rows.clip(0, 255), columns.clip(0, 383)]
    assert np.corrcoef(found, trace.levelled.image[tuple(points.T)])[0, 1] > 0.97
    if rule == "liu":
        assert (trace.curve.points, trace.curve.shape) == ("middle", "parabola")


def test_the_hog_recipe_learns():
    pipeline = recipe_pipeline(RECIPES["srinivasan2014"].changed(["denoiser=gaussian"]))
    assert pipeline.fit(SCANS[:21], LABELS[:21]).score(SCANS[21:], LABELS[21:]) > 0.7
