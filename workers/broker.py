"""A private broker: Redis if the machine has it, else a folder."""

import re
import shutil
import subprocess

from workers.processes import ProcessGroup

_OLDEST_REDIS = (6, 2)


def start_broker(group: ProcessGroup) -> str:
    """Start a broker that only this user can reach, and return its URL."""
    server = find_redis()
    if server is None:
        folder = group.scratch / "messages"
        folder.mkdir()
        return f"folder://{folder}"
    socket = group.scratch / "redis.sock"
    options = {"port": "0", "unixsocket": socket, "dir": group.scratch, "save": ""}
    flags = [str(word) for name, value in options.items() for word in (f"--{name}", value)]
    group.start("broker", [server, *flags, "--loglevel", "warning"], {})
    group.wait_for("broker", socket.exists)
    return f"redis+socket://{socket}"


def find_redis() -> str | None:
    """Return the path of a Redis or Valkey server that is new enough."""
    for server in filter(None, map(shutil.which, ("redis-server", "valkey-server"))):
        banner = subprocess.run([server, "--version"], capture_output=True, text=True).stdout
        version = re.search(r"v=(\d+)\.(\d+)", banner)
        if version and tuple(map(int, version.groups())) >= _OLDEST_REDIS:
            return server
    return None
