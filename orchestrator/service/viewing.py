"""One volume as the viewer shows it: its slices, what was found in them, and its verdicts."""

from dataclasses import dataclass

from db import runs, verdicts, viewing
from db.inputs import StoredScan
from db.users import Person
from db.verdicts import GivenVerdict
from db.viewing import Answer, Measured, StoredVolume
from foveal.datasets.labels import label_key
from foveal.evaluation.agreement import UNGRADABLE
from foveal.io.frames import eye
from foveal.io.geometry import UNKNOWN, ScanPattern
from foveal.io.picture import ImageKind
from foveal.oct.measuring.layout import CELL_MM, Layout
from foveal.oct.measuring.quantities import Values
from foveal.recipes import load_recipe
from orchestrator.service.pseudonyms import called, plain_cause
from orchestrator.service.site import Site
from orchestrator.service.verdicts import is_hidden


@dataclass(frozen=True)
class Result:
    predicted: str
    confidence: float | None
    probabilities: dict[str, float] | None
    review: str | None
    measurements: Values
    measurement_review: str | None


@dataclass(frozen=True)
class SliceView:
    scan: int
    name: str
    readable: bool
    failure: str | None
    ends: list[float]
    """Its x, y, x, y on the en-face image and on the map, from 0 to 1."""
    result: Result | None
    verdicts: list[GivenVerdict]


@dataclass(frozen=True)
class OtherVisit:
    volume: int
    name: str
    date: str | None
    visit: str | None


@dataclass(frozen=True)
class VolumeView:
    volume: int
    run: int
    name: str
    patient: str
    eye: str | None
    side: str | None
    """OD or OS, however the eye is spelled."""
    date: str | None
    kind: ImageKind
    classes: list[str]
    healthy: str | None
    other_labels: list[str]
    """Those that graders have used, beside the classes."""
    hidden: bool
    """Whether results and others' verdicts are kept from a masked grader."""
    result: Result | None
    verdicts: list[GivenVerdict]
    slices: list[SliceView]
    map_width_mm: float | None
    has_map: bool
    visits: list[OtherVisit]


def volume_view(
    site: Site, person: Person, volume: int, run: int | None, identified: bool
) -> VolumeView:
    with site.database.read() as connection:
        stored, scans = (
            viewing.find_volume(connection, volume),
            viewing.scans_in(connection, volume),
        )
        run, fold, _ = viewing.voting(connection, volume, run)
        row, failures = runs.find_run(connection, run), viewing.failures(connection, volume, run)
        given = verdicts.latest(
            connection, [stored.content or "", *(scan.digest for scan in scans)]
        )
        hidden = is_hidden(person, given.get(stored.content or "", []))
        answers = {} if hidden else viewing.answers(connection, volume, fold)
        measured = {} if hidden else viewing.measured(connection, volume, run)
        visits, labels = (
            viewing.other_visits(connection, stored),
            verdicts.labels_in_use(connection),
        )

    def visible(content: str | None) -> list[GivenVerdict]:
        return [v for v in given.get(content or "", []) if not hidden or v.grader == person.name]

    recipe, layout = load_recipe(row.recipe), layout_of(scans)
    healthy, offered = recipe.healthy_class(row.classes), {*map(label_key, row.classes), UNGRADABLE}
    slices = [
        SliceView(
            scan.id,
            called(f"S{scan.id}", scan.path.rpartition("/")[2], identified),
            bool(scan.digest),
            plain_cause(failures.get(scan.id) or "", identified) or None,
            ends,
            _result(answers.get(scan.id), measured.get(scan.id)),
            visible(scan.digest),
        )
        for scan, ends in zip(scans, _ends(layout, len(scans)), strict=True)
    ]
    return VolumeView(
        volume=volume,
        run=run,
        name=_name(stored, identified),
        patient=called(f"P{stored.patient_id}", stored.patient, identified),
        eye=stored.eye,
        side=eye(stored.eye or "") or None,
        date=stored.date,
        kind=recipe.KIND,
        classes=row.classes,
        healthy=None if healthy is None else row.classes[healthy],
        other_labels=[label for label in labels if label_key(label) not in offered],
        hidden=hidden,
        result=_result(answers.get(None), measured.get(None)),
        verdicts=visible(stored.content),
        slices=slices,
        map_width_mm=layout.cells * CELL_MM if layout else None,
        has_map=bool(None in measured and measured[None].arrays),
        visits=[OtherVisit(v.id, _name(v, identified), v.date, v.visit) for v in visits],
    )


def layout_of(scans: list[StoredScan]) -> Layout | None:
    """Return how a volume's slices lie on the fundus, if its files say, and if it has a breadth."""
    geometries = [scan.geometry or UNKNOWN for scan in scans]
    if not (lengths := [each.width_mm for each in geometries if each.width_mm]):
        return None
    layout = Layout.of(geometries, [each.width_mm or lengths[0] for each in geometries])
    return layout if layout and layout.pattern != ScanPattern.LINE else None


def _ends(layout: Layout | None, count: int) -> list[list[float]]:
    if layout is None:
        return [[0, (at + 0.5) / count, 1, (at + 0.5) / count] for at in range(count)]
    width = layout.cells * CELL_MM
    ends = [(layout.middles + side * layout.spans) / width + 0.5 for side in (-0.5, 0.5)]
    return [[*start, *end] for start, end in zip(*(e.round(4).tolist() for e in ends), strict=True)]


def _name(volume: StoredVolume, identified: bool) -> str:
    return called(f"V{volume.id}", volume.name, identified)


def _result(answer: Answer | None, measured: Measured | None) -> Result | None:
    values, review, _ = measured or Measured({}, None, None)
    return answer and Result(*answer, values, review)
