import os
import shutil
from pathlib import Path

from workers.environment import prepare_environment

prepare_environment()
# Each test has a home of its own, in which it would compile every kernel again.
os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(__file__).with_name("__pycache__")))

import pytest  # noqa: E402
from hypothesis import settings  # noqa: E402

from db.settings import Settings  # noqa: E402
from foveal.oct.phantoms import write_phantoms  # noqa: E402
from orchestrator.service import site as service  # noqa: E402
from tests.servers import Postgres, program  # noqa: E402
from tests.support import REAL_DATA, Site  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def phantoms(tmp_path_factory):
    """3 classes of 4 patients with 2 slices each. Tests that change files use `own_phantoms`."""
    return write_phantoms(tmp_path_factory.mktemp("data") / "phantoms", patients=4, slices=2)


@pytest.fixture
def own_phantoms(phantoms, tmp_path):
    return shutil.copytree(phantoms, tmp_path / "phantoms")


@pytest.fixture(scope="session")
def real_data():
    if not (REAL_DATA / "kermany.csv").exists():
        pytest.skip("no real images: set FOVEAL_TEST_DATA to the folder that holds kermany.csv")
    return REAL_DATA


@pytest.fixture
def site(tmp_path):
    """An empty home, on whichever broker the machine offers."""
    with Site(tmp_path) as site:
        yield site


@pytest.fixture
def local(tmp_path):
    """The service's own site on SQLite, for tests that start no command."""
    with service.Site(Settings(tmp_path, None, str(tmp_path / "store"), None, None)) as site:
        yield site


@pytest.fixture(scope="session")
def redis_server():
    return program("redis-server")


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["redis", "folder"])
def site_on_each_broker(request, tmp_path):
    if request.param == "redis":
        assert request.getfixturevalue("redis_server")
    with Site(tmp_path, find_redis=request.param == "redis") as site:
        yield site
