"""The database and the store that the settings name."""

from functools import cached_property
from typing import TYPE_CHECKING, Self

from db.settings import Settings

if TYPE_CHECKING:
    from db.database import Database
    from db.store import Store


class Site:
    """Opens each part when it is first used, so that a cluster can start before their imports."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings.from_environment()

    @cached_property
    def database(self) -> "Database":
        from db.database import Database

        return Database(self.settings).migrated()

    @cached_property
    def store(self) -> "Store":
        from db.store import Store

        return Store(self.settings.store_url)

    def close(self) -> None:
        if "database" in vars(self):
            self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
