from contextlib import closing

import pytest

from db.database import Database
from db.settings import Settings
from db.store import Store


@pytest.fixture(params=["sqlite", "postgresql"])
def settings(request, tmp_path):
    on_server = request.param == "postgresql"
    url = request.getfixturevalue("postgres").new_database() if on_server else None
    return Settings(tmp_path, url, str(tmp_path / "store"), None, None)


@pytest.fixture
def database(settings):
    with closing(Database(settings).migrated()) as database:
        yield database


@pytest.fixture
def store(settings):
    return Store(settings.store_url)
