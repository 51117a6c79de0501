"""Driving the real `foveal` command from tests."""

import base64
import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil
import psycopg

ROOT = Path(__file__).parents[1]
REAL_DATA = Path(os.environ.get("FOVEAL_TEST_DATA", ROOT.parent / "shared" / "data"))
FOVEAL = str(Path(sys.executable).with_name("foveal"))
SMALL = ("--set", "atoms=16", "--set", "samples=1500")
# Keeps the dictionary stage busy for a few seconds, so that a test can step in.
SLOW = (
    "--recipe=sun2017-blur",
    "--set",
    "atoms=256",
    "--set",
    "samples=8000",
    "--set",
    "passes=25",
)


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.03)
    return result


def flower_login(stream):
    line = stream.readline()
    return re.fullmatch(r"Flower: (\S+)  user: (\S+)  password: (.+)\n", line).groups()


def fetch(url, user, password, data=None):
    credentials = base64.b64encode(f"{user}:{password}".encode()).decode()
    request = urllib.request.Request(url, data, {"Authorization": f"Basic {credentials}"})
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return reply.status, reply.read().decode()
    except urllib.error.HTTPError as error:
        with error:
            return error.code, ""


class Site:
    """A home folder and the commands run against it. On exit, it ends what it started."""

    def __init__(self, folder, find_redis=True):
        self.folder, self.home = folder, folder / "home"
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("FOVEAL_")}
        self.environment["FOVEAL_HOME"] = str(self.home)
        self.environment.setdefault("NUMBA_CACHE_DIR", str(ROOT / "tests" / "__pycache__"))
        # One worker process unless a test asks for more: each one's start-up costs half a second.
        self.environment["LOKY_MAX_CPU_COUNT"] = "1"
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
        """End every command, and return what they wrote."""
        for process in self._started:
            process.send_signal(signal.SIGINT)
        written = []
        while self._started:
            process = self._started.pop()
            try:
                written += process.communicate(timeout=20)
            except subprocess.TimeoutExpired:
                process.kill()
                written += process.communicate()
        return "".join(written)

    def start(self, *arguments, prefix=(), **environment):
        process = subprocess.Popen(
            [*prefix, FOVEAL, *map(str, arguments)],
            cwd=self.folder,
            env=self.environment | environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self._started.append(process)
        return process

    def run(self, *arguments, status=0, **options):
        process = self.start(*arguments, **options)
        out, err = process.communicate(timeout=240)
        self._started.remove(process)
        assert process.returncode == status, out + err
        assert "Traceback" not in err
        return subprocess.CompletedProcess(arguments, status, out, err)

    def json(self, *arguments, status=0):
        return json.loads(self.run(*arguments, "--json", status=status).stdout)

    def refusal(self, *arguments, **options):
        return self.run(*arguments, status=2, **options).stderr

    def predictions(self, run, level="scan"):
        """Return a run's rows without its number, to compare them with another run's."""
        rows = self.json("predictions", run, "--level", level)
        assert rows
        return [{key: value for key, value in row.items() if key != "run"} for row in rows]

    def use(self, postgres, redis, **environment):
        """Move to a new database on this server, and to this broker."""
        urls = {"FOVEAL_DATABASE_URL": postgres.new_database(), "FOVEAL_BROKER_URL": redis.url}
        self.environment |= urls | environment

    @contextmanager
    def without_workers(self):
        """Point commands at a broker that no worker reads, and yield its folder."""
        (idle := self.folder / "idle").mkdir()
        self.environment["FOVEAL_BROKER_URL"] = f"folder://{idle}"
        yield idle
        del self.environment["FOVEAL_BROKER_URL"]

    def sql(self, query):
        if url := self.environment.get("FOVEAL_DATABASE_URL"):
            with psycopg.connect(url) as connection:
                return connection.execute(query).fetchall()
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
