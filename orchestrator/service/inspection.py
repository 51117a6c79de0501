"""Saying how a dataset is understood, without storing it."""

from collections.abc import Collection, Sequence
from pathlib import Path

from foveal.datasets.audit.record import Audit
from foveal.datasets.audit.summary import audit
from foveal.datasets.catalogue import read_catalogue
from foveal.progress import Report, silent
from orchestrator.service.spreading import Spreader


def inspect_data(
    data: Path,
    labelled: bool,
    whole: bool,
    columns: Sequence[str] = (),
    report: Report = silent,
    *,
    classes: Collection[str] = (),
    within: Sequence[Path] | None = None,
) -> Audit:
    """Unless `whole`, every list in the audit is bounded."""
    catalogue = read_catalogue(
        data, labelled, report, columns=columns, classes=classes, helper=Spreader(), within=within
    )
    return audit(catalogue, whole)
