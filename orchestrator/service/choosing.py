"""Choosing what a submission fits: its recipes, and the model that they may start from."""

from typing import NamedTuple

from db.graded import graded_catalogue
from db.store import model_key
from foveal.datasets.catalogue import Catalogue
from foveal.errors import InputError
from foveal.models.adaptation import adapting_recipe
from foveal.models.model import Model
from foveal.recipes import DEFAULTS
from foveal.recipes.variants import Variant, variants
from orchestrator.service import models, suitability
from orchestrator.service.health import Roles, class_roles, with_healthy
from orchestrator.service.intake import Intake
from orchestrator.service.requests import Evaluate, Fit
from orchestrator.service.site import Site


class Choice(NamedTuple):
    catalogue: Catalogue
    variants: list[Variant]
    base: Model | None
    note: str | None
    """Says so, if the recipe was chosen for the user."""
    roles: Roles


def choose(site: Site, request: Fit, intake: Intake) -> Choice:
    """Read the data, and check that it suits what was asked for."""
    settings, note = list(request.settings), None
    if request.sensitivity is not None:
        settings.append(f"screening.sensitivity={request.sensitivity}")
    # Before the slow part, in case of a typo.
    base = None if request.base is None else models.load_model(site, request.base)
    if base:
        chosen = _adapting(request, base, settings)
    else:
        chosen = variants(request.recipes, settings) if request.recipes else []
    catalogue = _catalogue(site, request, intake)
    suitability.require_classes(catalogue)
    kind = suitability.dataset_kind(catalogue, intake.picture)
    if chosen:
        recipe = chosen[0].recipe
        user = f"model '{request.base}'" if base else f"recipe {recipe.name}"
        suitability.refuse_other_kind(catalogue, kind, recipe.KIND, user)
    elif kind is None:
        raise InputError(
            f"{catalogue.source}: the images are not plainly all B-scans or all photographs: "
            f"choose --recipe {' or '.join(DEFAULTS.values())}"
        )
    else:
        chosen = variants([DEFAULTS[kind]], settings)
        note = f"These are {kind}s, so the recipe is {DEFAULTS[kind]}."
    roles = class_roles(catalogue, chosen[-1].recipe, request, intake.picture)
    chosen = [
        variant._replace(recipe=with_healthy(variant.recipe, catalogue.classes, roles.healthy))
        for variant in chosen
    ]
    for variant in chosen:
        suitability.require_volumes_to_screen(catalogue, variant.recipe)
    return Choice(catalogue, chosen, base, note, roles)


def _catalogue(site: Site, request: Fit, intake: Intake) -> Catalogue:
    if request.verdicts:
        with site.database.read() as connection:
            return graded_catalogue(connection, request.data)
    if request.data is None:
        raise InputError("give DATA, or learn from the graders with --verdicts")
    return intake.catalogue(request.data, request.columns, within=request.within)


def _adapting(request: Fit, base: Model, settings: list[str]) -> list[Variant]:
    """An evaluation starts with the model as it is, so that the others are compared with that."""
    recipe = adapting_recipe(base, str(request.base), model_key(base))
    chosen = variants([recipe, *request.recipes], settings)
    if not isinstance(request, Evaluate):
        return chosen
    title = f"{request.base}, as it is"
    unchanged = recipe.changed(["adaptation.strength=0"])
    healthy = chosen[0].recipe.healthy
    return [
        Variant(title, unchanged.model_copy(update={"name": title, "healthy": healthy})),
        *chosen,
    ]
