"""Checking that a dataset suits its recipe, model or protocol, and saying where it falls short."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from db.datasets import TrainingData, stored_names
from foveal.bundled import training_fingerprints
from foveal.datasets.audit.overlap import Seen, overlap_findings
from foveal.datasets.catalogue import Catalogue
from foveal.datasets.findings import Finding, finding, together
from foveal.datasets.folders import NO_CLASSES
from foveal.datasets.labels import label_key
from foveal.datasets.other_files import TABLE
from foveal.errors import InputError, ScanError
from foveal.evaluation.classes import class_called
from foveal.evaluation.protocols import Division
from foveal.io.kinds import image_kind
from foveal.io.picture import ImageKind, Picture
from foveal.io.scans import Scan
from foveal.models.operating_point import require_enough_volumes
from foveal.models.recipe import TrainableRecipe

_NAMED = 10
_SAMPLE = 9
_SURE_FRACTION = 0.75
_LEAST_TRAINING = 1 / 3  # of the scans, in any fold
_NO_MODEL_FOR_PHOTOGRAPHS = (
    ". No model for photographs comes with Foveal: train one on graded photographs, with "
    "`foveal train GRADED --model NAME`, and then add --model NAME here"
)


def dataset_kind(catalogue: Catalogue, picture: Callable[[Scan], Picture]) -> ImageKind | None:
    """Return what three quarters of a few images, spread through the dataset, plainly are."""
    scans = [scan for scan in catalogue.scans if scan.digest]
    kinds: Counter[ImageKind | None] = Counter()
    for scan in scans[:: -(-len(scans) // _SAMPLE)]:
        with suppress(ScanError):
            kinds[image_kind(picture(scan))] += 1
        if len(kinds) == 1 and kinds.total() > _SAMPLE // 2 and None not in kinds:
            break
    return next((kind for kind, n in kinds.items() if n >= _SURE_FRACTION * kinds.total()), None)


def refuse_other_kind(
    catalogue: Catalogue, found: ImageKind | None, kind: ImageKind, user: str
) -> None:
    """Raise `InputError` if the dataset is plainly not of the `kind` that `user` is for."""
    if found not in (None, kind):
        advice = _NO_MODEL_FOR_PHOTOGRAPHS * (user == "model 'macula'")
        raise InputError(f"{catalogue.source} holds {found}s, and {user} is for {kind}s{advice}")


def require_classes(catalogue: Catalogue) -> None:
    unlabelled = next((volume for volume in catalogue.volumes if volume.label is None), None)
    if unlabelled:
        tables = [name for name, why in catalogue.skipped if why == TABLE]
        raise InputError(
            f"{catalogue.source}: {unlabelled.scans[0].path} has no label: give every image one, "
            "by a folder for each class or in a manifest's 'label' column (--column label=NAME "
            "names another)"
            + (f". If {tables[0]} has the labels, give it as DATA" if tables else "")
        )
    if len(catalogue.classes) < 2:
        raise InputError(
            f"{catalogue.source} has only one class, '{catalogue.classes[0]}': two are needed"
        )


def require_volumes_to_screen(catalogue: Catalogue, recipe: TrainableRecipe) -> None:
    """Raise `InputError` if the recipe's sensitivity cannot be fitted on this data."""
    if not (sensitivity := recipe.screening.sensitivity):
        return
    healthy = recipe.healthy_class(catalogue.classes)
    if healthy is None:
        raise InputError(
            f"{catalogue.source}: a sensitivity needs a healthy class, and none of "
            f"{together(catalogue.classes, ', ', _NAMED)} is called so: name it with "
            "--healthy LABEL"
        )
    diseased = sum(volume.label != catalogue.classes[healthy] for volume in catalogue.volumes)
    try:
        require_enough_volumes(diseased, sensitivity)
    except InputError as error:
        raise InputError(f"{catalogue.source}: {error}") from None


def chosen_classes(classes: Sequence[str], typed: Iterable[str]) -> list[str]:
    """Return a model's classes in its own order: those that were typed, or else all."""
    chosen = {class_called(name, classes) for name in typed}
    if len(chosen) == 1:
        raise InputError(f"--classes needs two or more of {', '.join(classes)}")
    return [name for name in classes if name in chosen or not chosen]


def require_among_chosen(
    catalogue: Catalogue, meaning: dict[str, str], classes: Sequence[str]
) -> None:
    if outside := sorted(set(meaning.values()) - set(classes)):
        raise InputError(
            f"{catalogue.source} has scans of {', '.join(outside)}, which --classes leaves out: "
            "add to it, map them with --map LABEL=CLASS, or use --unlabelled"
        )


def label_meanings(classes: Sequence[str], maps: Iterable[str]) -> dict[str, str]:
    """Return by `label_key` the class that a label stands for: by `LABEL=CLASS`, or by name."""
    known, mapped = {label_key(name): name for name in classes}, dict[str, str]()
    for entry in maps:
        label, equals, target = map(label_key, entry.partition("="))
        if not equals or target not in known:
            raise InputError(
                f"--map {entry}: expected LABEL=CLASS, with one of {', '.join(classes)}"
            )
        if mapped.setdefault(label, known[target]) != known[target]:
            raise InputError(f"--map {entry}: that label is already mapped to {mapped[label]}")
    return known | mapped


def label_map(catalogue: Catalogue, meaning: dict[str, str], maps: Sequence[str]) -> dict[str, str]:
    """Match the data's labels to a model's classes. Each of `maps` must be of use."""
    labels = catalogue.classes
    if maps and not labels:  # the folders were meant as labels, but too few are mapped
        labels = [
            n for f in catalogue.findings if f["kind"] == NO_CLASSES for n in f.get("examples", [])
        ]
    for entry in maps:
        if label_key(entry.partition("=")[0]) not in map(label_key, labels):
            raise InputError(
                f"--map {entry}: {catalogue.source} has no such label, only "
                f"{together(labels, ', ', _NAMED) or 'unlabelled images'}"
            )
    if unknown := [label for label in labels if label_key(label) not in meaning]:
        raise InputError(
            f"{catalogue.source}: the model knows {', '.join(dict.fromkeys(meaning.values()))}, "
            f"but not {together(unknown, ', ', _NAMED)}: map labels with --map LABEL=CLASS, or use "
            "--unlabelled if these are no classes"
        )
    return {label: meaning[label_key(label)] for label in labels}


def protocol_findings(catalogue: Catalogue, divisions: Sequence[Division]) -> list[Finding]:
    """Say what was kept out of training, and if one patient leaves a fold little to train on."""
    total, unused = len(catalogue.scans), sum(len(division.unused) for division in divisions)
    message = (
        f"{unused:,} training scans were left out, because their patient or one of the patient's "
        "images is also in the test set."
    )
    findings = [finding("left_out_of_training", message)] if unused else []
    sizes = Counter(volume.patient for volume in catalogue.volumes for _ in volume.scans)
    largest, least = (
        max(sizes.values()),
        min(total - len(d.test) - len(d.unused) for d in divisions),
    )
    if 2 * largest > total or least < _LEAST_TRAINING * total:
        message = (
            f"One patient has {largest:,} of the {total:,} scans, and a fold has only {least:,} to "
            "train on. The figures by scan rest mostly on that fold: read those by patient too."
        )
        findings.append(finding("little_to_train_on", message))
    return findings


def bundled_findings(catalogue: Catalogue) -> list[Finding]:
    """Return the images of a labelled dataset that the bundled model has learnt from."""
    if not catalogue.classes:
        return []
    seen = [Seen("the bundled model's", None, code) for code in training_fingerprints()]
    return overlap_findings("training", (), seen, catalogue.volumes)


def training_findings(catalogue: Catalogue, training: TrainingData) -> list[Finding]:
    """Return the patients and images of an external test that a model has seen."""
    if not training.scans:
        message = "The model's training data is not on record here, so an overlap cannot be found."
        return [finding("training_data_unknown", message)]
    names = stored_names(catalogue.volumes)
    patients = {patient for patient, stored in names.items() if stored in training.patients}
    return overlap_findings("training", patients, training.scans, catalogue.volumes)
