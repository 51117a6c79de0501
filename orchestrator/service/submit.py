"""Checking a submission and storing it as runs. All that can be refused is refused here."""

import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection

from db import datasets, runs, stored_models
from db.database import refresh_statistics
from db.states import Origin, RunKind, Stage, WorkState
from db.store import result_maker, salted
from db.tables import Run, StoredModel
from foveal import bundled
from foveal.datasets.catalogue import Catalogue
from foveal.datasets.findings import Finding
from foveal.errors import InputError
from foveal.evaluation.protocols import Division, Protocol, ProtocolName
from foveal.io.picture import ImageKind
from foveal.models.adaptation import classes_for
from foveal.models.model import Model
from foveal.models.recipe import Recipe
from foveal.oct.macula.recipe import MACULA
from foveal.progress import Report, silent
from foveal.recipes import load_recipe
from foveal.recipes.variants import Variant
from foveal.release import versions
from orchestrator.driver.plan import Plan, add_work
from orchestrator.service import models, suitability
from orchestrator.service.choosing import Choice, choose
from orchestrator.service.intake import Intake
from orchestrator.service.recording import Recordable, record_of
from orchestrator.service.requests import Evaluate, Predict, Train
from orchestrator.service.site import Site
from orchestrator.service.spreading import Spread

_MANY_SCANS, _LONGEST_NAME = 1000, 100
_RESULT_BYTES = 4096  # a file's least size on disk


Register = Callable[[Connection], tuple[int, list[int]]]
"""Stores a catalogue, and returns its dataset's id and its scans' ids."""


@dataclass(frozen=True)
class Submission:
    runs: list[int]
    note: str | None = None
    """What was decided for the user."""


class _NewRun(NamedTuple):
    row: Run
    maker: str
    """Names what makes each scan's description or result."""
    bytes_a_new_scan: int
    bytes_a_scan_and_fold: int = 0
    has_dictionary: bool = False


def evaluate(
    site: Site, request: Evaluate, report: Report = silent, workers: Spread | None = None
) -> Submission:
    """Store a run for each variant of the recipes, all with the same folds."""
    with Intake(site, report, workers) as intake:
        catalogue, chosen, _, note, _ = choice = choose(site, request, intake)
        folds = request.folds or max(variant.recipe.FOLDS for variant in chosen)
        protocol = Protocol(ProtocolName(request.protocol), folds, request.repeats, request.sites)
        try:
            divisions = protocol.divisions(catalogue.volumes, request.seed)
        except InputError as error:
            raise InputError(f"{catalogue.source}: {error}") from None
        findings = choice.roles.findings + suitability.protocol_findings(catalogue, divisions)
        if request.base is not None:
            findings += _overlap(site, models.find_model(site, request.base), catalogue)
        split_by = protocol.split_by(catalogue.volumes, catalogue.patients_known)
        new = [_fitting(RunKind.EVALUATE, choice, variant, request) for variant in chosen]
        for run in new:
            run.row.protocol, run.row.split_by, run.row.findings = (
                protocol.record(),
                split_by,
                findings,
            )
        return Submission(
            _store(
                site,
                catalogue,
                _registering(catalogue, request.verdicts),
                new,
                divisions,
                intake,
                base=choice.base,
            ),
            note,
        )


def train(
    site: Site, request: Train, report: Report = silent, workers: Spread | None = None
) -> Submission:
    with site.database.read() as connection:
        models.require_free_name(connection, request.model, request.replace or bool(request.salt))
    with Intake(site, report, workers) as intake:
        catalogue, chosen, _, note, _ = choice = choose(site, request, intake)
        if len(chosen) > 1:
            raise InputError(f"a model has one recipe, and that makes {len(chosen)}")
        run = _fitting(RunKind.TRAIN, choice, chosen[0], request)
        run.row.model_name = None if request.salt else request.model
        run.row.replaces_model, run.row.findings = request.replace, choice.roles.findings
        untested = [Division(1, frozenset())]
        return Submission(
            _store(
                site,
                catalogue,
                _registering(catalogue, request.verdicts),
                [run],
                untested,
                intake,
                base=choice.base,
            ),
            note,
        )


def predict(
    site: Site, request: Predict, report: Report = silent, workers: Spread | None = None
) -> Submission:
    predictor = Predictor(site, request)
    with Intake(site, report, workers) as intake:
        catalogue = intake.catalogue(
            request.data,
            request.columns,
            request.labelled,
            predictor.meaning.keys(),
            request.within,
        )
        predictor.refuse_other_kind(catalogue, intake)
        return Submission(predictor.store(catalogue, intake, _registering(catalogue)))


class Predictor:
    """A request's model and options, checked before any data is read."""

    def __init__(self, site: Site, request: Predict) -> None:
        self._site, self._request, self._name = site, request, request.model or bundled.NAME
        self._found = found = models.find_model(site, request.model)
        self._recipe = recipe = (
            found.recipe if isinstance(found, Model) else load_recipe(found.recipe)
        )
        self._classes = suitability.chosen_classes(found.classes, request.classes)
        self.meaning = suitability.label_meanings(found.classes, request.maps)
        if request.measure and recipe.KIND != ImageKind.B_SCAN:
            raise InputError(
                f"only B-scans are measured, and model '{self._name}' is for {recipe.KIND}s"
            )
        self._measures = (
            recipe.method == MACULA.method if request.measure is None else request.measure
        )

    def refuse_other_kind(self, catalogue: Catalogue, intake: Intake) -> None:
        kind = suitability.dataset_kind(catalogue, intake.picture)
        suitability.refuse_other_kind(catalogue, kind, self._recipe.KIND, f"model '{self._name}'")

    def store(
        self,
        catalogue: Catalogue,
        intake: Intake,
        register: Register,
        notes: Sequence[Finding] | None = None,
    ) -> list[int]:
        """An inbox's run has the `notes` of its own audit, and cannot be asked for again."""
        site, found, classes = self._site, self._found, self._classes
        row = _row(RunKind.PREDICT, self._recipe, self._recipe.name, classes, self._request)
        row.model_name = self._name
        row.request = None if notes is not None else row.request
        row.segmenter = bundled.segmenter_digest() if self._measures else None
        row.label_map = suitability.label_map(catalogue, self.meaning, self._request.maps)
        suitability.require_among_chosen(catalogue, row.label_map, classes)
        row.findings = [*(notes or ()), *_overlap(site, found, catalogue)]
        key = site.store.save_model(found) if isinstance(found, Model) else found.artifact
        everything = Division(1, frozenset(range(len(catalogue.scans))))
        model = found if isinstance(found, Model) else found.id
        run = _NewRun(
            row, salted(result_maker(key, classes, row.segmenter), row.salt), _RESULT_BYTES
        )
        return _store(site, catalogue, register, [run], [everything], intake, model)


def demo(site: Site, report: Report = silent) -> Submission:
    from foveal.oct.phantoms import write_phantoms

    folder = site.settings.home / "phantoms"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            drawn = write_phantoms(Path(scratch, folder.name))
            with suppress(OSError):  # another demo was quicker
                drawn.replace(folder)
    submission = evaluate(site, Evaluate(folder, ["oct"], folds=3), report)
    note = "These are phantoms: drawings that test the plumbing, not accuracy."
    return Submission(submission.runs, note)


def _overlap(site: Site, model: StoredModel | Model, catalogue: Catalogue) -> list[Finding]:
    """Say what of the data a model may have been trained on."""
    if isinstance(model, Model):
        return suitability.bundled_findings(catalogue)
    with site.database.read() as connection:
        training = datasets.training_data(connection, model.id)
    inherited = suitability.bundled_findings(catalogue) if model.recipe.get("base") else []
    return suitability.training_findings(catalogue, training) + inherited


def _row(kind: RunKind, recipe: Recipe, title: str, classes: list[str], request: Recordable) -> Run:
    recipe.require_installed()
    if request.name is not None and not (
        0 < len(request.name) <= _LONGEST_NAME and request.name.isprintable()
    ):
        raise InputError(f"a run's name is one line of up to {_LONGEST_NAME} characters")
    return Run(
        kind=kind,
        recipe=recipe.model_dump(mode="json"),
        variant=title,
        seed=0,
        versions=versions(),
        classes=classes,
        label_map={name: name for name in classes},
        replaces_model=False,
        name=request.name,
        request=record_of(request),
        salt=request.salt,
    )


def _fitting(kind: RunKind, choice: Choice, variant: Variant, request: Evaluate | Train) -> _NewRun:
    recipe = variant.recipe
    classes, meaning = classes_for(choice.catalogue.classes, choice.base if recipe.base else None)
    row = _row(kind, recipe, variant.title, classes, request)
    row.label_map, row.seed = meaning, request.seed
    row.positive = meaning[choice.roles.positive]
    maker = salted(recipe.step_digest(Stage.DESCRIBE), request.salt)
    return _NewRun(row, maker, *recipe.stored_bytes(), recipe.has_dictionary)


def _registering(catalogue: Catalogue, graded: bool = False) -> Register:
    dataset = datasets.NewDataset(catalogue, Origin.VERDICTS if graded else None)
    return lambda connection: datasets.register(connection, dataset)


def _store(
    site: Site,
    catalogue: Catalogue,
    register: Register,
    new: Sequence[_NewRun],
    divisions: Sequence[Division],
    intake: Intake,
    model: Model | int | None = None,
    base: Model | None = None,
) -> list[int]:
    """Copy the images, then add all rows in one transaction.

    `model` is the one to predict with, and `base` the one to adapt.
    """
    scans, sizes = catalogue.scans, [len(volume.scans) for volume in catalogue.volumes]
    order = sorted(range(len(sizes)), key=lambda at: catalogue.volumes[at].order)
    data_digest = catalogue.digest
    first_stage = Stage.DESCRIBE if model is None else Stage.PREDICT
    scored = bool(catalogue.classes) and any(division.test for division in divisions)
    by_maker = {run.maker: run.bytes_a_new_scan for run in new}
    outcomes = {maker: intake.outcomes(scans, maker) for maker in by_maker}
    intake.copy(
        scans,
        sum(
            size * sum(outcome.state == WorkState.PENDING for outcome in outcomes[maker])
            for maker, size in by_maker.items()
        )
        + len(scans) * len(divisions) * sum(run.bytes_a_scan_and_fold for run in new),
    )
    if base:
        site.store.save_model(base)
    with site.database.write() as connection:
        dataset_id, scan_ids = register(connection)
        if base:
            stored_models.hold_file(connection, site.store, base)
        if isinstance(model, Model):
            model = stored_models.add_model(connection, site.store, model)
        elif model is not None:
            stored_models.require_model(connection, model)
        ids = []
        for run in new:
            run.row.dataset_id, run.row.data_digest = dataset_id, data_digest
            ids.append(runs.add_run(connection, run.row))
            known = outcomes[run.maker]
            plan = Plan(first_stage, known, sizes, divisions, run.has_dictionary, scored, order)
            add_work(connection, ids[-1], plan, scan_ids, model)
        runs.start_together(connection, ids)
        if len(scans) >= _MANY_SCANS:
            refresh_statistics(connection)
    return ids
