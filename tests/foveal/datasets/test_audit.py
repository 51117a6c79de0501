import json
import random
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from foveal.datasets.audit.duplicates import MAX_DISTANCE, linked_patients, same_pictures
from foveal.datasets.audit.shortcuts import shortcuts
from foveal.datasets.audit.summary import audit
from foveal.datasets.catalogue import Catalogue, read_catalogue
from foveal.datasets.volumes import Volume
from foveal.evaluation.folds import patient_folds
from foveal.io.geometry import Geometry
from foveal.io.scans import Scan
from tests.exports import b_scans, saved, texture, vol, write


def findings(catalogue):
    return {found["kind"]: found for found in audit(catalogue)["findings"]}


def volume(patient, label, slices=1, shape=(40, 50)):
    scans = [
        Scan(Path(patient), f"{patient}-{at}", geometry=Geometry(file_shape=shape))
        for at in range(slices)
    ]
    return Volume(patient, patient, label, None, None, scans)


def test_a_picture_saved_again_links_its_patients(tmp_path):
    files = {f"{'AB'[n % 2]}/secret{n}/v/1.png": saved(texture(n)) for n in range(8)}
    files["A/secret2/v/2.jpg"] = saved(texture(0), "JPEG", quality=60)
    files["B/secret5/v/2.bmp"] = saved(Image.fromarray(texture(4)).resize((224, 224)), "BMP")
    files["B/secret6/v/1.png"] = saved(np.zeros((50, 50), np.uint8))
    files["B/secret7/v/2.png"] = saved(np.full((60, 50), 9, np.uint8))
    catalogue = read_catalogue(write(tmp_path, files))
    moved = {a: b for a, b in linked_patients(catalogue.volumes).items() if a != b}
    assert moved == {"secret2": "secret0", "secret5": "secret4"}
    found = findings(catalogue)
    assert len(found["duplicates_across_patients"]["examples"]) == 2
    assert found["conflicting_labels"]["examples"] == [
        f"{tmp_path}/A/secret4/v/1.png = {tmp_path}/B/secret5/v/2.bmp"
    ]
    assert found["patients_in_several_classes"]["examples"] == ["secret6: A, B"]
    assert not any("secret" in each["message"] for each in found.values())


@given(st.integers(0, 2**32))
def test_near_fingerprints_are_found_and_far_ones_are_not(seed):
    chance = random.Random(seed)
    codes = [chance.getrandbits(256) for _ in range(200)]
    for at, distance in enumerate([0, 1, 15, MAX_DISTANCE + 1]):
        codes.append(codes[at] ^ sum(1 << bit for bit in chance.sample(range(256), distance)))
    scans = [Scan(Path(), str(at), fingerprint=f"{code:064x}") for at, code in enumerate(codes)]
    assert same_pictures(scans) == [[0, 200], [1, 201], [2, 202]]


def test_a_given_split_is_checked_for_patients_and_images(tmp_path):
    seeds = {"train/A/p1": 1, "train/B/p2": 2, "val/A/p3": 3, "test/A/p1": 4, "test/B/p5": 2}
    write(tmp_path, {f"{place}/v/1.png": saved(texture(seed)) for place, seed in seeds.items()})
    found = findings(read_catalogue(tmp_path))
    assert found["split_shares_patients"]["examples"] == ["p1"]
    assert found["split_shares_images"]["message"].startswith("1 of 2 test scans")


def test_one_header_under_two_ids_links_them_unless_everyone_has_it(tmp_path):
    def linked(folder, people):
        files = {
            f"{'AB'[at % 2]}/p{at}/v.vol": vol(texture(at, 64, 64)[None], person)
            for at, person in enumerate(people)
        }
        catalogue = read_catalogue(write(tmp_path / folder, files))
        return len(set(linked_patients(catalogue.volumes).values())), set(findings(catalogue))

    assert linked("real", "aabcdefg") == (7, {"patients_under_several_ids"})
    assert linked("anonymised", "aaaaaaaa") == (8, {"placeholder_identity"})


def test_a_placeholder_identity_is_no_patient(tmp_path):
    files = {f"{label}/v.vol": vol(b_scans(seed=ord(label))) for label in "AB"}
    catalogue = read_catalogue(write(tmp_path, files))
    assert not catalogue.patients_known
    assert "split by volume" in findings(catalogue)["no_patient_ids"]["message"]


def test_slice_count_and_size_are_scored_on_other_patients():
    counts = {"A": [49] * 12 + [97] * 3, "B": [61] * 15, "C": [97] * 14 + [5]}
    volumes = [
        volume(f"{label}{at}", label, slices, (496, 512 + 256 * (at % 2)))
        for label, each in counts.items()
        for at, slices in enumerate(each)
    ]
    scores = shortcuts(volumes)
    assert (scores["slice_count"]["right"], scores["slice_count"]["of"]) == (41, 45)
    assert set(findings(Catalogue(Path(), volumes, True))) == {"slice_count_shortcut"}
    unique = [volume(f"p{n}", "AB"[n % 2], 9, (40, 50 + n)) for n in range(20)]
    assert shortcuts(unique)["size"]["balanced_accuracy"] == 0.5


def test_the_audit_is_bounded():
    def size(count):
        volumes = [volume(f"p{n:05}", f"c{n:05}", shape=(40, n)) for n in range(count)]
        skipped = [(f"{n:05}", "why") for n in range(count)]
        return len(json.dumps(audit(Catalogue(Path(), volumes * 2, True, skipped))))

    assert size(3000) < 1.01 * size(300)


@pytest.mark.parametrize(
    ("name", "kind", "counts"),
    [
        ("octdl", "duplicates_across_patients", "65 pictures under several of 73 patients"),
        ("kermany", "patients_in_several_classes", "18 patients"),
    ],
)
def test_the_faults_of_the_public_sets_are_found(real_data, name, kind, counts):
    catalogue = read_catalogue(real_data / name)
    assert counts in findings(catalogue)[kind]["message"]
    assert not any(scan.had_panel for v in catalogue.volumes for scan in v.scans)
    folds = {}
    for each, fold in zip(catalogue.volumes, patient_folds(catalogue.volumes), strict=True):
        assert folds.setdefault(each.scans[0].fingerprint, fold) == fold
