"""Listing stored predictions."""

from collections.abc import Iterator
from dataclasses import dataclass

from db.paging import Paging
from db.predictions import Cell, PredictionFilter, PredictionQuery
from orchestrator.service.site import Site

__all__ = ["PredictionFilter", "PredictionPage", "list_predictions"]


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
    with site.database.read() as connection:
        query = PredictionQuery(connection, wanted)
        total, warnings = query.count(connection), query.warnings(connection)

    def rows() -> Iterator[tuple[Cell, ...]]:
        with site.database.read() as connection:
            yield from query.rows(connection, Paging(offset, limit))

    return PredictionPage(query.columns, rows(), total, warnings)
