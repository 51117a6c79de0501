from contextlib import closing

import pytest

from db.database import Database
from db.settings import Settings


@pytest.fixture
def settings(tmp_path):
    return Settings(tmp_path, None, str(tmp_path / "store"), None, None)


@pytest.fixture
def database(settings):
    with closing(Database(settings).migrated()) as database:
        yield database
