"""A dataset as it was understood, and what is wrong with it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from foveal.datasets.audit import checks
from foveal.datasets.audit.duplicates import Duplicates, duplicates
from foveal.datasets.audit.record import Audit, Counts, ListedVolume
from foveal.datasets.audit.shortcuts import shortcuts
from foveal.datasets.catalogue import Catalogue
from foveal.datasets.findings import EXAMPLES, finding
from foveal.datasets.volumes import Volume
from foveal.io.scans import Scan

LISTED = 200


def audit(catalogue: Catalogue, whole: bool = False, repeated: Duplicates | None = None) -> Audit:
    """Describe and check a dataset. Unless `whole`, every list in the result is bounded."""
    volumes, limit = catalogue.volumes, None if whole else LISTED
    scans = catalogue.scans
    say, scores = partial(finding, limit=None if whole else EXAMPLES), shortcuts(volumes)
    by_class = _counts_by(lambda volume, scan: scan.label or volume.label, volumes, limit)
    by_split = _counts_by(lambda volume, _: volume.split, volumes, limit)
    sizes = Counter(scan.shape for scan in scans if scan.shape)
    failed = [{"scan": scan.name, "reason": scan.problem} for scan in scans if scan.problem]
    skipped = [{"file": name, "reason": reason} for name, reason in catalogue.skipped]
    return {
        "patients": len({volume.patient for volume in volumes}),
        "patients_known": catalogue.patients_known,
        "volumes": len(volumes),
        "scans": {"total": len(scans), "unreadable": len(failed)},
        "classes": {name: counts["scans"] for name, counts in by_class.items()},
        "by_class": by_class,
        "by_split": by_split,
        "sizes": {
            "different": len(sizes),
            "commonest": [
                {"width": width, "height": height, "scans": count}
                for (height, width), count in sizes.most_common(None if whole else EXAMPLES)
            ],
        },
        "slices": {
            "least": min(len(volume.scans) for volume in volumes),
            "most": max(len(volume.scans) for volume in volumes),
        },
        "shortcuts": scores,
        "unreadable": failed[:limit],
        "skipped": {"total": len(skipped), "files": skipped[:limit]},
        "listing": _listing(volumes, limit),
        "findings": [
            *checks.of_files(catalogue, say),
            *checks.of_patients(catalogue, say),
            *checks.of_duplicates(duplicates(volumes) if repeated is None else repeated, say),
            *checks.of_splits(volumes),
            *checks.of_shortcuts(scores, say),
        ],
    }


def _counts_by(
    key: Callable[[Volume, Scan], str | None], volumes: Sequence[Volume], limit: int | None
) -> dict[str, Counts]:
    groups = defaultdict(list)
    for volume in volumes:
        for name, scans in Counter(key(volume, scan) for scan in volume.scans).items():
            if name:
                groups[name].append((volume.patient, scans))
    return {
        name: {
            "patients": len({patient for patient, _ in group}),
            "volumes": len(group),
            "scans": sum(scans for _, scans in group),
        }
        for name, group in islice(sorted(groups.items()), limit)
    }


def _listing(volumes: Sequence[Volume], limit: int | None) -> list[ListedVolume]:
    """Return whole volumes with their scans in order, until `limit` scans are passed."""
    listing, count = [], 0
    for volume in volumes:
        if limit and count >= limit:
            break
        count += len(volume.scans)
        listing.append(
            ListedVolume(
                volume=volume.name,
                patient=volume.patient,
                label=volume.label,
                eye=volume.eye,
                visit=volume.visit,
                date=volume.exam_date.isoformat() if volume.exam_date else None,
                split=volume.split,
                scans=[scan.name for scan in volume.scans],
            )
        )
    return listing
