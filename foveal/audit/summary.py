"""A dataset as it was understood, and what is wrong with it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import Any

from foveal.audit import checks
from foveal.audit.findings import EXAMPLES, finding
from foveal.audit.shortcuts import shortcuts
from foveal.io.catalogue import Catalogue, Volume

LISTED = 200


def audit(catalogue: Catalogue, whole: bool = False) -> dict[str, Any]:
    """Return what `foveal inspect --json` prints. Unless `whole`, every list in it is bounded."""
    volumes, limit = catalogue.volumes, None if whole else LISTED
    scans = [scan for volume in volumes for scan in volume.scans]
    say, scores = partial(finding, limit=None if whole else EXAMPLES), shortcuts(volumes)
    by_class, by_split = _counts_by("label", volumes, limit), _counts_by("split", volumes, limit)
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
            *checks.of_duplicates(volumes, say),
            *checks.of_splits(volumes),
            *checks.of_shortcuts(scores, say),
        ],
    }


def _counts_by(key: str, volumes: Sequence[Volume], limit: int | None) -> dict[str, dict[str, int]]:
    groups = defaultdict(list)
    for volume in volumes:
        if name := getattr(volume, key):
            groups[name].append(volume)
    return {
        name: {
            "patients": len({volume.patient for volume in group}),
            "volumes": len(group),
            "scans": sum(len(volume.scans) for volume in group),
        }
        for name, group in islice(sorted(groups.items()), limit)
    }


def _listing(volumes: Sequence[Volume], limit: int | None) -> list[dict[str, Any]]:
    """Return whole volumes with their scans in order, until `limit` scans are passed."""
    listing, count = [], 0
    for volume in volumes:
        if limit and count >= limit:
            break
        count += len(volume.scans)
        place = {key: getattr(volume, key) for key in ("patient", "label", "eye", "visit", "split")}
        listing.append({"volume": volume.name, **place, "scans": [s.name for s in volume.scans]})
    return listing
