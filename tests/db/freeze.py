"""Freeze what a release stores: `python -m tests.db.freeze PATH/TO/ITS/foveal OUT`.

OUT gets a dump of the database, the store without its cache, and what the commands printed. The
inputs are the phantoms in released/data, and their folder is called /data in all of it.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.web.room import room_link, script

DATA = Path(__file__).with_name("released").resolve() / "data"
_SMALL = "--set atoms=8 --set samples=1500"
# An older release refuses what it does not know, and its set goes without that run.
_RUNS = (
    f"train scans --model oct --recipe oct {_SMALL}",
    "predict scans --model oct",
    f"train scans --model sun2017 --recipe sun2017 {_SMALL}",
    "predict scans --model sun2017",
    f"evaluate scans --folds 2 --recipe sun2017 {_SMALL}",
    f"train eyes --model lens --recipe lens {_SMALL}",
    "predict boxes.csv --model lens",
    "train eyes --model wang --recipe wang2017-3 --set steps=5 --set repeats=1",
    "predict eyes --model wang",
    "evaluate eyes.csv --folds 2 --recipe wang2017-4 --set k=1,3",
    "predict exports --unlabelled",
    "train scans --model adapted --from macula",
    "predict scans --model adapted --classes drusen,healthy --unlabelled --measure",
)


def give_verdicts(command, environment, token):
    line = [command, "web", "--port", "0"]
    with subprocess.Popen(line, env=environment, stdout=subprocess.PIPE, text=True) as room:
        with script(room_link(room)[0], token) as client:
            for about in ({"volume": 1, "comment": "größer"}, {"scan": 2}):
                client.post("/api/verdicts", json={"label": "drusen", **about}).raise_for_status()
        room.terminate()


def freeze(command, out, home):
    environment = os.environ | {"FOVEAL_HOME": str(home)}

    def run(*words):
        done = subprocess.run([command, *words], cwd=DATA, env=environment, capture_output=True)
        assert done.returncode in (0, 2), done.stderr
        return done.stdout

    for line in _RUNS:
        run(*line.split())
    run("users", "invite", "grader")
    give_verdicts(command, environment, run("users", "token", "grader").decode().strip())
    listings = "runs", "models", "datasets", "verdicts"
    printed = {name: json.loads(run(name, "--json")) for name in listings}
    printed |= {"predictions": [], "measurements": []}
    for summary in printed["runs"]:
        for level in ("scan", "volume") * (summary["kind"] != "train"):
            rows = run("predictions", str(summary["run"]), "--level", level, "--json")
            printed["predictions"] += json.loads(rows)
            if summary.get("measured"):
                rows = run("measurements", str(summary["run"]), "--level", level, "--json")
                printed["measurements"] += json.loads(rows)
    with closing(sqlite3.connect(home / "foveal.db")) as connection:
        connection.execute("DELETE FROM services")  # it names the host
        dump = "\n".join(connection.iterdump())
    shutil.copytree(home / "store", out / "store", ignore=shutil.ignore_patterns("cache"))
    for name, text in (("foveal.sql", dump), ("printed.json", json.dumps(printed))):
        (out / name).write_text(text.replace(str(DATA), "/data") + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        freeze(sys.argv[1], Path(sys.argv[2]), Path(scratch))
