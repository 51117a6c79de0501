"""Checks of a dataset that bear on how far its results can be trusted."""

from foveal.audit.overlap import split_findings
from foveal.audit.summary import audit

__all__ = ["audit", "split_findings"]
