import random
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foveal.datasets.volumes import Volume
from foveal.errors import InputError
from foveal.evaluation.folds import patient_folds
from foveal.evaluation.protocols import Protocol, ProtocolName
from foveal.io.scans import Scan


def volume(patient, label, *digests):
    return Volume("v", patient, label, None, None, [Scan(Path(), digest) for digest in digests])


def cohort(seed, patients=60):
    rng = random.Random(seed)
    return [
        volume(f"p{p}", "abc"[p % 3], *(f"{p}-{v}-{s}" for s in range(rng.randint(1, 4))))
        for p in range(patients)
        for v in range(rng.randint(1, 2))
    ]


@given(st.integers(0, 1000), st.integers(2, 6))
def test_folds_keep_patients_whole_and_classes_even(seed, count):
    volumes = [*cohort(seed), volume("p0", "b", "other eye")]
    folds_of, scans = defaultdict(set), Counter()
    for each, fold in zip(volumes, patient_folds(volumes, count, seed), strict=True):
        folds_of[each.patient].add(fold)
        scans[each.label, fold] += len(each.scans)
    assert all(len(folds) == 1 for folds in folds_of.values())
    for label in "abc":
        sizes = [scans[label, fold] for fold in range(count)]
        assert min(sizes) > 0
        assert max(sizes) - min(sizes) <= 8  # the largest patient


@given(st.integers(0, 1000))
def test_patients_who_share_a_file_share_a_fold(seed):
    chain = [volume("x", "a", "1"), volume("y", "a", "2"), volume("z", "b", "1", "2")]
    assert len(set(patient_folds([*chain, *cohort(0)], 5, seed)[:3])) == 1


def test_folds_follow_the_seed_and_not_the_order():
    volumes = cohort(1)
    assert patient_folds(volumes[::-1], 5, 3) == patient_folds(volumes, 5, 3)[::-1]
    assert patient_folds(volumes, 5, 4) != patient_folds(volumes, 5, 3)


def test_a_class_with_too_few_patients_is_named():
    volumes = [*cohort(0), *(volume(f"r{n}", "rare", f"r{n}") for n in range(3))]
    with pytest.raises(InputError, match=r"5 folds .* 'rare' has 3 .* --folds 3"):
        patient_folds(volumes, 5)


def scan_places(volumes):
    return [(volume.patient, volume.label) for volume in volumes for _ in volume.scans]


@given(st.integers(0, 1000), st.sampled_from([ProtocolName.FOLDS, ProtocolName.LEAVE_VOLUMES_OUT]))
def test_a_repeat_by_patient_tests_each_scan_once_and_no_patient_on_both_sides(seed, name):
    volumes = cohort(seed, patients=20)
    places, divisions = scan_places(volumes), Protocol(name, repeats=2).divisions(volumes, seed)
    for repeat in (1, 2):
        tested = [scan for d in divisions if d.repeat == repeat for scan in d.test]
        assert sorted(tested) == list(range(len(places)))
    for division in divisions:
        trained = {place for scan, place in enumerate(places) if scan not in division.test}
        assert not trained & {places[scan] for scan in division.test}
    again = Protocol(name).divisions(volumes, seed + 1)
    assert [d.test for d in divisions if d.repeat == 2] == [d.test for d in again]


@pytest.mark.parametrize(
    ("name", "repeats", "tested"),
    [("half", 10, 15), ("two-thirds", 10, 10), ("leave-images-out", 300, 1)],
)
def test_the_papers_protocols_by_image_take_their_share_of_each_class(name, repeats, tested):
    volumes = [
        volume(f"{label}{n}", label, *(f"{label}{n}{s}" for s in "123456"))
        for label in "abc"
        for n in range(5)
    ]
    places, divisions = scan_places(volumes), Protocol(ProtocolName(name)).divisions(volumes)
    assert len(divisions) == repeats
    assert len({division.test for division in divisions}) > repeats * 0.9
    for division in divisions:
        assert Counter(places[scan][1] for scan in division.test) == dict.fromkeys("abc", tested)
