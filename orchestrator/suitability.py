"""Checking that a dataset suits what is asked of it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from foveal.audit.findings import finding
from foveal.errors import InputError, ScanError
from foveal.evaluation.protocols import Protocol, ProtocolName, given_sides
from foveal.io.catalogue import Catalogue, label_key, read_picture
from foveal.kinds import image_kind
from foveal.recipes import ImageKind

_SAMPLE = 9
_SURE_SHARE = 0.75


def dataset_kind(catalogue: Catalogue) -> ImageKind | None:
    """Return what three quarters of a few images, spread through the dataset, plainly are."""
    scans = [scan for volume in catalogue.volumes for scan in volume.scans if scan.digest]
    kinds: Counter[ImageKind | None] = Counter()
    for scan in scans[:: -(-len(scans) // _SAMPLE)]:
        with suppress(ScanError):
            kinds[image_kind(read_picture(scan))] += 1
        if len(kinds) == 1 and kinds.total() > _SAMPLE // 2 and None not in kinds:
            break
    return next((kind for kind, n in kinds.items() if n >= _SURE_SHARE * kinds.total()), None)


def require_kind(catalogue: Catalogue, kind: ImageKind, user: str) -> None:
    if (found := dataset_kind(catalogue)) not in (None, kind):
        raise InputError(f"{catalogue.source} holds {found}s, and {user} is for {kind}s")


def require_classes(catalogue: Catalogue) -> None:
    unlabelled = next((volume for volume in catalogue.volumes if volume.label is None), None)
    if unlabelled:
        raise InputError(
            f"{catalogue.source}: {unlabelled.scans[0].path} has no label: give every image one, "
            "by a folder for each class or in a manifest's 'label' column"
        )
    if len(catalogue.classes) < 2:
        raise InputError(
            f"{catalogue.source} has only one class, '{catalogue.classes[0]}': two are needed"
        )


def label_map(catalogue: Catalogue, classes: Sequence[str], maps: Iterable[str]) -> dict[str, str]:
    """Match the data's labels to a model's classes, by `LABEL=CLASS` maps or else by name."""
    known = {label_key(name): name for name in classes}
    meaning = dict(known)
    for entry in maps:
        label, equals, target = (label_key(part.strip()) for part in entry.partition("="))
        if not equals or target not in known:
            raise InputError(
                f"--map {entry}: expected LABEL=CLASS, with one of {', '.join(classes)}"
            )
        meaning[label] = known[target]
    unknown = [label for label in catalogue.classes if label_key(label) not in meaning]
    if unknown:
        raise InputError(
            f"{catalogue.source}: the model knows {', '.join(classes)}, but not "
            f"{', '.join(unknown[:5])}{' and more' * (len(unknown) > 5)}: map labels with "
            "--map LABEL=CLASS, or use --unlabelled if these are no classes"
        )
    return {label: meaning[label_key(label)] for label in catalogue.classes}


def protocol_findings(catalogue: Catalogue, protocol: Protocol) -> list[dict[str, Any]]:
    """Say what a given split has on both sides, and what was done about it."""
    if protocol.name != ProtocolName.SPLIT:
        return []
    sides = zip(catalogue.volumes, given_sides(catalogue.volumes), strict=True)
    unused = sum(len(volume.scans) for volume, side in sides if side == "unused")
    message = (
        f"{unused:,} training scans were left out, because their patient or one of the patient's "
        "images is also in the test set."
    )
    return [finding("left_out_of_training", message)] if unused else []
