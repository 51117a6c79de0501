import numpy as np
import pytest
from scipy.special import softmax

from foveal import bundled
from foveal.datasets.arrays import read_volume
from foveal.datasets.catalogue import read_catalogue
from foveal.io.picture import Picture
from foveal.io.scans import read_picture
from foveal.oct.macula.recipe import MACULA
from foveal.oct.phantoms import phantom
from tests import exports


@pytest.fixture(scope="module")
def macula():
    return bundled.bundled_model()


def pictures(volumes):
    return [read_picture(scan) for volume in volumes for scan in volume.scans]


def marked(model, images):
    return np.mean([bool(result.review) for result in model.predict(images)])


def test_it_is_small_calibrated_and_of_its_recipe(macula):
    assert len(bundled.FILE.read_bytes()) < 5_000_000
    assert macula.recipe.model_copy(update={"healthy": MACULA.healthy}) == MACULA
    assert macula.predict([Picture(phantom("healthy", 0))])[0].probabilities.sum() == pytest.approx(
        1
    )


def test_its_scores_stay_as_they_were(macula):
    """A change to any step would silently spoil every stored model of this method."""
    rows, across = np.arange(300)[:, None], np.linspace(-1, 1, 400)
    below = rows - 190 + 20 * across**2 + 14 * np.exp(-(((across - 0.3) / 0.06) ** 2))
    layers = np.interp(below, [-72, -68, -55, -12, 0, 8, 60], [15, 160, 100, 70, 220, 90, 15])
    scan = (layers + np.random.RandomState(0).normal(0, 8, layers.shape)).clip(0, 255)
    [judged] = macula.predict([Picture(scan.astype(np.uint8))])
    assert judged.scores == pytest.approx([0.304, 1.09, 0.341, 1.281, 0.345, -0.453], abs=0.01)
    assert judged.unfamiliarity == pytest.approx(1.20, abs=0.02)


def test_whole_volumes_are_right_and_so_are_the_healthy_ones_slices(macula, real_data):
    volumes = read_catalogue(real_data / "volumes").volumes
    judged = {volume.label: macula.predict(pictures([volume])) for volume in volumes}
    votes = {label: macula.classes[macula.vote(scans).predicted] for label, scans in judged.items()}
    assert votes == {"AMD": "AMD", "NORMAL": "NORMAL"}
    assert (
        np.mean([macula.classes[scan.predicted] == "NORMAL" for scan in judged["NORMAL"]]) >= 0.97
    )
    turned = [Picture(np.ascontiguousarray(p.pixels[::-1])) for p in pictures(volumes)[::4]]
    assert marked(macula, turned) >= 0.95


def test_photographs_are_marked(macula, real_data):
    assert marked(macula, pictures(read_catalogue(real_data / "lens-crops", False).volumes)) >= 0.95


def test_another_sites_holes_are_called_and_what_is_not_macular_is_marked(macula, real_data):
    holes = macula.predict(pictures(read_catalogue(real_data / "holes.csv").volumes))
    assert np.mean([macula.classes[r.predicted] != "VID" and not r.review for r in holes]) <= 0.05
    assert marked(macula, pictures(read_catalogue(real_data / "disc", False).volumes)) >= 0.9
    [circle] = pictures(read_catalogue(real_data / "exports" / "circle.vol").volumes)
    assert macula.predict([circle])[0].review == "not a macular scan"


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda scan: 255 - scan, "gray levels look inverted"),
        (np.flipud, "looks upside down"),
        (lambda scan: scan[::4], "looks squashed"),
    ],
)
def test_a_spoilt_scan_is_marked_with_its_cause(macula, spoil, reason):
    scan = np.ascontiguousarray(spoil(phantom("healthy", 1)))
    assert macula.predict([Picture(scan)])[0].review == reason


def test_arrays_in_and_arrays_out(macula, tmp_path):
    scans = np.array([phantom(label, 1) for label in ("healthy", "drusen")])
    exports.write(tmp_path, {"eye.vol": exports.vol(scans), "flat/10.png": exports.saved(scans[1])})
    exports.write(tmp_path, {"flat/9.png": exports.saved(scans[0])})
    volume, classifier = read_volume(tmp_path / "eye.vol"), bundled.bundled_classifier()
    assert (volume.pixels == scans).all()
    assert (read_volume(tmp_path / "flat").pixels == scans).all()
    assert (volume.eye, volume.geometries[0].depth_um) == ("OD", 3.9)
    chances, features = classifier.predict_proba(scans), classifier.transform(scans)
    assert classifier.predict(scans).tolist() == classifier.classes_[chances.argmax(1)].tolist()
    assert classifier.predict(volume.pictures)[0] == "NORMAL"
    head = macula.state.classifier
    scores = features @ head["weights"].T + head["intercepts"]
    assert softmax(scores / macula.temperature, axis=1) == pytest.approx(chances, abs=1e-4)
