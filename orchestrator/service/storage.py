"""Listing the stored datasets, deleting what is stored, and freeing its files."""

from db import datasets, deletion, ownership
from db.datasets import DatasetSummary
from db.garbage import Collected, collect_garbage
from db.paging import Page, Paging
from orchestrator.service.site import Site


def list_datasets(site: Site, offset: int = 0, limit: int | None = None) -> Page[DatasetSummary]:
    with site.database.read() as connection:
        return datasets.listing(connection, Paging(offset, limit))


def delete_run(site: Site, run: int) -> None:
    with site.database.write() as connection:
        deletion.delete_run(connection, run)


def delete_model(site: Site, name: str) -> None:
    with site.database.write() as connection:
        deletion.delete_model(connection, name)


def delete_dataset(site: Site, dataset: int, with_runs: bool = False) -> None:
    with site.database.write() as connection:
        deletion.delete_dataset(connection, dataset, with_runs)
    site.database.empty_log()


def free_files(site: Site, take_over: bool = False) -> Collected:
    """Remove from the store what no row refers to; with `take_over`, whoever put it there."""
    if take_over:
        ownership.take_over(site.database, site.store)
    return collect_garbage(site.database, site.store)
