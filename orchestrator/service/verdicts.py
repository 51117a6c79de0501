"""Giving verdicts, listing them, and saying how well graders and model agree."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from db import runs, verdicts
from db.states import Level
from db.tables import Verdict
from db.users import Person
from db.verdicts import GivenVerdict, ListedVerdict
from foveal.datasets.labels import label_key
from foveal.errors import InputError, NotFound
from foveal.evaluation.agreement import UNGRADABLE, Agreement, agreements
from orchestrator.service.site import Site

__all__ = ["UNGRADABLE", "GivenVerdict", "ListedVerdict"]

MODEL = "(model)"


@dataclass(frozen=True)
class VerdictList:
    verdicts: list[ListedVerdict]
    agreement: list[Agreement]
    """Of each grader's latest verdicts. The model is compared on what a grader could grade."""


def give(
    site: Site,
    person: Person,
    level: Level,
    row: int,
    label: str,
    comment: str = "",
    request: str | None = None,
) -> GivenVerdict:
    """Store a verdict on a scan or a volume. One with the `request` of an earlier is not added."""
    if not (label := label.strip()) or not label.isprintable():
        raise InputError(f"a verdict is a class, or {UNGRADABLE}")
    new = Verdict(
        level=level,
        grader=person.name,
        label=UNGRADABLE if label_key(label) == UNGRADABLE else label,
        comment=comment.strip() or None,
        masked=person.masked,
        request=request or secrets.token_hex(16),
    )
    with site.database.write() as connection:
        if not (content := verdicts.content_of(connection, level, row)):
            raise NotFound(f"there is no {level} {row} that could be read")
        new.content = content
        about, given = verdicts.add_verdict(connection, new)
    if (about, given.label, given.comment) != (content, new.label, new.comment):
        raise InputError("that request was already used for another verdict")
    return given


def list_verdicts(site: Site, run: int | None = None, identified: bool = True) -> VerdictList:
    with site.database.read() as connection:
        listed = verdicts.listing(connection, run and runs.find_run(connection, run).id)
    found = [each for level in reversed(Level) for each in _agreements(level, listed)]
    if not identified:
        listed = [replace(each, patient="", volume="", scan=None) for each in listed]
    return VerdictList(listed, found)


def is_hidden(person: Person, given: Iterable[GivenVerdict]) -> bool:
    """Whether a volume with these verdicts must keep its answers from this person."""
    return person.masked and all(each.grader != person.name for each in given)


def _agreements(level: Level, listed: Sequence[ListedVerdict]) -> list[Agreement]:
    labels: dict[str, dict[str, str]] = defaultdict(dict)
    predicted = {}
    for each in listed:
        if each.level == level and each.is_latest:
            labels[each.grader][each.pseudonym] = label_key(each.label)
            if each.predicted:
                predicted[each.pseudonym] = label_key(each.predicted)
    found = agreements(level, dict(sorted(labels.items())))
    for grader, given in sorted(labels.items()):
        gradable = {key: label for key, label in given.items() if label != UNGRADABLE}
        found += agreements(level, {grader: gradable, MODEL: predicted})
    return found
