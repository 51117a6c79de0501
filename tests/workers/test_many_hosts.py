import base64
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import pytest
import redis as redis_client
import yaml
from PIL import Image, PngImagePlugin

from foveal.oct.phantoms import write_phantoms
from tests.faults import OPTIONS
from tests.servers import S3, Redis, free_port, program
from tests.support import ROOT, SLOW, SMALL, fetch, flower_login, wait_until


def test_nothing_private_reaches_the_broker_flower_the_store_or_the_logs(
    site, postgres, own_phantoms
):
    first, second = sorted(own_phantoms.rglob("*.png"))[:2]
    Image.new("L", (300, 200)).save(first)
    header = PngImagePlugin.PngInfo()
    header.add_text("Patient", "Canaryname")
    with Image.open(second) as image:
        image.save(second, pnginfo=header)
    traffic = []

    def listen(monitor):
        with suppress(redis_client.RedisError):
            traffic.extend(map(str, monitor.listen()))

    with Redis() as redis, redis_client.from_url(redis.url) as client, client.monitor() as monitor:
        listener = threading.Thread(target=listen, args=[monitor])
        listener.start()
        site.use(postgres, redis, FOVEAL_FLOWER_AUTH="me:flower-secret")
        url, *_ = flower_login(site.start("flower", "--port", 0).stdout)
        site.start("orchestrator")
        site.start("worker", "--workers", 2)
        (site.home / "store" / "models").write_text("in the way")
        run = site.json("evaluate", own_phantoms, *OPTIONS, status=1)
        assert (run["state"], run["scans"]["failed"]) == ("failed", 1)

        def page(path):
            status, text = fetch(f"{url}/{path}", "me", "flower-secret")
            assert status == 200
            return text

        wait_until(lambda: page("api/tasks").count("FAILURE") >= 2)
        paths = ["api/tasks", "tasks", "workers", "broker", "metrics"]
        paths += [f"task/{task}" for task in json.loads(page("api/tasks"))]
        paths += [f"worker/{name}" for name in json.loads(page("api/workers?refresh=1"))]
        pages = "".join(map(page, paths))
        redis.crash()
        listener.join()
        refused = site.run("evaluate", own_phantoms, status=1).stderr
        redis.start()
        logs = refused + site.stop_all()

    assert "foveal.describe" in "".join(traffic)
    assert "does not answer" in logs
    # Celery wraps message bodies in base64.
    bodies = re.findall(r'"body": "([\w+/=]+)"', "".join(traffic))
    public = "".join(traffic) + pages + "".join(base64.b64decode(body).decode() for body in bodies)
    assert "task-failed" in public
    for secret in (postgres.password, redis.password, "flower-secret", "Canaryname"):
        assert secret not in public + logs
    for private in ("phantom", str(site.folder), ".png"):
        assert private not in re.sub(r"/static/\S+", "", public)
    assert not any(b"Canaryname" in f.read_bytes() for f in site.home.rglob("*") if f.is_file())


def test_a_run_goes_through_s3_and_redis_over_tls_after_its_files_are_gone(
    site, postgres, own_phantoms
):
    class RedisOverTls(Redis):
        def listening(self):
            files = ["--tls-cert-file", certificate, "--tls-key-file", key]
            return ["--port", 0, "--tls-port", self.port, "--tls-auth-clients", "no", *files]

    certificate, key = site.folder / "certificate.pem", site.folder / "key.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = [program("openssl"), *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    site.run("evaluate", own_phantoms, *OPTIONS)
    expected = site.predictions(1)
    with RedisOverTls() as redis, S3() as s3:
        site.use(postgres, redis, **s3.environment)
        site.environment["FOVEAL_BROKER_URL"] = redis.url.replace("redis:", "rediss:")
        assert "certificate" in site.run("evaluate", own_phantoms, status=1).stderr
        site.environment["FOVEAL_BROKER_URL"] += f"?ssl_ca_certs={certificate}"
        site.run("evaluate", own_phantoms, *OPTIONS, "--detach")
        url, *login = flower_login(site.start("flower", "--port", 0).stdout)
        assert "foveal-" in fetch(f"{url}/api/queues/length", *login)[1]
        shutil.rmtree(own_phantoms)
        site.start("worker", FOVEAL_HOME=str(site.folder / "elsewhere"))
        site.run("resume", 1)
        assert site.predictions(1) == expected
        site.run("delete", "dataset", 1, "--with-runs")
        site.run("gc")
        assert [path.split("/")[2] for path in s3.files.find("scans")] == ["owners"]
        site.stop_all()


def test_status_says_why_a_run_waits_and_another_version_takes_no_work(site, postgres, phantoms):
    def waiting():
        return site.json("status", 1)["waiting"]

    # The installed metadata of another version, found first.
    (other := site.folder / "other" / "foveal-9.9.dist-info").mkdir(parents=True)
    (other / "METADATA").write_text("Name: foveal\nVersion: 9.9\n")
    launcher = f"import sys; sys.path.insert(0, {str(other.parent)!r}); import foveal.release as r"
    (other.parent / "sitecustomize.py").write_text(f"{launcher}; r.this_release()")
    with Redis() as redis:
        site.use(postgres, redis, FOVEAL_LEASE_SECONDS="3")
        site.start("orchestrator")
        site.run("evaluate", phantoms, *OPTIONS, "--detach")
        assert "Waiting: no worker is alive" in site.run("status", 1).stdout
        site.start("worker", "--workers", 1, PYTHONPATH=str(other.parent))
        wait_until(lambda: "only of 9.9" in waiting())
        assert site.sql("SELECT count(lease_until) FROM work_items") == [(0,)]
        site.start("worker", "--workers", 1, FOVEAL_STORE_URL=str(site.folder / "wrong"))
        wait_until(lambda: "FOVEAL_STORE_URL is not the store" in (waiting() or ""))
        site.start("worker", "--workers", 1)
        wait_until(lambda: site.sql("SELECT state FROM runs") == [("done",)])
        assert site.json("status", 1)["scans"]["done"] == 24
        site.stop_all()


def test_a_small_run_overtakes_a_large_one_and_gc_harms_neither(site, phantoms):
    flower_login(site.start("up", "--port", 0, "--workers", 1).stdout)
    site.run("train", phantoms, "--model", "m", *SMALL)
    site.run("evaluate", phantoms, "--folds", 2, *SMALL)
    many = write_phantoms(site.folder / "many", patients=10, slices=1)
    site.run("evaluate", many, "--folds", 10, *SLOW, "--set", "passes=8", "--detach")
    assert "Removed 0 files" not in site.run("delete", "run", 2).stdout + site.run("gc").stdout
    site.run("predict", next(phantoms.rglob("*.png")), "--model", "m")
    assert site.sql("SELECT state FROM runs WHERE id = 3") == [("running",)]
    while site.sql("SELECT state FROM runs WHERE id = 3") == [("running",)]:
        site.run("gc")
    assert site.json("status", 3)["scans"]["done"] == 30
    assert all(
        (site.home / "store" / key).exists() for [key] in site.sql("SELECT artifact FROM models")
    )


def test_the_compose_files_commands_and_settings_work_as_plain_processes(site, postgres, phantoms):
    """No container is started: only addresses, ports and the store's folder are replaced."""
    compose = [
        program("docker-compose"),
        "-f",
        ROOT / "docker/compose.yaml",
        "--env-file",
        os.devnull,
        "config",
    ]
    unset = subprocess.run(compose, capture_output=True, text=True, env={})
    assert "PASSWORD" in unset.stderr
    assert unset.returncode
    passwords = {
        "REDIS_PASSWORD": "r1",
        "POSTGRES_PASSWORD": postgres.password,
        "FLOWER_PASSWORD": "f1",
    }
    text = subprocess.run(compose, capture_output=True, text=True, env=passwords, check=True).stdout
    services = yaml.safe_load(text)["services"]
    assert all("healthcheck" in service for service in services.values())
    assert {p["host_ip"] for s in services.values() for p in s.get("ports", [])} == {"127.0.0.1"}

    flower_port = free_port()
    places = {
        "6379": free_port(),
        "5432": postgres.port,
        "5555": flower_port,
        "8555": free_port(),
        "0.0.0.0": "127.0.0.1",
    }
    places |= {"@redis": "@127.0.0.1", "@postgres": "@127.0.0.1", "/store": site.folder / "store"}

    def here(word):
        found = "|".join(rf"(?<![0-9a-f]){p}\b" if p.isdigit() else re.escape(p) for p in places)
        return re.sub(found, lambda match: str(places[match[0]]), word)

    def settings(name):
        return {key: here(value) for key, value in services[name]["environment"].items()}

    def healthy(name):
        kind, *words = map(here, services[name]["healthcheck"]["test"])
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        environment = site.environment | settings(name) | {"PATH": path}
        check = subprocess.run(
            words, shell=kind == "CMD-SHELL", env=environment, capture_output=True
        )
        return check.returncode == 0

    postgres.new_database(services["postgres"]["environment"]["POSTGRES_USER"])
    assert not healthy("redis")
    assert not healthy("worker")
    command = [*map(here, services["redis"]["command"]), "--bind", "127.0.0.1"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as redis:
        try:
            wait_until(lambda: healthy("redis"))
            for name in ("orchestrator", "worker", "flower", "web"):
                site.start(*map(here, services[name]["command"]), **settings(name))
            wait_until(lambda: all(map(healthy, services)))
            site.environment |= settings("worker")
            assert site.json("evaluate", phantoms, *OPTIONS)["scans"]["done"] == 24
            tasks = f"http://127.0.0.1:{flower_port}/api/tasks"
            wait_until(lambda: "foveal.vote" in fetch(tasks, "foveal", "f1")[1])
            site.stop_all()
        finally:
            redis.kill()


@pytest.mark.skipif(
    not os.environ.get("FOVEAL_TEST_HOSTS"), reason="slow: set FOVEAL_TEST_HOSTS=1, as root"
)
def test_two_hosts_finish_a_run_although_one_is_cut_off(real_data):
    command = [
        "unshare",
        "--net",
        "--mount",
        sys.executable,
        "-m",
        "tests.hosts",
        real_data / "kermany.csv",
    ]
    assert subprocess.run(command, cwd=ROOT).returncode == 0
