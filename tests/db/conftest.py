import pytest

from db.settings import Settings
from orchestrator.service.site import Site


@pytest.fixture(params=["sqlite", "postgresql"])
def settings(request, tmp_path):
    on_server = request.param == "postgresql"
    url = request.getfixturevalue("postgres").new_database() if on_server else None
    return Settings(tmp_path, url, str(tmp_path / "store"), None, None)


@pytest.fixture
def site(settings):
    """The service's own site: these tests start no command."""
    with Site(settings) as site:
        yield site


@pytest.fixture
def database(site):
    return site.database


@pytest.fixture
def store(site):
    return site.store
