"""Verdicts and the worklist through the API."""

import itertools
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx2
import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score
from sqlalchemy import text

from db.graded import graded_catalogue
from db.states import UserRole
from foveal.evaluation.agreement import agreements
from orchestrator.service import storage, submit
from orchestrator.service.requests import Predict, Train
from tests.db.inline import finish
from tests.servers import free_port
from tests.support import Site, wait_until
from tests.web.room import room_link, script


def give(client, label, **about):
    reply = client.post("/api/verdicts", json={"label": label, **about})
    assert reply.status_code == 201, reply.text
    return reply.json()


def listed(client, **filters):
    page = client.get("/api/worklist", params=filters).json()
    assert page["total"] == len(page["items"])
    return [row["volume"] for row in page["items"]]


def count(room, table):
    with room.site.database.read() as connection:
        return connection.scalar(text(f"SELECT count(*) FROM {table}"))


def test_kappa_is_scikit_learns():
    labels = np.random.default_rng(0).choice(list("aabc"), (2, 60))
    labels[1, :30] = labels[0, :30]
    raters = {name: dict(enumerate(row)) for name, row in zip("xy", labels, strict=True)}
    [found] = agreements("volume", raters | {"z": {99: "a"}})
    assert (found.both, found.kappa) == (60, pytest.approx(cohen_kappa_score(*labels)))


def test_verdicts_follow_the_images_and_go_with_their_last_dataset(room_on_each):
    room = room_on_each
    ana, ben, site = room.client("ana"), room.client("ben", UserRole.GRADER), room.site
    assert listed(ana, run=1) == [2, 1]
    assert [ana.get(f"/api/worklist/after/{v}?run=1").json()["volume"] for v in (2, 1)] == [1, 2]
    first = give(ana, "DME", volume=2, request="sent twice")
    assert give(ana, "DME", volume=2, request="sent twice") == first
    give(ana, "AMD", volume=2, comment="=1+1")
    give(ben, "amd", volume=2)
    give(ben, "NORMAL", volume=1)
    give(ben, "Ungradable", scan=4)
    give(ben, "NORMAL", scan=17)
    assert ana.post("/api/verdicts", json={"volume": 3, "label": "x"}).status_code == 404
    assert (listed(ana, reading="unread"), listed(ana, reading="by no one")) == ([1], [])
    assert (listed(ana, pseudonym="s14"), listed(ana, pseudonym="P1")) == ([2], [2, 1])
    found = ana.get("/api/verdicts").json()
    assert [each["is_latest"] for each in found["verdicts"]] == [False, *[True] * 5]
    assert (found["agreement"][0]["both"], found["agreement"][0]["agreement"]) == (1, 1)
    assert (
        "Secretname" not in str(found) + ana.get("/api/runs").text + ana.get("/api/volumes/2").text
    )

    with site.database.read() as connection:
        dry, wet = graded_catalogue(connection, None).volumes
    assert (dry.label, len(dry.scans), wet.label, wet.scans[3].label) == (
        "NORMAL",
        12,
        "AMD",
        "NORMAL",
    )
    moved = (room.folder / "allowed").rename(room.folder / "moved")
    finish(site, submit.train(site, Train(None, base="macula", verdicts=True, model="ours")))
    again = finish(site, submit.predict(site, Predict(next(moved.glob("*03-11")), "ours")))
    [row] = ana.get(f"/api/worklist?run={again}").json()["items"]
    assert [(each["grader"], each["label"]) for each in row["verdicts"]] == [
        ("ana", "AMD"),
        ("ben", "amd"),
    ]
    storage.delete_dataset(site, 1, with_runs=True)
    assert (count(room, "verdicts"), count(room, "scan_verdicts")) == (4, 2)
    storage.delete_dataset(site, 3, with_runs=True)
    assert count(room, "verdicts") == 0


def test_a_masked_grader_is_told_nothing_until_their_verdict(room):
    ana, ben = room.client("ana"), room.client("ben", UserRole.MASKED)
    give(ana, "Telltale", volume=2, comment="Telltale")
    give(ana, "Telltale", scan=14)
    view = ben.get("/api/volumes/2").json()
    assert not any(part["result"] or part["verdicts"] for part in (view, *view["slices"]))
    assert listed(ben) == [1, 2]
    assert "Telltale" not in ben.get("/api/worklist").text + ben.get("/worklist").text
    assert "Results" not in ben.get("/runs/1").text
    telling = "volumes/2/overlays", "volumes/2/map", "scans/14/evidence"
    for path in (
        *telling,
        "verdicts",
        "runs/1/report",
        "worklist?marked=1",
        "worklist?predicted=AMD",
    ):
        assert ben.get(f"/api/{path}").status_code == 403, path
    assert ben.patch("/api/me", json={"masked": False}).status_code == 403
    assert give(ben, "AMD", volume=2)["masked"]
    assert "Telltale" in ben.get("/api/worklist").text
    assert all(ben.get(f"/api/{path}").is_success for path in telling)
    assert ben.get("/api/volumes/1").json()["hidden"]


@pytest.fixture
def served(room):
    """`foveal web` on the room's home."""
    with Site(room.folder) as site:
        site.environment["FOVEAL_HOME"] = str(room.folder)
        yield site


def test_ten_graders_lose_no_verdict_when_the_server_is_killed(room, served):
    port, acknowledged = free_port(), []
    url, _ = room_link(server := served.start("web", "--port", port))

    def grade(token):
        with script(url, token) as client:
            for number in range(20):
                verdict = {"scan": number + 1, "label": "AMD", "request": f"request {number}"}
                for _ in range(900):
                    with suppress(httpx2.TransportError):
                        acknowledged.append(
                            client.post("/api/verdicts", json=verdict).json()["verdict"]
                        )
                        break
                    time.sleep(0.1)

    with ThreadPoolExecutor(10) as pool:
        graders = pool.map(grade, [room.token(f"g{n}", UserRole.GRADER) for n in range(10)])
        wait_until(lambda: len(acknowledged) > 50)
        server.kill()
        assert len(acknowledged) < 200
        served.start("web", "--port", port)
        list(graders)
    listing = served.json("verdicts")["verdicts"]
    assert sorted(each["verdict"] for each in listing) == sorted(acknowledged)
    pairs = itertools.product((f"g{n}" for n in range(10)), (f"S{n + 1}" for n in range(20)))
    assert sorted((each["grader"], each["pseudonym"]) for each in listing) == sorted(pairs)
    assert "kappa" in served.run("verdicts").stdout
    assert [person["name"] for person in served.json("users")][:2] == ["g0", "g1"]


def test_schemathesis_finds_no_server_error(room, served):
    """Left out are what would end its own login or mask it, and what would start workers."""
    url, _ = room_link(served.start("web", "--port", 0, "--allow", "allowed"))
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run", f"{url}/api/openapi.json"),
        *("--header", f"Authorization: Bearer {room.token('ana')}"),
        *(
            "--checks",
            "not_a_server_error,response_schema_conformance",
            "--phases",
            "coverage,fuzzing",
        ),
        *("--max-examples", "15", "--seed", "0", "--generation-database", "none"),
        *("--exclude-name", "DELETE /api/me/tokens", "--exclude-name", "PATCH /api/me"),
        *("--exclude-name", "POST /api/runs", "--exclude-name", "POST /api/runs/{run}/resume"),
    ]
    done = subprocess.run(command, cwd=room.folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert "Traceback" not in served.stop_all()
