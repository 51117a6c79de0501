"""Whole commands, start-up included, with no input or artifact stored unless it says so."""

import sys
from functools import cache, partial
from statistics import median

import numpy as np

from benchmarks import peers
from benchmarks.corpus import Corpus
from benchmarks.home import FOVEAL, Home
from benchmarks.measure import command_cost, cpu_seconds
from foveal.oct import alignment
from foveal.recipes import load_model
from orchestrator.cli.output import print_table

home_of = cache(Home)


def pipelines(corpus: Corpus) -> None:
    """CPU of all of `foveal predict`'s processes on 100 B-scans, against a peer's bare loop"""

    def package(scan: np.ndarray) -> np.ndarray:
        return alignment.package_bm3d(scan, 45).clip(0, 255).astype(np.uint8)

    manifest, rows = corpus.manifest(100), []
    for recipe, name, count, denoise, encode in (
        ("sun2017", "bm3d, OpenCV, scikit-learn", 3, package, peers.lars_codes),
        ("oct", "OpenCV, SPAMS, no denoising", 100, np.asarray, peers.spams_codes),
    ):
        home = home_of(corpus, recipe)
        # Both peers are built as the paper's method is, so they use its arrays.
        model = load_model(home_of(corpus, "sun2017").model_file.read_bytes())
        ours = min(home.cost("predict", manifest, "--model", "m", "--workers", 1).cpu for _ in "12")
        features = partial(
            peers.plain_features,
            dictionary=model.state.dictionary["atoms"],
            denoise=denoise,
            encode=encode,
        )
        paths = [str(manifest.with_name(f"{number}.jpg")) for number in range(count)]
        weights = model.state.classifier["weights"]
        theirs, _ = cpu_seconds(lambda f=features, p=paths, w=weights: [w @ f(x) for x in p], 2)
        ours, theirs = 1000 * ours / 100, 1000 * theirs / count
        rows.append((recipe, ours, f"{name} ({count} scans)", theirs, theirs / ours))
    print_table(("recipe", "Foveal ms a scan", "peer", "peer ms a scan", "ratio"), rows)


def overhead(corpus: Corpus) -> None:
    """`predict` on 1,000 B-scans and two workers, against a bare process pool; median of seven"""
    home, manifest = home_of(corpus, "oct"), corpus.manifest(1000)
    predict = ("predict", manifest, "--model", "m", "--workers", 2)
    pool = [sys.executable, "-m", "benchmarks.bare_pool", home.model_file, manifest]
    names = ("bare pool", "foveal predict", "with --flower, its CPU included")
    turns = np.array(
        [
            (
                command_cost(pool, home.environment),
                home.cost(*predict),
                home.cost(*predict, "--flower"),
            )
            for _ in range(7)
        ]
    )
    # Differences are taken within a turn, as the machine's speed drifts between them.
    costs, added = np.median(turns, axis=0), np.median(turns - turns[:, :1], axis=0)
    rows = zip(names, costs[:, 0], costs[:, 1], added[:, 1], strict=True)
    print_table(("", "wall s", "CPU ms a scan", "added"), rows)


def latency(corpus: Corpus) -> None:
    """Wall time of small jobs; median of five"""
    home = home_of(corpus, "oct")
    predict = ("predict", corpus.manifest(49, one_volume=True), "--model", "m")

    def typical(*arguments: object, **environment: str) -> float:
        return median(home.cost(*arguments, cold=True, **environment).wall for _ in range(5))

    rows = [("--help", typical("--help"))]
    for broker, environment in ("Redis", {}), ("folder", {"PATH": str(FOVEAL.parent)}):
        rows.append((f"predict 49 slices, no cluster, {broker}", typical(*predict, **environment)))
        with home.up(**environment):
            rows.append((f"predict 49 slices, cluster up, {broker}", typical(*predict)))
    rows.append(("evaluate DATA (once)", home.cost("evaluate", corpus.data).wall))
    again = (
        home.cost("evaluate", corpus.data, "--set", f"C={c}", cold=False)
        for c in (1, 3, 5, 30, 100)
    )
    rows.append(("the same with another C", median(cost.wall for cost in again)))
    uncompiled = {"NUMBA_CACHE_DIR": str(corpus.scratch / "no-kernels")}
    rows.append(("demo, compiling its kernels (once)", home.cost("demo", **uncompiled).wall))
    print_table(("command", "s"), rows)


def scaling(corpus: Corpus) -> None:
    """Wall time and the largest process, by number and width of B-scans"""
    sizes = (1, 100, 1000, 10_000)
    rows = []
    for recipe, width, counts, (command, *options) in (
        ("oct", 512, sizes, ("predict", "--model", "m")),
        ("oct", 1536, sizes, ("predict", "--model", "m")),
        ("sun2017", 512, sizes[:3], ("predict", "--model", "m")),
        ("sun2017", 1536, sizes[:3], ("predict", "--model", "m")),
        ("oct", 512, sizes[1:], ("train", "--model", "other", "--replace")),
        ("oct", 512, sizes[1:], ("evaluate",)),
    ):
        home = home_of(corpus, recipe)
        costs = {n: home.cost(command, corpus.manifest(n, width), *options) for n in counts}
        cells = {n: f"{cost.wall:.1f} s, {cost.peak_megabytes} MB" for n, cost in costs.items()}
        growth = costs[10_000].wall / costs[1000].wall if 10_000 in costs else None
        rows.append((command, recipe, width, *map(cells.get, sizes), growth))
        print(*rows[-1], sep="; ", file=sys.stderr)
    print_table(
        ("command", "recipe", "width", *(f"{n:,}" for n in sizes), "last step, times"), rows
    )
