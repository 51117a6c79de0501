"""The reading room's waits: for a volume's first slice, and for a page of a long worklist."""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
from sqlalchemy import Connection, func, select

from db.bulk import insert_rows
from db.settings import Settings
from db.tables import Patient, Prediction, Scan, Verdict, Volume, utc_now
from orchestrator.cli.output import print_table
from orchestrator.service.site import Site
from tests import support
from tests.servers import chromium
from tests.web.room import PASSWORD, Reader, room_link, script

_VOLUMES = 100_000
_QUERIES = (
    "run=1",
    "run=1&offset=99000",
    "run=1&reading=unread",
    "run=1&predicted=DME&marked=true",
    "dataset=1",
    "reading=by+no+one&offset=50000",
)
# Notes when a slice is first drawn, counted from the start of the navigation.
_WATCH = """new MutationObserver((changes) => {
  if (changes.some((change) => change.target.dataset.scan)) window.firstSlice ??= performance.now();
  if (document.body.dataset.loaded) window.allSlices ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-scan", "data-loaded"]});"""


def add_volumes(connection: Connection) -> None:
    """Give run 1 many more volumes, which all show one stored picture. A fifth are graded."""
    digest, rng = connection.scalar(select(func.min(Scan.digest))), np.random.default_rng(0)
    ids, classes = range(1000, 1000 + _VOLUMES), rng.choice(["AMD", "DME", "NORMAL"], _VOLUMES)
    insert_rows(connection, Patient, ("id", "dataset_id", "name"), ((n, 1, str(n)) for n in ids))
    volumes = ((n, n, str(n), f"{n:064}") for n in ids)
    insert_rows(connection, Volume, ("id", "patient_id", "name", "content"), volumes)
    scans = ((n, n, str(n), digest, 1) for n in ids)
    insert_rows(connection, Scan, ("id", "volume_id", "path", "digest", "slice"), scans)
    names = "run_id", "fold_id", "level", "volume_id", "scan_id", "predicted", "scores"
    predictions = (
        (1, 1, level, n, scan, str(name), "{}", "a reason" if n % 9 == 0 else None, rng.random())
        for n, name in zip(ids, classes, strict=True)
        for level, scan in (("scan", n), ("volume", None))
    )
    insert_rows(connection, Prediction, (*names, "review", "urgency"), predictions)
    names = "level", "content", "grader", "label", "request", "masked", "given_at"
    given = (("volume", f"{n:064}", "ana", "AMD", n, False, str(utc_now())) for n in ids[::5])
    insert_rows(connection, Verdict, names, given)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.reading_room", description=__doc__)
    parser.add_argument("volumes", type=Path, help="data with at least one whole volume")
    data = parser.parse_args().volumes.absolute()
    with tempfile.TemporaryDirectory() as scratch, support.Site(Path(scratch)) as site:
        site.run("predict", data, "--unlabelled")
        with (
            Site(Settings(site.home, None, "", None, None)) as own,
            own.database.write() as writing,
        ):
            add_volumes(writing)
        url, link = room_link(site.start("web", "--port", 0))
        with chromium() as browser:
            browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": _WATCH})
            (reader := Reader(browser, url)).open(link)
            reader.find("[name=name]").send_keys("ana\t", PASSWORD, "\n")
            reader.is_at("/")
            waits = []
            for _ in range(5):
                reader.open("/volumes/1")
                reader.in_viewer(1)
                waits.append(reader.script("return [firstSlice / 1000, allSlices / 1000]"))
        print_table(("first slice, s", "all slices, s"), waits)
        with script(url, site.run("users", "token", "ana").stdout.strip()) as client:

            def seconds(path: str) -> float:
                began = time.perf_counter()
                client.get(path).raise_for_status()
                return time.perf_counter() - began

            paths = [*(f"/worklist?{query}" for query in _QUERIES), "/", "/verdicts"]
            paths.append("/api/worklist/after/5000?run=1&reading=unread")
            print_table(("page", "s"), [(p, median(map(seconds, [p] * 3))) for p in paths])


if __name__ == "__main__":
    main()
