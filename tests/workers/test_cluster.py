import io
import json
import re
import signal
import subprocess
from pathlib import Path

import psutil
import pytest
from PIL import Image

from tests.support import SLOW, SMALL, alive, fetch, flower_login, wait_until


def test_up_serves_commands_and_flower_shows_their_tasks(
    site_on_each_broker, own_phantoms, request
):
    site = site_on_each_broker
    Image.new("L", (300, 200)).save(blank := io.BytesIO(), "PNG")
    (own_phantoms / "cysts/phantom-01/macula/01.png").write_bytes(blank.getvalue())
    up = site.start("up", "--port", 0)
    url, *login = flower_login(up.stdout)
    assert "already running" in site.refusal("up")

    run = site.json("evaluate", own_phantoms, "--folds", 2, *SMALL, "--detach")
    assert run["state"] == "running"
    wait_until(lambda: site.sql("SELECT state FROM runs") == [("done",)])

    def tasks():
        return list(json.loads(fetch(f"{url}/api/tasks", *login)[1]).values())

    ledger = site.sql("SELECT id, stop - start, stage, state FROM work_items")
    states = {"done": "SUCCESS", "failed": "FAILURE"}
    expected = {
        (str({"run": 1, "item": item, "scans": scans}), f"foveal.{stage}", states[state])
        for item, scans, stage, state in ledger
    }
    [(recipe, accuracy)] = site.sql(
        "SELECT recipe, value FROM run_metrics WHERE level = 'scan' AND metric = 'accuracy'"
    )
    expected.add((str({"run": 1, "kind": "evaluate", "recipe": recipe}), "foveal.run", "SUCCESS"))
    wait_until(lambda: {(t["kwargs"], t["name"], t["state"]) for t in tasks()} == expected)
    assert {state for *_, state in expected} == {"SUCCESS", "FAILURE"}
    [result] = (task["result"] for task in tasks() if task["name"] == "foveal.run")
    assert re.fullmatch(rf"scan accuracy {accuracy:.3f}.*; 1 failed scans?", result)
    for page in ("runs", "task/run-1"):
        assert f"scan accuracy {accuracy:.3f}" in fetch(f"{url}/{page}", *login)[1]

    workers = fetch(f"{url}/api/workers?refresh=1", *login)[1]
    assert "task_acks_late" in workers
    shown = json.dumps(tasks()) + workers + fetch(f"{url}/runs", *login)[1]
    assert "phantom" not in shown
    assert str(site.home) not in shown
    assert url.startswith("http://127.0.0.1:")
    for page in ("api/tasks", "metrics", "runs"):
        assert fetch(f"{url}/{page}", login[0], "wr\xf6ng")[0] == 401
    assert fetch(f"{url}/api/task/revoke/{tasks()[0]['uuid']}", *login, data=b"")[0] == 403

    family = psutil.Process(up.pid).children(recursive=True)
    up.send_signal(signal.SIGINT)
    assert up.wait(20) == 0
    wait_until(lambda: not alive(family), seconds=5)
    assert "foveal up" in site.refusal("evaluate", own_phantoms, "--detach")
    if "redis" in request.node.name:
        url, *login = flower_login(site.start("up", "--port", 0).stdout)
        wait_until(lambda: {(t["kwargs"], t["name"], t["state"]) for t in tasks()} == expected)


def test_flower_for_one_command(site, phantoms):
    site.environment["FOVEAL_FLOWER_AUTH"] = "me:ch\xf6sen,secret"
    command = site.start("evaluate", phantoms, "--folds", 2, *SLOW, "--flower")
    url, user, shown = flower_login(command.stderr)
    assert "secret" not in shown
    wait_until(
        lambda: "foveal.dictionary" in fetch(f"{url}/api/tasks", user, "ch\xf6sen,secret")[1]
    )
    assert command.wait(120) == 0


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_or_scratch_folder_outlives_a_command(site_on_each_broker, phantoms, stop):
    site = site_on_each_broker
    command = site.start("evaluate", phantoms, "--folds", 2, *SLOW, "--workers", 2)
    site.wait_for_work("dictionary")
    family = psutil.Process(command.pid).children(recursive=True)
    [scratch] = [Path(p.cmdline()[-1]) for p in family if p.cmdline()[0] == "/bin/sh"]
    on_redis = any("redis" in process.name() for process in family)
    assert on_redis != (scratch / "messages").exists()
    assert on_redis != (site.folder / "bin").exists()
    command.send_signal(stop)
    _, errors = command.communicate(timeout=20)
    wait_until(lambda: not alive(family), seconds=5)
    assert not scratch.exists()
    if stop != signal.SIGKILL:
        assert command.returncode == 130
        assert "foveal resume 1" in errors
        assert site.sql("SELECT state FROM runs") == [("interrupted",)]


def test_the_parts_run_one_by_one_against_a_configured_redis(site, phantoms, redis_server):
    socket = site.folder / "r"
    options = ["--port", "0", "--unixsocket", socket, "--requirepass", "hunter2", "--save", ""]
    site.environment["FOVEAL_BROKER_URL"] = f"redis+socket://:hunter2@{socket}"
    refused = site.run("evaluate", phantoms, status=1).stderr
    assert "does not answer" in refused
    assert "hunter2" not in refused
    with subprocess.Popen([redis_server, *options], stdout=subprocess.DEVNULL) as redis:
        try:
            wait_until(socket.exists)
            url, *login = flower_login(site.start("flower", "--port", 0).stdout)
            site.run("evaluate", phantoms, "--folds", 2, *SMALL, "--detach")
            site.start("orchestrator")
            site.start("worker", "--workers", 1)
            wait_until(lambda: site.sql("SELECT state FROM runs") == [("done",)])
            wait_until(lambda: "foveal.vote" in fetch(f"{url}/api/tasks", *login)[1])
            for page in ("api/workers?refresh=1", "broker", "workers"):
                assert "hunter2" not in fetch(f"{url}/{page}", *login)[1]
            site.stop_all()
        finally:
            redis.kill()
