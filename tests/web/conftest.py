from contextlib import contextmanager

import pytest
from starlette.testclient import TestClient

from db.settings import Settings
from db.states import UserRole
from orchestrator.service import accounts, submit
from orchestrator.service.requests import Predict
from orchestrator.service.site import Site
from orchestrator.web.app import make_app
from orchestrator.web.options import WebOptions
from tests.db.inline import finish
from tests.web.room import write_visits


class Room:
    """The application in this process, with run 1 on two visits of one eye."""

    def __init__(self, site, folder, **options):
        self.site, self.folder = site, folder
        self.manifest = write_visits(folder / "allowed")
        finish(site, submit.predict(site, Predict(self.manifest)))
        self.app = make_app(site, WebOptions(allowed=(folder / "allowed",), **options))

    def token(self, name, role=UserRole.MANAGER):
        accounts.invite(self.site, name, role)
        return accounts.new_token(self.site, name)

    def client(self, name=None, role=UserRole.MANAGER):
        headers = {"Authorization": f"Bearer {self.token(name, role)}"} if name else {}
        return TestClient(
            self.app, "http://127.0.0.1:8555", headers=headers, follow_redirects=False
        )


@contextmanager
def room_in(folder, database_url=None):
    with Site(Settings(folder, database_url, str(folder / "store"), None, None)) as site:
        yield Room(site, folder)


@pytest.fixture
def room(tmp_path):
    with room_in(tmp_path) as room:
        yield room


@pytest.fixture(params=["sqlite", "postgresql"])
def room_on_each(request, tmp_path):
    on_server = request.param == "postgresql"
    url = request.getfixturevalue("postgres").new_database() if on_server else None
    with room_in(tmp_path, url) as room:
        yield room
