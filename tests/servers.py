"""Real servers for tests, each on a free port and with a password."""

import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg
import pytest

from tests.support import wait_until

LOOPBACK = "127.0.0.1"


def program(name):
    """Return a server's path. Where it is missing the test skips, but in CI it fails."""
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = (
        shutil.which(name) or shutil.which(name, path="/usr/sbin") or (debian and str(debian[-1]))
    )
    if not found:
        (pytest.fail if os.environ.get("FOVEAL_TEST_NEEDS_SERVERS") else pytest.skip)(
            f"{name} is not installed"
        )
    return found


def free_port():
    """Return one below the range that the kernel hands out, so that it is free after a restart."""
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind((LOOPBACK, 10_000 + secrets.randbelow(10_000)))
            return probe.getsockname()[1]


class Server:
    user = None
    crash_signal = signal.SIGKILL

    def __init__(self, host=LOOPBACK):
        self.host, self.port, self.password = host, free_port(), secrets.token_hex(8)
        self.folder = Path(tempfile.mkdtemp(prefix="server-"))

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        self.process = self.spawn(self.command())
        wait_until(lambda: self.process.poll() is not None or self.answers())
        assert self.process.poll() is None, (self.folder / "log").read_text()

    def crash(self):
        self.process.send_signal(self.crash_signal)
        self.process.wait()

    def spawn(self, command):
        with (self.folder / "log").open("a") as log:
            words = [str(word) for word in command]
            return subprocess.Popen(words, cwd=self.folder, user=self.user, stdout=log, stderr=log)

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex((self.host, self.port)) == 0


class Redis(Server):
    @property
    def url(self):
        return f"redis://:{self.password}@{self.host}:{self.port}/0"

    def command(self):
        options = ["--bind", self.host, "--save", "", "--requirepass", self.password]
        return [program("redis-server"), *options, *self.listening()]

    def listening(self):
        return ["--port", self.port]


class Postgres(Server):
    user = "nobody" if os.geteuid() == 0 else None  # it will not run as root
    crash_signal = signal.SIGQUIT

    def __enter__(self):
        (self.folder / "password").write_text(self.password)
        if self.user:
            shutil.chown(self.folder, self.user)
        options = [
            "-U",
            "foveal",
            "--pwfile",
            "password",
            "-A",
            "scram-sha-256",
            "-E",
            "UTF8",
            "-N",
        ]
        assert self.spawn([program("initdb"), *options, "data"]).wait() == 0
        with (self.folder / "data" / "pg_hba.conf").open("a") as rules:
            rules.write("host all all samenet scram-sha-256\n")
        return super().__enter__()

    def command(self):
        return [program("postgres"), "-D", "data", "-h", self.host, "-p", self.port, "-k", ""]

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self._url("postgres")):
            return True

    def new_database(self, name=None, options=""):
        name = name or f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://foveal:{self.password}@{self.host}:{self.port}/{name}"


class PgBouncer(Server):
    """In transaction mode, before a PostgreSQL server."""

    user = Postgres.user

    def __init__(self, postgres, connections=4):
        super().__init__()
        self.postgres, self.connections = postgres, connections

    def new_database(self):
        return self.postgres.new_database().replace(f":{self.postgres.port}/", f":{self.port}/")

    def command(self):
        (self.folder / "users").write_text(f'"foveal" "{self.postgres.password}"\n')
        (self.folder / "ini").write_text(
            f"[databases]\n* = host={self.postgres.host} port={self.postgres.port}\n[pgbouncer]\n"
            f"listen_addr = {self.host}\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = scram-sha-256\nauth_file = users\npool_mode = transaction\n"
            f"default_pool_size = {self.connections}\nserver_round_robin = 1\n"
        )
        if self.user:
            shutil.chown(self.folder, self.user)
        return [program("pgbouncer"), "ini"]


class S3(Server):
    """SeaweedFS, with one bucket."""

    @property
    def environment(self):
        return {
            "FOVEAL_STORE_URL": "s3://scans/foveal",
            "AWS_ENDPOINT_URL": f"http://{self.host}:{self.port}",
            "AWS_ACCESS_KEY_ID": "foveal",
            "AWS_SECRET_ACCESS_KEY": self.password,
            "AWS_EC2_METADATA_DISABLED": "true",
        }

    def command(self):
        keys = [{"accessKey": "foveal", "secretKey": self.password}]
        identity = {
            "name": "foveal",
            "credentials": keys,
            "actions": ["Admin", "Read", "Write", "List"],
        }
        (self.folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
        ports = [f"-{part}.port={free_port()}" for part in ("master", "volume", "filer")]
        store = [
            "-dir=.",
            "-master.volumeSizeLimitMB=256",
            "-volume.max=40",
            "-master.telemetry=false",
        ]
        s3 = ["-s3", f"-s3.port={self.port}", "-s3.config=s3.json", "-s3.port.iceberg=0"]
        return [program("weed"), "server", f"-ip={self.host}", *ports, *store, *s3]

    def __enter__(self):
        s3fs = pytest.importorskip("s3fs", reason="the s3 extra is not installed")
        super().__enter__()
        endpoint = self.environment["AWS_ENDPOINT_URL"]
        self.files = s3fs.S3FileSystem(
            key="foveal", secret=self.password, endpoint_url=endpoint, use_listings_cache=False
        )
        self.files.mkdir("scans")
        return self


def chromium():
    """Return a browser that can reach only this machine's loopback."""
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    for flag in (
        *("headless", "no-sandbox", "disable-gpu", "disable-quic", "no-first-run", "disable-sync"),
        *("disable-background-networking", "disable-component-update", "no-proxy-server"),
        "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ):
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))
