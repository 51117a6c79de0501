"""Driving the real `foveal` command from tests."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[1]
REAL_DATA = Path(os.environ.get("FOVEAL_TEST_DATA", ROOT.parent / "shared" / "data"))
FOVEAL = str(Path(sys.executable).with_name("foveal"))
SMALL = ("--set", "atoms=64", "--set", "samples=3000")
# Keeps the dictionary stage busy for a few seconds, so that a test can step in.
SLOW = ("--set", "atoms=256", "--set", "samples=8000", "--set", "passes=25")


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.03)
    return result


class Site:
    """A home folder and the commands run against it. On exit, it ends what it started."""

    def __init__(self, folder, find_redis=True):
        self.folder, self.home = folder, folder / "home"
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("FOVEAL_")}
        self.environment["FOVEAL_HOME"] = str(self.home)
        if not find_redis:
            tools = folder / "bin"
            tools.mkdir()
            (tools / "rm").symlink_to("/bin/rm")
            self.environment["PATH"] = str(tools)
        self._started = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop_all()

    def stop_all(self):
        while self._started:
            process = self._started.pop()
            process.send_signal(signal.SIGINT)
            try:
                process.communicate(timeout=20)
            except subprocess.TimeoutExpired:
                process.kill()
                process.communicate()

    def start(self, *arguments):
        process = subprocess.Popen(
            [FOVEAL, *map(str, arguments)],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self._started.append(process)
        return process

    def run(self, *arguments, status=0):
        process = self.start(*arguments)
        out, err = process.communicate(timeout=240)
        self._started.remove(process)
        assert process.returncode == status, out + err
        assert "Traceback" not in err
        return subprocess.CompletedProcess(arguments, status, out, err)

    def json(self, *arguments, status=0):
        return json.loads(self.run(*arguments, "--json", status=status).stdout)

    def refusal(self, *arguments):
        return self.run(*arguments, status=2).stderr

    def predictions(self, run, level="scan"):
        """Return a run's rows without its number, to compare them with another run's."""
        rows = self.json("predictions", run, "--level", level)
        assert rows
        return [{key: value for key, value in row.items() if key != "run"} for row in rows]

    def sql(self, query):
        with closing(sqlite3.connect(self.home / "foveal.db", timeout=30)) as connection:
            return connection.execute(query).fetchall()

    def wait_for_work(self, stage):
        """Wait until a worker holds an item of `stage`."""

        def busy():
            with suppress(sqlite3.OperationalError):  # the tables are not there at first
                where = f"stage = '{stage}' AND state = 'running'"
                return self.sql(f"SELECT id FROM work_items WHERE {where}")

        wait_until((self.home / "foveal.db").exists)
        wait_until(busy)

    def processes(self):
        """Return the live processes that run for this home."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                ours = process.environ().get("FOVEAL_HOME") == str(self.home)
                if ours and process.status() != psutil.STATUS_ZOMBIE:
                    found.append(process)
        return found


def alive(processes):
    living = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                living.append(process)
    return living
