from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import mahalanobis

from foveal.errors import InputError, ScanError
from foveal.io.geometry import Geometry, ScanPattern
from foveal.io.picture import ImageKind, Picture
from foveal.models.familiarity import Familiarity
from foveal.models.model import Model
from foveal.models.operating_point import fit_operating_point
from foveal.models.protocols import FittedState
from foveal.models.results import ScanResult
from foveal.models.training import train_on_descriptions
from foveal.models.voting import run_vote
from foveal.oct.phantoms import phantom
from foveal.recipes import RECIPES
from foveal.slitlamp.phantoms import eye_phantom

CLASSES = "AMD", "DME", "NORMAL"


def plain_model(recipe="wang2017-2", **thresholds):
    """Its scores are whatever `judged` is given."""
    thresholds = {name: np.array(v) for name, v in ({"close_call": 0.5} | thresholds).items()}
    return Model(RECIPES[recipe], FittedState(CLASSES, thresholds=thresholds), 1.0)


def judged(model, *chances):
    return model._decided(ScanResult(np.log(chances)))


def test_a_close_call_names_both_classes():
    assert judged(plain_model(), 0.32, 0.6, 0.08).review == "close call: DME or AMD"
    assert judged(plain_model(), 0.28, 0.6, 0.12).review is None


def test_limited_classes_share_the_probability_and_a_better_one_is_named():
    model = plain_model().limited_to(["NORMAL", "AMD"])
    result = judged(model, 0.01, 0.9, 0.09)
    assert model.classes[result.predicted] == "NORMAL"
    assert result.probabilities == pytest.approx([0.1, 0.9])
    assert result.review == "looks like DME, which was left out of the classes"
    with pytest.raises(InputError, match="two or more"):
        model.limited_to(["AMD", "CNV"])


def test_an_operating_point_moves_the_call_but_not_the_probabilities():
    result = judged(plain_model(operating_point=np.log(5)), 0.2, 0.05, 0.75)
    assert result.predicted == 0
    assert result.probabilities == pytest.approx([0.2, 0.05, 0.75])
    assert result.review == "close call: AMD or NORMAL"


@pytest.mark.parametrize(
    ("slices", "reason"),
    [
        ("NNNAAAAAADDDNNN", "its scans are split between AMD and DME"),
        ("NNNAAAAAAAAADNN", None),
        ("NNNNNNNNNNNNNNN", None),
    ],
)
def test_a_volume_that_shows_two_diseases_is_marked(slices, reason):
    model = plain_model("oct")
    scans = [judged(model, *(0.02 + 0.94 * np.eye(3)["ADN".index(s)])) for s in slices]
    assert model.vote(scans).review == reason


def test_a_volume_called_against_its_probabilities_is_marked():
    model = plain_model()
    scans = [judged(model, 0.68, 0.01, 0.31)] * 4 + [judged(model, 0.01, 0.01, 0.98)] * 3
    assert model.vote(scans).review == "called AMD, although NORMAL is more probable"


def test_the_distance_is_mahalanobiss_and_few_ordinary_images_pass_the_limit():
    rng = np.random.default_rng(0)
    mixing, targets = np.eye(5) + 0.3 * rng.random((5, 5)), np.arange(2000) % 2
    seen, unseen = (rng.normal(size=(2000, 5)) @ mixing + 2 * targets[:, None] for _ in range(2))
    familiarity = Familiarity.fit(seen, targets, np.arange(2000))
    centres = np.array([seen[targets == k].mean(axis=0) for k in (0, 1)])
    precision = np.linalg.inv(np.cov((seen - centres[targets]).T, bias=True))
    expected = [min(mahalanobis(x, c, precision) for c in centres) / 5**0.5 for x in unseen[:20]]
    assert familiarity.distances(unseen[:20]) == pytest.approx(expected, rel=1e-3)
    assert 0.005 < (familiarity.unfamiliarities(unseen) > 1).mean() < 0.05
    assert (familiarity.unfamiliarities(unseen + np.array([8, -8, 0, 0, 0])) > 1).all()


@given(st.sampled_from([0.8, 0.9, 0.95]), st.sampled_from([1, 9]), st.integers(0, 1000))
def test_an_operating_point_calls_just_enough_of_its_own_volumes(sensitivity, slices, seed):
    def vote(scores):
        return run_vote(scores, None, 0, 3, threshold=0.4 * (slices > 1)).winner

    volumes = list(np.random.default_rng(seed).normal(size=(39, slices, 3)))
    shift = fit_operating_point(volumes, 0, vote, sensitivity)
    called = sum(vote(scores - [shift + 1e-9, 0, 0]) != 0 for scores in volumes)
    assert called == round(40 * sensitivity)


def test_an_operating_point_holds_on_new_patients_on_average():
    rng = np.random.default_rng(0)
    shifts = [
        fit_operating_point(list(rng.normal(size=(30, 1, 2))), 0, np.argmax, 0.9)
        for _ in range(300)
    ]
    leads = rng.normal(0, 2**0.5, 20_000)
    assert 0.895 < np.mean(leads < np.array(shifts)[:, None]) < 0.92
    with pytest.raises(InputError, match="needs 19 diseased volumes to fit on, and there are 18"):
        fit_operating_point(list(rng.normal(size=(18, 1, 2))), 0, np.argmax, 0.95)


@pytest.mark.parametrize("name", ["oct", "sun2017-blur", "srinivasan2014", "lens", "wang2017-2"])
def test_every_method_gives_quality_and_unfamiliarity_and_marks_what_is_wrong(name):
    recipe = RECIPES[name]
    small = ["atoms=16", "samples=1000", "denoiser=gaussian"]
    recipe = recipe.changed(s for s in small if recipe.key_for(s.partition("=")[0]))
    is_oct = recipe.KIND == ImageKind.B_SCAN
    labels = ["drusen", "healthy"] * 10 if is_oct else ["cataract", "normal"] * 10
    draw = phantom if is_oct else lambda *which: eye_phantom(*which)[0]
    described = [recipe.build().describe(Picture(draw(x, n))) for n, x in enumerate(labels)]
    model = train_on_descriptions(recipe, described, labels)
    usual = model.predict(Picture(draw(labels[n], 50 + n)) for n in range(6))
    assert all(result.quality > 0.5 for result in usual)
    assert np.median([result.unfamiliarity for result in usual]) < 1

    image = draw(labels[0], 99)
    if is_oct:
        wrong = {
            "not a macular scan": Picture(image, Geometry(pattern=ScanPattern.CIRCLE)),
            "gray levels look inverted": Picture(250 - image.clip(30, 250)),
            "looks squashed": Picture(cv2.resize(image, (384, 120), None, 0, 0, cv2.INTER_AREA)),
            None: Picture(np.ascontiguousarray(image[::-1])),
        }
    else:
        reflex = cv2.circle(np.full((70, 70, 3), 25, np.uint8), (35, 35), 17, (255,) * 3, -1)
        wrong = {
            "a reflection hides the lens": Picture(reflex),
            "unlike the training scans": Picture(image // np.array([1, 3, 1], np.uint8)),
        }
    if hasattr(recipe, "align"):  # whose own mask finds no retina in it
        with pytest.raises(ScanError):
            model.predict([wrong.pop("gray levels look inverted")])
    for reason, result in zip(wrong, model.predict(wrong.values()), strict=True):
        assert result.review
        assert reason in (result.review, None)
        assert result.probabilities.max() < 0.75


def test_a_model_of_the_first_version_gets_no_new_marks():
    model = replace(plain_model(), state=FittedState(CLASSES))
    assert judged(model, 0.45, 0.5, 0.05).review is None
