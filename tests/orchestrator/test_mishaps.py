"""Commands on a machine that is full, read-only, busy or of another kind."""

import errno
import os
import shutil
import stat
import subprocess
import sys

import pytest

from foveal.errors import InputError
from orchestrator.cli.main import main
from orchestrator.cli.output import printing_to
from tests.support import ROOT


def fill_the_disk():
    print("later", flush=True)
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_file_is_private_and_outlasts_a_full_disk(tmp_path):
    tmp_path.chmod(0o755)
    with printing_to(out := tmp_path / "out.csv"):
        print("earlier")
    with pytest.raises(InputError, match=r"out\.csv: No space"), printing_to(out):
        fill_the_disk()
    assert (out.read_text(), list(tmp_path.iterdir())) == ("earlier\n", [out])
    assert stat.S_IMODE(out.stat().st_mode) == 0o600


def test_two_first_demos_at_once_and_then_a_read_only_home(site):
    demos = [site.start("demo") for _ in range(2)]
    for demo in demos:
        assert "no worker" not in demo.communicate(timeout=200)[1]
        assert demo.returncode == 0
    script = 'mount --bind -o ro "$FOVEAL_HOME" "$FOVEAL_HOME" && exec "$@"'
    prefix = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "-"]
    if subprocess.run([*prefix, "true"], env=site.environment, capture_output=True).returncode:
        pytest.skip("no read-only mount can be made here")
    assert "phantoms" in site.run("runs", prefix=prefix).stdout
    assert "phantom-01" in site.run("predictions", 1, prefix=prefix).stdout
    site.run("report", 1, "--out", "report.html", prefix=prefix)
    assert "read-only" in site.refusal("demo", prefix=prefix)
    assert "writable" in site.refusal("delete", "run", 1, prefix=prefix)


def test_windows_is_pointed_to_wsl(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(SystemExit, match="WSL"):
        main()


def test_kernels_are_kept_under_the_home_and_named_by_all_their_sources(tmp_path):
    shutil.copytree(ROOT / "foveal", tmp_path / "foveal", ignore=shutil.ignore_patterns("__py*"))
    (tmp_path / "foveal/algorithms/probe.py").write_text(
        "from foveal.algorithms.jit import kernel\nfrom foveal.algorithms.helper import step\n"
        "@kernel\ndef probe(): return step()\nprint(probe())"
    )
    environment = {"FOVEAL_HOME": str(tmp_path / "home")}
    for value in (1, 2):
        (tmp_path / "foveal/algorithms/helper.py").write_text(
            f"from foveal.algorithms.jit import inlined\n@inlined\ndef step(): return {value}"
        )
        command = [sys.executable, "-B", "-m", "foveal.algorithms.probe"]
        assert int(subprocess.check_output(command, cwd=tmp_path, env=environment)) == value
    assert len(list(tmp_path.rglob("*.nbi"))) == len(list(tmp_path.glob("home/**/*.nbi"))) == 2
