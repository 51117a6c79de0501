"""Listing stored predictions and measurements."""

from collections.abc import Iterator
from dataclasses import dataclass

from db.measurements import MeasurementQuery
from db.paging import Paging
from db.predictions import Cell, PredictionFilter, PredictionQuery
from orchestrator.service.site import Site

__all__ = ["PredictionFilter", "PredictionPage", "list_measurements", "list_predictions"]


@dataclass(frozen=True)
class PredictionPage:
    columns: dict[str, type]
    rows: Iterator[tuple[Cell, ...]]
    """Read as they are used, since a page with no limit may be long."""
    total: int
    """On all pages."""
    warnings: list[str]


def list_predictions(
    site: Site, wanted: PredictionFilter, offset: int = 0, limit: int | None = None
) -> PredictionPage:
    return _page(site, PredictionQuery, wanted, Paging(offset, limit))


def list_measurements(
    site: Site, wanted: PredictionFilter, offset: int = 0, limit: int | None = None
) -> PredictionPage:
    return _page(site, MeasurementQuery, wanted, Paging(offset, limit))


def _page(
    site: Site, kind: type[PredictionQuery], wanted: PredictionFilter, paging: Paging
) -> PredictionPage:
    with site.database.read() as connection:
        query = kind(connection, wanted)
        total, warnings = query.count(connection), query.warnings(connection)

    def rows() -> Iterator[tuple[Cell, ...]]:
        with site.database.read() as connection:
            yield from query.rows(connection, paging)

    return PredictionPage(query.columns, rows(), total, warnings)
