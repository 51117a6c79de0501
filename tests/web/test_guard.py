"""Nothing without a login, from another site, or from outside the allowed folders."""

import re
import ssl
import subprocess

import pytest

from db.states import UserRole
from foveal.datasets.catalogue import read_catalogue
from foveal.errors import Forbidden
from orchestrator.service import accounts, sources
from orchestrator.web import api_people, api_reading, api_runs, api_sources, logins, pages
from tests import exports
from tests.servers import program
from tests.web.room import PASSWORD, room_link, script

FOR_MANAGERS = r"/submit|/api/(folders|uploads.*|inspections|users|runs/1/(cancel|resume))"


def routes(app):
    """List each method and path: the API's by its description, and the pages' by their routers."""
    described = {(m.upper(), path) for path, each in app.openapi()["paths"].items() for m in each}
    declared = {
        (method, f"/api{route.path}" if part.__name__.count(".api_") else route.path)
        for part in (api_people, api_reading, api_runs, api_sources, logins, pages)
        for route in part.router.routes
        for method in route.methods
    }
    assert described < declared
    others = {("GET", "/api/openapi.json"), ("GET", "/static/viewer.js"), ("GET", "/nothing")}
    return sorted((method, re.sub(r"{\w+}", "1", path)) for method, path in declared | others)


def test_every_route_refuses_a_request_with_no_login(room):
    stranger, grader = room.client(), room.client("ben", UserRole.GRADER)
    invitation = accounts.invite(room.site, "ben")
    closed = [route for route in routes(room.app) if route[1] not in ("/login", "/join")]
    assert len(closed) > 35
    for method, path in closed:
        for headers in ({}, {"Authorization": f"Bearer {invitation}"}):
            reply = stranger.request(method, path, headers=headers)
            sent_on = reply.status_code == 303 and reply.headers["location"].startswith("/login?")
            assert reply.status_code == 401 or sent_on, (method, path)
            assert "default-src 'none'" in reply.headers["content-security-policy"]
        if re.fullmatch(FOR_MANAGERS, path) or (method, path) == ("POST", "/api/runs"):
            assert grader.request(method, path, json={}).status_code == 403, (method, path)
    assert grader.get("/api/worklist?names=true").status_code == 403


def test_other_hosts_and_sites_are_refused(room):
    ana, verdict = room.client("ana"), {"volume": 1, "label": "AMD"}
    for host in ("evil.example", "127.0.0.1.evil.example", "evil.example@127.0.0.1", "["):
        assert ana.get("/api/runs", headers={"Host": host}).status_code == 400
    for headers in (
        {"Origin": "http://127.0.0.1:5555"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "document"},
    ):
        assert ana.post("/api/verdicts", json=verdict, headers=headers).status_code == 403
        assert ana.post("/login", headers=headers).json()["detail"].endswith("site are refused")
    embedded = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}
    assert ana.get("/api/scans/1/image", headers=embedded).status_code == 403
    assert ana.post("/api/verdicts", json=verdict | {"comment": "x" * 10**5}).status_code == 413
    own = {"Origin": "http://127.0.0.1:8555"}
    assert ana.post("/api/verdicts", json=verdict, headers=own).status_code == 201


def test_a_link_serves_once_guessing_is_slowed_and_no_secret_is_stored(room_on_each):
    room, form = room_on_each, {"name": "Ana", "password": PASSWORD}
    browser, secret = room.client(), accounts.first_invitation(room.site)
    link = accounts.link_for(secret)
    assert browser.post(link, data=form | {"password": "short"}).status_code == 400
    cookie = browser.post(link, data=form).headers["set-cookie"]
    assert {"HttpOnly", "SameSite=strict"} < set(cookie.split("; "))
    assert room.client().post(link, data=form | {"name": "eve"}).status_code == 403
    assert accounts.first_invitation(room.site) is None

    for target, expected in (("//evil.example", "/"), ("/\\evil", "/"), ("/runs/1", "/runs/1")):
        reply = room.client().post("/login", params={"next": target}, data=form)
        assert reply.headers["location"] == expected
    for name in ("ana", "no one"):
        tries = [
            room.client().post("/login", data={"name": name, "password": "x"}) for _ in range(4)
        ]
        assert [reply.status_code for reply in tries] == [403, 403, 403, 429]

    token, session = browser.post("/api/me/tokens").json()["token"], dict(browser.cookies)
    with room.site.database.read() as connection:
        tables = (
            connection.exec_driver_sql(f"SELECT * FROM {t}") for t in ("users", "credentials")
        )
        stored = str([rows.all() for rows in tables])
    assert "$argon2id$" in stored
    assert not any(each in stored for each in (PASSWORD, token, secret, *session.values()))
    browser.post("/logout")
    browser.cookies.update(session)
    assert browser.get("/api/me").status_code == 401
    bearer = {"Authorization": f"Bearer {token}"}
    assert browser.get("/api/me", headers=bearer).json()["name"] == "ana"
    accounts.remove(room.site, "ana")
    assert browser.get("/api/me", headers=bearer).status_code == 401


def test_no_file_is_read_outside_the_allowed_folders(tmp_path):
    image = exports.saved(exports.b_scans(1)[0])
    exports.write(tmp_path, {"private/Secretname.png": image, "allowed/own.png": image})
    allowed, private = tmp_path / "allowed", tmp_path / "private"
    header = b"NDims = 3\nDimSize = 64 64 2\nElementType = MET_UCHAR\nElementDataFile = v.raw\n"
    exports.write(allowed, {"voxels/v.mhd": header, "links/own.png": image})
    (allowed / "voxels/v.raw").symlink_to(private / "Secretname.png")
    (allowed / "links/more").symlink_to(private)
    exports.write(allowed, exports.xml_export(exports.b_scans(2), "xml/"))
    (allowed / "xml/F1R999.tif").unlink()
    (allowed / "xml/F1R999.tif").symlink_to(private / "Secretname.png")
    for name, line in (("up", "../private/Secretname.png"), ("whole", private / "Secretname.png")):
        (allowed / f"{name}.csv").write_text(f"path\n{line}")
    (allowed / "remote.csv").write_text("path\ns3://bucket/scan.png")
    ways = "../private", "links", "up.csv", "whole.csv", "remote.csv", "voxels/v.mhd", "xml/E1R.xml"
    for way in ways:
        with pytest.raises(Forbidden, match="outside the folders") as refusal:
            read_catalogue(allowed / way, False, within=[allowed])
        assert way.endswith(".csv") or "Secretname" not in str(refusal.value)
    assert len(read_catalogue(allowed / "own.png", within=[allowed]).scans) == 1


def test_folders_and_uploads_stay_within_their_bounds(room, monkeypatch):
    ana, allowed = room.client("ana"), room.folder / "allowed"
    (allowed / "link").symlink_to(room.folder / "store")
    assert len(ana.get("/api/folders", params={"path": str(allowed)}).json()["folders"]) == 2
    for path in (f"{allowed}/..", f"{allowed}/link", "/", "s3://bucket"):
        assert ana.get("/api/folders", params={"path": path}).status_code == 403
        assert ana.post("/api/runs", json={"path": path}).status_code == 403

    upload = ana.post("/api/uploads").json()["upload"]

    def put(name, content=b"x", client=ana):
        return client.put(f"/api/uploads/{upload}", params={"name": name}, content=content)

    assert {put(name).status_code for name in ("../x", "/x", "a\\..\\..\\x", "x" * 999)} == {400}
    assert put("x", client=room.client("cy")).status_code == 404
    assert put("list.csv", f"path\n{room.manifest.parent}/Secretname.png".encode()).is_success
    assert (
        ana.post("/api/inspections", json={"upload": upload, "path": "list.csv"}).status_code == 403
    )
    monkeypatch.setattr(sources, "MAX_UPLOAD_BYTES", 1000)
    assert put("large", bytes(1000)).status_code == 413
    monkeypatch.setattr(sources, "IDLE_SECONDS", -1)
    room.app.state.room.sources.remove_idle_uploads()
    assert not list(room.folder.glob("uploads/*/*"))


def test_it_listens_elsewhere_only_with_tls_or_a_proxy(site):
    assert "--behind-proxy" in site.refusal("web", "--address", "0.0.0.0")
    assert "https://" in site.refusal("web", "--behind-proxy", "--url", "http://foveal.example")
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = [program("openssl"), *request.split(), "-keyout", "key", "-out", "certificate"]
    subprocess.run(command, check=True, capture_output=True, cwd=site.folder)
    url, link = room_link(
        site.start("web", "--port", 0, "--certificate", "certificate", "--key", "key")
    )
    trust = ssl.create_default_context(cafile=site.folder / "certificate")
    with script(url, verify=trust) as browser:
        cookie = browser.post(link, data={"name": "ana", "password": PASSWORD}).headers[
            "set-cookie"
        ]
    assert url.startswith("https://127.0.0.1:")
    assert cookie.startswith("__Host-")
    assert "Secure" in cookie
