"""Deciding once which class is healthy and which is positive, whatever they are called."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from foveal.bundled import bundled_model
from foveal.datasets.catalogue import Catalogue
from foveal.datasets.findings import Finding, finding
from foveal.datasets.labels import label_key
from foveal.errors import ScanError
from foveal.evaluation.classes import class_called, positive_class
from foveal.io.picture import ImageKind, Picture
from foveal.io.scans import Scan
from foveal.models.recipe import TrainableRecipe, split_setting
from orchestrator.service.requests import Fit

_VOLUMES_A_CLASS, _SCANS_A_VOLUME = 16, 5
_HEALTHY_SHARE, _CLEAR_LEAD = 0.6, 0.3


class Roles(NamedTuple):
    healthy: str | None
    positive: str
    findings: list[Finding]


def class_roles(
    catalogue: Catalogue, recipe: TrainableRecipe, request: Fit, picture: Callable[[Scan], Picture]
) -> Roles:
    """Healthy is the class asked for, else the one called so, else the one that looks so."""
    classes, at = catalogue.classes, recipe.healthy_class(catalogue.classes)
    healthy, findings = None if at is None else classes[at], []
    told = any(recipe.key_for(split_setting(s)[0]) == "healthy.names" for s in request.settings)
    weights: dict[str, float] = dict(Counter(str(v.label) for v in catalogue.volumes))
    if request.healthy is not None:
        is_none = label_key(request.healthy) == "none" and "none" not in map(label_key, classes)
        healthy = None if is_none else class_called(request.healthy, classes)
    elif healthy is None and not told and recipe.KIND == ImageKind.B_SCAN:
        shares = _healthy_shares(catalogue, picture)
        weights = {name: 1 - share for name, share in shares.items()}
        best, second, *_ = sorted(classes, key=weights.__getitem__)
        if shares[best] >= max(_HEALTHY_SHARE, shares[second] + _CLEAR_LEAD):
            message = (
                f"'{best}' is taken for the healthy class: the bundled model finds "
                f"{shares[best]:.0%} of a sample of it healthy. --healthy names another, or none."
            )
            healthy, findings = best, [finding("healthy_by_looks", message)]
    positive = positive_class(classes, request.positive, healthy, None if healthy else weights)
    return Roles(healthy, positive, findings)


def with_healthy(
    recipe: TrainableRecipe, classes: Sequence[str], healthy: str | None
) -> TrainableRecipe:
    """Return a recipe that takes this class for healthy. Its models then do so too."""
    if recipe.healthy_class(classes) == (None if healthy is None else classes.index(healthy)):
        return recipe
    names = recipe.healthy.model_copy(update={"names": () if healthy is None else (healthy,)})
    return recipe.model_copy(update={"healthy": names})


def _healthy_shares(catalogue: Catalogue, picture: Callable[[Scan], Picture]) -> dict[str, float]:
    """Judge the middle slices of some volumes of each class, chosen only by their content."""
    model, verdicts = bundled_model(), defaultdict[str, list[bool]](list)
    for volume in sorted(catalogue.volumes, key=lambda volume: volume.content or ""):
        for label in {str(scan.label or volume.label) for scan in volume.scans}:
            if len(verdicts[label]) >= _VOLUMES_A_CLASS:
                continue
            scans = [s for s in volume.scans if s.digest and (s.label or volume.label) == label]
            middle = scans[len(scans) // 4 : len(scans) - len(scans) // 4]
            with suppress(ScanError):
                if some := middle[:: len(middle) // _SCANS_A_VOLUME + 1]:
                    results = model.predict(map(picture, some))
                    verdicts[label].append(all(r.predicted == model.healthy for r in results))
    return {name: float(np.mean(verdicts[name] or [False])) for name in catalogue.classes}
