import random
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from foveal.errors import InputError
from foveal.evaluation.folds import patient_folds
from foveal.evaluation.metrics import classification_metrics
from foveal.io.catalogue import Scan, Volume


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


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("abcd")), min_size=1))
def test_metrics_match_scikit_learn(pairs):
    truth, predicted = zip(*pairs, strict=True)
    present = {"labels": sorted(set(truth)), "average": "macro"}
    assert classification_metrics(Counter(pairs)) == pytest.approx(
        {
            "accuracy": metrics.accuracy_score(truth, predicted),
            "balanced_accuracy": metrics.recall_score(truth, predicted, **present),
            "macro_f1": metrics.f1_score(truth, predicted, **present),
        }
    )
