import cv2
import numpy as np
import pytest

from foveal.errors import ScanError
from foveal.io.picture import Picture
from foveal.models.model_file import model_to_bytes
from foveal.models.protocols import FittedState, Training
from foveal.models.results import ScanResult, probabilities_of
from foveal.models.training import train_on_descriptions
from foveal.oct.phantoms import CLASSES, phantom
from foveal.oct.retina.encoding import byte_scale
from foveal.oct.retina.recipe import OCT
from foveal.oct.retina.review import fit_healthy_threshold, fit_likelihood_limit
from foveal.recipes import load_model

SMALL = OCT.changed(["atoms=16", "samples=3000"])
LABELS = CLASSES * 12
UNSEEN = [Picture(phantom(label, 100 + seed)) for seed, label in enumerate(CLASSES * 4)]


@pytest.fixture(scope="module")
def descriptions():
    return [SMALL.build().describe(Picture(phantom(name, n))) for n, name in enumerate(LABELS)]


@pytest.fixture(scope="module")
def model(descriptions):
    return train_on_descriptions(SMALL, descriptions, LABELS)


def volume(*runs, review=None):
    """Scans that each score 1 for one class, from (class, count) pairs."""
    scores = np.eye(3)[[CLASSES.index(label) for label, count in runs for _ in range(count)]]
    return [ScanResult(row, review) for row in scores]


def test_unseen_phantoms_get_their_class_whatever_the_batching(model):
    together = model.predict(UNSEEN)
    assert [result.predicted for result in together] == [0, 1, 2] * 4
    assert max(result.unfamiliarity for result in together) < 1
    stored = load_model(model_to_bytes(model))
    for picture, expected in zip(UNSEEN, together, strict=True):
        np.testing.assert_equal(vars(stored.predict([picture])[0]), vars(expected))


def test_the_same_seed_gives_the_same_model(model, descriptions):
    assert model_to_bytes(train_on_descriptions(SMALL, descriptions, LABELS)) == model_to_bytes(
        model
    )


def test_only_the_healthy_class_is_trained_on_its_peripheral_crops(model, descriptions):
    targets = np.arange(9) % 3

    def weights(spoilt):
        features = model.method.features(descriptions[:9], training=True)
        features["vectors"][targets == spoilt, SMALL.whole_views :] = 0
        rows = np.arange(9)
        return model.method.fit(Training(features, targets, rows, rows, CLASSES, 0))["weights"]

    assert np.array_equal(weights(CLASSES.index("cysts")), weights(-1))
    assert not np.allclose(weights(CLASSES.index("healthy")), weights(-1))


def test_what_is_no_upright_retina_is_marked_and_loses_its_confidence(model):
    rng = np.random.default_rng(0)
    clouds = 120 + 600 * cv2.GaussianBlur(rng.normal(size=(300, 400)), (0, 0), 4)
    disc = cv2.circle(np.full((300, 300), 30, np.uint8), (150, 150), 90, 180, -1)
    images = [picture.pixels[::-1] for picture in UNSEEN[:3]] + [clouds.clip(0, 255), disc]
    judged = model.predict(Picture(np.ascontiguousarray(image, np.uint8)) for image in images)
    assert all(a.review and a.unfamiliarity > 1 for a in judged)
    assert probabilities_of(judged).max() < 0.6


def test_any_image_fails_cleanly_or_gets_finite_figures(model):
    rng, outcomes = np.random.default_rng(0), set()
    for _ in range(40):
        size = tuple(int(side) for side in np.exp(rng.uniform(0, 7.3, 2)))
        image = cv2.resize(rng.integers(0, 256, rng.integers(1, 12, 2), np.uint8), size)
        try:
            [judged] = model.predict([Picture(image)])
            assert np.isfinite([*judged.scores, judged.quality, judged.unfamiliarity]).all()
            outcomes.add("marked" if judged.review else "trusted")
        except ScanError:
            outcomes.add("failed")
    assert outcomes == {"marked", "failed"}


def test_evidence_adds_up_and_lies_on_the_lesion(model):
    scan = phantom("healthy", 7)
    row = int(cv2.blur(scan, (9, 3))[:, 120].argmax()) - 36
    for column in (96, 120, 144):
        cv2.ellipse(scan, (column, row), (9, 11), 0, 0, 360, 18, -1)
    picture = Picture(cv2.resize(scan, None, fx=2, fy=1.25))
    evidence = model.evidence(picture)
    assert evidence.base + evidence.values.sum(axis=0) == pytest.approx(
        model.predict([picture])[0].scores
    )
    assert evidence.base == pytest.approx(model.state.classifier["intercepts"], abs=0.01)
    strongest = evidence.centres[np.argsort(evidence.values[:, CLASSES.index("cysts")])[-20:]]
    assert (abs(np.median(strongest, axis=0) / (1.25, 2) - (row, 120)) < (15, 30)).all()


def test_alignment_steps_end_in_the_described_window(model):
    *drawn, window = model.method.alignment_steps(UNSEEN[0]).values()
    assert [image.shape for image in drawn] == [(256, 384, 3)]
    assert np.array_equal(window, model.method.describe(UNSEEN[0])["image"])


@pytest.mark.parametrize(
    ("setting", "winner"),
    [("rule=run", "drusen"), ("rule=majority", "healthy"), ("names=none", "healthy")],
)
def test_the_recipe_chooses_the_volume_rule(setting, winner):
    scans = volume(("healthy", 20), ("drusen", 3), ("healthy", 26))
    assert (
        CLASSES[SMALL.changed([setting]).build(FittedState(CLASSES)).vote(scans).winner] == winner
    )


def test_a_narrowly_healthy_or_poor_scan_is_marked():
    scores = np.array([[-1, -1, 0.13], [-1, -1, 0.11], [0.1, -1, 0], [-1, -1, 1]])
    features = {
        "vectors": np.eye(4, dtype=np.int8)[:, None],
        "log_likelihood": np.zeros(4),
        "outliers": np.zeros((4, 2)),
        "quality": np.array([1, 1, 1, 0.2]),
    }
    svms = {"weights": scores.T / byte_scale(SMALL), "intercepts": np.zeros(3)}
    threshold = fit_healthy_threshold(np.linspace(0, 1, 101), 0.12)
    state = FittedState(CLASSES, {}, svms | fit_likelihood_limit(features), threshold)
    reviews = [result.review for result in SMALL.build(state).classify(features)]
    assert reviews == [None, "not clearly healthy", None, "poor image quality"]


def test_a_volume_is_marked_with_its_scans(model):
    assert model.vote(volume(("cysts", 1), review="looks like noise")).review == "looks like noise"
    unclear = "not clearly healthy"
    assert model.vote(volume(("healthy", 9), review=unclear)).review == f"9 of 9 scans: {unclear}"
    assert model.vote(volume(("healthy", 6), ("cysts", 3), review=unclear)).review is None


def test_whole_training_volumes_move_the_threshold_for_whole_volumes_only():
    # Every healthy volume has a run that looks faintly diseased.
    volumes = np.arange(16).repeat(10)
    targets = volumes % 2
    scores = np.column_stack([np.zeros(160), np.where(targets, 1.0, 0.2)])
    training = Training({}, targets, volumes, volumes, ("normal", "sick"), 0)
    thresholds = SMALL.build(FittedState(training.classes)).fit_thresholds(training, scores)
    assert thresholds["run_threshold"] == pytest.approx(0.6)
    method = SMALL.build(FittedState(training.classes, thresholds=thresholds))
    parts = slice(0, 10), slice(10, 20), slice(0, 1)
    votes = [method.vote(list(map(ScanResult, scores[part]))) for part in parts]
    assert [vote.winner for vote in votes] == [0, 1, 1]
