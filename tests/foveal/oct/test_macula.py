import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from foveal.bundled import bundled_model
from foveal.io.picture import Picture
from foveal.models.adaptation import adapting_recipe
from foveal.models.model_file import model_to_bytes
from foveal.models.results import ScanResult, probabilities_of, scores_of
from foveal.models.training import train_on_descriptions
from foveal.oct.macula.adapting import fit_correction
from foveal.oct.phantoms import CLASSES, phantom
from foveal.recipes import load_model

LABELS = CLASSES * 8


@pytest.fixture(scope="module")
def macula():
    return bundled_model()


@pytest.fixture(scope="module")
def described(macula):
    pictures = (Picture(phantom(label, seed)) for seed, label in enumerate(LABELS * 2))
    return list(map(macula.method.describe, pictures))


def adapted(base, descriptions, labels, *settings):
    recipe = adapting_recipe(base, "base", "key").changed(settings)
    return train_on_descriptions(recipe, descriptions, labels, base=base)


def test_from_no_scores_the_correction_is_scikit_learns_logistic_regression():
    rng = np.random.default_rng(0)
    targets = rng.choice(3, 90, p=[0.6, 0.3, 0.1])
    features = rng.normal(size=(90, 7)) + np.eye(7)[targets]
    ours = np.column_stack(fit_correction(features, np.zeros((90, 3)), targets, variance=0.5))
    oracle = LogisticRegression(C=0.5, fit_intercept=False, class_weight="balanced", tol=1e-8)
    oracle.fit(np.column_stack([features, np.ones(90)]), targets)
    assert ours == pytest.approx(oracle.coef_, abs=5e-3)


def test_it_learns_a_sites_own_classes_and_can_be_adapted_again(macula, described):
    model = load_model(model_to_bytes(adapted(macula, described[:24], LABELS)))
    assert model.classes == CLASSES
    again = adapted(model, described[:6], LABELS[:6])
    for each in (model, again):
        results = each.predict_described(described[24:])
        assert [CLASSES[result.predicted] for result in results] == list(LABELS)
        assert np.mean([bool(result.review) for result in results]) < 0.25


def test_known_classes_move_it_only_if_that_clearly_helps(macula, described):
    def called(model):
        return [model.classes[r.predicted] for r in model.predict_described(described[24:])]

    names = ["RVO", "AMD", "NORMAL"] * 8
    assert called(macula) != names == called(adapted(macula, described[:24], names))
    by_chance = ["DME", "RVO", "ERM"]
    unmoved = adapted(macula, described[:9:3], by_chance).state.classifier["weights"]
    assert unmoved == pytest.approx(macula.state.classifier["weights"] / macula.temperature)


def test_labels_that_it_knows_keep_all_its_classes_and_no_strength_changes_nothing(
    macula, described
):
    labels = ["dme", "AMD", "Normal"]
    model = adapted(macula, described[:3], labels, "strength=0")
    assert model.classes == macula.classes
    before, after = (each.predict_described(described) for each in (macula, model))
    assert scores_of(after) * macula.temperature == pytest.approx(scores_of(before), abs=1e-3)
    assert [result.unfamiliarity for result in after] == [result.unfamiliarity for result in before]
    assert probabilities_of(after) is not None


def test_a_disease_that_the_sites_classes_lack_is_marked(macula, described):
    def as_class(name):
        """Move a healthy phantom's features until the bundled model is sure of that class."""
        weights = macula.state.classifier["weights"]
        towards = np.linalg.pinv(weights)[:, macula.classes.index(name)]
        return described[2] | {
            "pooled": described[2]["pooled"] + 12 * towards,
            "flaw": np.array(b""),
        }

    model = adapted(macula, [as_class("AMD"), as_class("NORMAL")], ["wet", "well"])
    known, other = model.predict_described([as_class("AMD"), as_class("VID")])
    assert model.classes[known.predicted] == "wet"
    assert other.review == "looks like VID, which training had no scan of"


@pytest.mark.parametrize("classes", [None, ("DME", "NORMAL")])
def test_evidence_adds_up_and_lies_on_the_lesion(macula, classes):
    model, scan = macula.limited_to(classes or macula.classes), phantom("healthy", 7)
    row = int(scan[:, 110:130].mean(axis=1).argmax()) - 36
    down, across = np.ogrid[: len(scan), : scan.shape[1]]
    for column in (96, 120, 144):
        scan[np.hypot((down - row) / 16, (across - column) / 10) < 1] = 18
    evidence, [result] = model.evidence(Picture(scan)), model.predict([Picture(scan)])
    assert evidence.base + evidence.values.sum(axis=0) == pytest.approx(result.scores, abs=1e-3)
    lead = (
        evidence.values[:, model.classes.index("DME")]
        - evidence.values[:, model.classes.index("NORMAL")]
    )
    assert (abs(evidence.centres[lead.argmax()] - (row, 120)) < (45, 55)).all()


def test_a_few_slices_through_the_disc_mark_a_volume_and_do_not_decide_it(macula):
    def scan(name, review=None):
        return ScanResult(4.0 * (np.array(macula.classes) == name), review)

    slices = [scan("NORMAL")] * 10 + [scan("VID", "not a macular scan")] * 4 + [scan("NORMAL")] * 10
    volume = macula.vote(slices)
    assert macula.classes[volume.predicted] == "NORMAL"
    assert "4 of 24 scans: not a macular scan" in volume.review
