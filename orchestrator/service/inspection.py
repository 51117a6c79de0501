"""Saying how a dataset is understood, without storing it."""

from collections.abc import Sequence
from pathlib import Path

from foveal.datasets.audit.record import Audit
from foveal.datasets.audit.summary import audit
from foveal.datasets.catalogue import read_catalogue
from foveal.progress import Report, silent
from orchestrator.service.spreading import Spreader


def inspect_data(
    data: Path, labelled: bool, whole: bool, columns: Sequence[str] = (), report: Report = silent
) -> Audit:
    """Unless `whole`, every list in the audit is bounded."""
    return audit(read_catalogue(data, labelled, report, columns=columns, helper=Spreader()), whole)
