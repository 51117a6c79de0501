import errno
import shutil
import subprocess
from functools import cache
from itertools import cycle

import pytest
from PIL import Image

from db.states import Stage
from tests.exports import write_stacks
from tests.faults import FAULTS, OPTIONS, STAGES, faulted_run, undisturbed
from tests.support import Site

_POISON = """
import os, sys
if "workers.worker" in sys.orig_argv:
    from db import inputs
    load = inputs.load_picture
    def crash_on_one_size(store, scan):
        if load(store, scan).pixels.shape == (200, 201):
            os.kill(os.getppid(), 9)
            os.abort()
        time.sleep(0.2)
        return load(store, scan)
    import time
    inputs.load_picture = crash_on_one_size
"""


@pytest.fixture(scope="module")
def stacks(tmp_path_factory):
    return write_stacks(tmp_path_factory.mktemp("stacks"))


@pytest.fixture(scope="module")
def reference(tmp_path_factory, stacks):
    @cache
    def quiet_run(predicts):
        stage = Stage.PREDICT if predicts else Stage.DESCRIBE
        return undisturbed(tmp_path_factory.mktemp("undisturbed"), stacks, stage)

    return lambda stage: quiet_run(stage == Stage.PREDICT)


@pytest.mark.parametrize(("fault", "stage"), list(zip(FAULTS[::-1], cycle(reversed(STAGES)))))
def test_a_fault_changes_no_prediction(tmp_path, stacks, reference, fault, stage):
    faulted_run(tmp_path, stacks, reference(stage), fault, stage, FAULTS.index(fault), lease=3)


def test_a_scan_that_takes_down_its_whole_worker_fails_alone(site, own_phantoms):
    poison = own_phantoms / "cysts/phantom-01/macula/02.png"
    Image.new("L", (201, 200)).save(poison)
    (site.folder / "sitecustomize.py").write_text(_POISON.replace("os.abort()", "os._exit(1)"))
    site.environment |= {"PYTHONPATH": str(site.folder), "FOVEAL_LEASE_SECONDS": "2"}
    run = site.json("evaluate", own_phantoms, *OPTIONS, "--workers", 2)
    assert run["scans"] == {"total": 24, "done": 23, "failed": 1}
    assert run["failures"][0]["scan"] == str(poison)
    assert "worker died" in run["failures"][0]["cause"]


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=40m", "none", disk]).returncode:
        pytest.skip("mounting a small disk needs root")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


@pytest.mark.parametrize("setting", ["FOVEAL_STORE_URL", "FOVEAL_DATABASE_URL"])
def test_a_full_disk_stops_the_run_and_resume_finishes_it(
    tmp_path, small_disk, own_phantoms, setting
):
    with Site(tmp_path) as site:
        site.environment[setting] = (
            f"sqlite:///{small_disk}/db" if "DATA" in setting else str(small_disk)
        )
        with site.without_workers():
            site.run("evaluate", own_phantoms, *OPTIONS, "--detach")
        shutil.rmtree(own_phantoms)
        with pytest.raises(OSError, match=str(errno.ENOSPC)):
            (small_disk / "ballast").write_bytes(bytes(50_000_000))
        stopped = site.run("resume", 1, status=1)
        assert "disk is full" in stopped.stdout + stopped.stderr
        (small_disk / "ballast").unlink()
        assert site.json("resume", 1)["scans"] == {"total": 24, "done": 24, "failed": 0}
