"""The findings within one dataset."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from foveal.datasets.audit.duplicates import Duplicates, namesakes
from foveal.datasets.audit.overlap import split_findings
from foveal.datasets.audit.record import Shortcut
from foveal.datasets.catalogue import Catalogue
from foveal.datasets.findings import Finding, counted, together
from foveal.datasets.other_files import HARMLESS, TABLE
from foveal.datasets.volumes import Known, Volume, placeholder

Say = Callable[..., Finding]
"""`finding`, with its limit on examples."""
_EYES = 2
_SHORTCUTS = {"size": ("Image size", "scan"), "slice_count": ("Slice count", "volume")}


def of_files(catalogue: Catalogue, say: Say) -> Iterator[Finding]:
    scans = catalogue.scans
    if failed := [f"{scan.name}: {scan.problem}" for scan in scans if scan.problem]:
        message = f"{len(failed):,} of {counted(len(scans), 'scan')} cannot be read."
        yield say("unreadable", message, failed)
    if skipped := [f"{name}: {why}" for name, why in catalogue.skipped if why not in HARMLESS]:
        yield say(
            "skipped", f"Skipped {counted(len(skipped), 'file')} that may hold scans.", skipped
        )
    if tables := [name for name, why in catalogue.skipped if why == TABLE]:
        message = "The folder holds a table that is not read: to use its labels, give it as DATA."
        yield say("table_not_read", message, tables)
    yield from (say(f["kind"], f["message"], f.get("examples", ())) for f in catalogue.findings)
    if mixed := [v.name for v in catalogue.volumes if any(scan.label for scan in v.scans)]:
        message = (
            f"Slices have labels of their own in {counted(len(mixed), 'volume')}. Scans are "
            "trained and scored by those, and volumes by their folder or commonest disease."
        )
        yield say("labels_by_slice", message, mixed)
    if cut := [scan.name for scan in scans if scan.had_panel]:
        message = f"The fundus image beside the B-scan was cut from {counted(len(cut), 'scan')}."
        yield say("viewer_exports", message, cut)
    unlabelled = [volume.name for volume in catalogue.volumes if volume.label is None]
    if 0 < len(unlabelled) < len(catalogue.volumes):
        message = (
            f"No label is given for {counted(len(unlabelled), 'volume')}, though others have one."
        )
        yield say("missing_labels", message, unlabelled)


def of_patients(catalogue: Catalogue, say: Say) -> Iterator[Finding]:
    volumes = catalogue.volumes
    if no_one := placeholder(volumes):
        count = sum(volume.identity == no_one for volume in volumes)
        yield say(
            "placeholder_identity",
            f"The headers of {count:,} volumes all name one patient, as anonymised exports "
            "do, so they are not used to tell patients apart.",
        )
    by_header = [volume.patient for volume in volumes if volume.known == Known.BY_HEADER]
    if len(by_header) > _EYES and len(set(by_header)) == 1:
        message = (
            f"The headers of {len(by_header):,} volumes all name one patient. If that is an "
            "anonymiser's placeholder, give each patient a folder, or a manifest."
        )
        yield say("one_identity", message)
    if not catalogue.patients_known:
        unknown = [volume for volume in volumes if volume.known == Known.NOT]
        unit = "image" if all(len(volume.scans) == 1 for volume in unknown) else "volume"
        yield say(
            "no_patient_ids",
            f"No patient is known for {counted(len(unknown), unit)}, so data is split by {unit}: "
            "if one person has several, cross-validated figures are too high.",
        )
    if groups := namesakes(volumes):
        message = (
            f"File headers show {counted(len(groups), 'patient')} under several ids, which are "
            "kept in one fold."
        )
        yield say("patients_under_several_ids", message, map(together, groups))
    classes: dict[str, set[str]] = defaultdict(set)
    for volume in volumes:
        if volume.label is not None:
            classes[volume.patient].add(volume.label)
    if mixed := {patient: sorted(labels) for patient, labels in classes.items() if len(labels) > 1}:
        doubtful = any(v.patient in mixed and v.known == Known.BY_HEADER for v in volumes)
        message = (
            f"Several classes are given for {counted(len(mixed), 'patient')}, each kept in one fold"
            + ("; a header's identity may be an anonymiser's placeholder." if doubtful else ".")
        )
        examples = (f"{patient}: {together(labels, ', ')}" for patient, labels in mixed.items())
        yield say("patients_in_several_classes", message, examples)


def of_duplicates(groups: Duplicates, say: Say) -> Iterator[Finding]:
    across = [group for group in groups if len({volume.patient for volume, _ in group}) > 1]
    conflicts = [
        group for group in groups if len({s.label or v.label for v, s in group} - {None}) > 1
    ]
    patients = {volume.patient for group in across for volume, _ in group}
    messages = (
        (
            "duplicate_images",
            groups,
            f"Found {counted(len(groups), 'picture')} more than once, as exact or near copies, "
            f"in {sum(map(len, groups)):,} scans.",
        ),
        (
            "duplicates_across_patients",
            across,
            f"Found {counted(len(across), 'picture')} under several of {len(patients):,} patients; "
            "those who share one are kept in one fold.",
        ),
        (
            "conflicting_labels",
            conflicts,
            f"Found {counted(len(conflicts), 'picture')} under more than one label.",
        ),
    )
    for kind, found, message in messages:
        if found:
            yield say(kind, message, (together([s.name for _, s in group]) for group in found))


def of_splits(volumes: Sequence[Volume]) -> Iterator[Finding]:
    train, val, test = ([v for v in volumes if v.split == s] for s in ("train", "val", "test"))
    if train and val:
        yield from split_findings(train, val, "validation")
    if (train or val) and test:
        yield from split_findings(train + val, test)


def of_shortcuts(scores: dict[str, Shortcut], say: Say) -> Iterator[Finding]:
    for name, score in scores.items():
        if score["notable"]:
            yield say(f"{name}_shortcut", f"{describe_shortcut(name, score)}.")


def describe_shortcut(name: str, score: Shortcut) -> str:
    subject, unit = _SHORTCUTS[name]
    return (
        f"{subject} alone gives the class of {score['right']:,} of {counted(score['of'], unit)} "
        f"(balanced accuracy {score['balanced_accuracy']:.2f}, chance {score['chance']:.2f})"
    )
