"""Two workers on hosts of their own, one of which loses its network half-way through a run.

Run as root, in namespaces of its own: `unshare --net --mount python -m tests.hosts MANIFEST`.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.servers import S3, Postgres, Redis
from tests.support import Site, wait_until

HUB = "10.77.0.1"


def shell(command):
    subprocess.run(command, shell=True, check=True)


def main(manifest, folder):
    assert list(psutil.net_if_stats()) == ["lo"], "this must have a network namespace of its own"
    shell("mkdir -p /run/netns && mount -t tmpfs none /run/netns && ip link set lo up")
    shell(f"ip link add hub type bridge && ip addr add {HUB}/24 dev hub && ip link set hub up")
    with Postgres(HUB) as postgres, Redis(HUB) as redis, S3(HUB) as s3, Site(folder) as site:
        site.run("evaluate", manifest)
        expected = site.predictions(1)
        site.use(postgres, redis, **s3.environment)
        site.start("orchestrator")
        for number, host in enumerate(("east", "west"), start=2):
            shell(
                f"ip netns add {host} && ip link add {host} type veth peer name eth0 netns {host}"
            )
            shell(f"ip link set {host} master hub up && ip -n {host} link set eth0 up")
            shell(f"ip -n {host} addr add 10.77.0.{number}/24 dev eth0")
            # The host sees neither the images nor the submitter's home.
            hide = f"mount -t tmpfs none {manifest.parent} && mount -t tmpfs none {folder}"
            script = f'{hide} && hostname {host} && cd / && exec "$@"'
            prefix = ["ip", "netns", "exec", host, "unshare", "--uts", "sh", "-c", script, "-"]
            site.start("worker", "--workers", 1, prefix=prefix)
        started = time.monotonic()
        site.run("evaluate", manifest, "--detach")

        share_done = "SELECT avg((state = 'done')::int) FROM work_items WHERE stage = 'encode'"
        wait_until(lambda: site.sql(share_done)[0][0] >= 0.5, 600)
        alive = "SELECT host FROM services WHERE part = 'worker'"
        alive += " AND alive_until > date_part('epoch', now())"
        assert sorted(site.sql(alive)) == [("east",), ("west",)]
        shell("ip link set west down")
        wait_until(lambda: site.sql("SELECT state FROM runs") != [("running",)], 600)
        seconds = time.monotonic() - started
        assert site.sql(alive) == [("east",)]
        assert site.predictions(1) == expected
        lost = site.sql("SELECT sum(lost_leases) FROM work_items")[0][0]
        print(f"{seconds:.0f} s, {lost} lost leases", json.dumps(site.json("status", 1)["scans"]))

        # Back on the network, it must work again unaided.
        shell("ip link set west up && ip link set east down")
        started = time.monotonic()
        site.run("evaluate", manifest, "--set", "C=1")
        print(f"a second run on the returned host alone: {time.monotonic() - started:.0f} s")
        site.stop_all()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch))
