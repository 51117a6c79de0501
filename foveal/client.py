"""Submitting runs and reading their results from Python."""

import io
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from os import PathLike, environ, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, Unpack

from foveal.errors import FovealError, InputError

if TYPE_CHECKING:
    import pandas as pd

FilePath = str | PathLike[str]
Data: TypeAlias = "FilePath | pd.DataFrame | None"
"""A DataFrame is a manifest. None stands for all that has verdicts."""
Level = Literal["volume", "scan"]
Summary = dict[str, Any]
"""The object that `--json` prints for a run."""
_POLL_SECONDS = 0.5


class Filters(TypedDict, total=False):
    """As the options of `foveal predictions`."""

    dataset: str | None
    model: str | None
    patient: str | None
    pseudonym: str | None
    truth: str | None
    predicted: str | None
    wrong: bool
    review: bool
    min_confidence: float | None
    max_confidence: float | None


class Client:
    """Drives the `foveal` command, so it does not mind a `db.py` or `tasks.py` of your own.

    Bad input raises `InputError`, and a run that does not finish raises `FovealError`. Without
    `detach`, a method returns when its run is done. `home` stands in for `FOVEAL_HOME`.
    """

    def __init__(self, home: FilePath | None = None) -> None:
        self._settings = {} if home is None else {"FOVEAL_HOME": str(Path(home).absolute())}

    def evaluate(
        self,
        data: Data,
        recipes: str | Sequence[str] = (),
        settings: Mapping[str, object] | None = None,
        *,
        base: str | None = None,
        sensitivity: float | None = None,
        healthy: str | None = None,
        verdicts: bool = False,
        protocol: str | None = None,
        by: str | Sequence[str] = (),
        folds: int | None = None,
        repeats: int | None = None,
        positive: str | None = None,
        seed: int = 0,
        columns: Mapping[str, str] | None = None,
        name: str | None = None,
        detach: bool = False,
    ) -> Summary:
        """A list among the `settings` tries each of its values; a tuple is one value.

        `base` is the model to adapt, as `--from`.
        """
        options = {"protocol": protocol, "folds": folds, "repeats": repeats, "positive": positive}
        options |= {"from": base, "healthy": healthy, "name": name, "verdicts": verdicts}
        return self._json(
            "evaluate",
            data,
            recipe=recipes,
            by=by,
            set=_typed(settings),
            seed=seed,
            sensitivity=sensitivity,
            column=_typed(columns),
            detach=detach,
            **options,
        )

    def train(
        self,
        data: Data,
        model: str,
        recipe: str | None = None,
        settings: Mapping[str, object] | None = None,
        *,
        base: str | None = None,
        sensitivity: float | None = None,
        healthy: str | None = None,
        verdicts: bool = False,
        replace: bool = False,
        seed: int = 0,
        columns: Mapping[str, str] | None = None,
        name: str | None = None,
        detach: bool = False,
    ) -> Summary:
        options = {"model": model, "recipe": recipe, "replace": replace, "seed": seed}
        options |= {"from": base, "healthy": healthy, "name": name, "verdicts": verdicts}
        return self._json(
            "train",
            data,
            sensitivity=sensitivity,
            set=_typed(settings),
            column=_typed(columns),
            detach=detach,
            **options,
        )

    def predict(
        self,
        data: Data,
        model: str | None = None,
        *,
        label_map: Mapping[str, str] | None = None,
        classes: Sequence[str] = (),
        measure: bool | None = None,
        unlabelled: bool = False,
        columns: Mapping[str, str] | None = None,
        name: str | None = None,
        detach: bool = False,
    ) -> Summary:
        options = {"model": model, "map": _typed(label_map), "unlabelled": unlabelled}
        options["classes"] = (classes if isinstance(classes, str) else ",".join(classes)) or None
        options |= {"measure": measure, "no-measure": measure is False, "name": name}
        return self._json("predict", data, column=_typed(columns), detach=detach, **options)

    def status(self, run: int, by: str | Sequence[str] = ()) -> Summary:
        return self._json("status", run, by=by)

    def compare(self, *runs: int, positive: str | None = None) -> Summary:
        return self._json("compare", *runs, positive=positive)

    def explain(
        self, run: int, scan: FilePath, out: FilePath, class_name: str | None = None
    ) -> Summary:
        """Draw the picture `out`, and return the evidence and the lines."""
        return self._json("explain", run, scan, out=fspath(out), **{"class": class_name})

    def features(self, run: int) -> "pd.DataFrame":
        """Return a row for each scan of a `predict` run, by its path."""
        import numpy as np
        import pandas as pd

        with tempfile.TemporaryDirectory() as folder:
            self._command("features", run, out=(file := Path(folder, "features.npz")))
            with np.load(file) as arrays:
                return pd.DataFrame(arrays["features"], pd.Index(arrays["scan"], name="scan"))

    def import_predictions(self, table: Data, like: int, name: str | None = None) -> Summary:
        return self._json("import", table, like=like, name=name)

    def export(self, *runs: int, out: FilePath, by: str | Sequence[str] = ()) -> Path:
        self._command("export", *runs, out=fspath(out), by=by)
        return Path(out)

    def wait(self, run: int, timeout: float | None = None) -> Summary:
        """Wait for a detached run. After `timeout` seconds, raise `TimeoutError`."""
        deadline = time.monotonic() + (float("inf") if timeout is None else timeout)
        while (summary := self.status(run))["state"] == "running":
            if time.monotonic() > deadline:
                raise TimeoutError(f"run {run} is not done: {summary['waiting'] or 'it is busy'}")
            time.sleep(_POLL_SECONDS)
        return _unless_stopped(summary)

    def predictions(
        self, run: int | None = None, level: Level = "volume", **filters: Unpack[Filters]
    ) -> "pd.DataFrame":
        return self._table("predictions", run, level, filters)

    def measurements(
        self, run: int | None = None, level: Level = "volume", **filters: Unpack[Filters]
    ) -> "pd.DataFrame":
        return self._table("measurements", run, level, filters)

    def masks(self, run: int, out: FilePath, format: Literal["png", "nifti"] = "png") -> Path:
        """Write label images in the folder `out`, and return the path of their index."""
        self._command("masks", run, out=fspath(out), format=format)
        return Path(out, "index.csv")

    def report(self, run: int, out: FilePath, *, paths: bool = False, images: bool = True) -> Path:
        self._command("report", run, out=fspath(out), paths=paths, no_images=not images)
        return Path(out)

    def _table(
        self, command: str, run: int | None, level: Level, filters: Filters
    ) -> "pd.DataFrame":
        import pandas as pd

        runs = [] if run is None else [run]
        done = self._command(command, *runs, format="parquet", level=level, **filters)
        return pd.read_parquet(io.BytesIO(done.stdout))

    def _json(self, command: str, *subjects: "Data | int", **options: object) -> Summary:
        with tempfile.TemporaryDirectory() as folder:
            given = (_as_file(each, Path(folder)) for each in subjects if each is not None)
            done = self._command(command, *given, json=True, **options)
        summary: Summary = json.loads(done.stdout)
        return _unless_stopped(summary) if done.returncode else summary

    def _command(
        self, command: str, *subjects: FilePath | int, **options: object
    ) -> subprocess.CompletedProcess[bytes]:
        # -P keeps the working folder, and so the user's own modules, off the path.
        line = [sys.executable, "-P", "-m", "orchestrator", command]
        for name, given in options.items():
            flag = f"--{name.replace('_', '-')}"
            for value in given if isinstance(given, list | tuple) else [given]:
                if value is not None and value is not False:
                    line.append(flag if value is True else f"{flag}={value}")
        line += ["--", *(str(s) if isinstance(s, int) else fspath(s) for s in subjects)]
        done = subprocess.run(line, env=environ | self._settings, capture_output=True, check=False)
        if done.returncode and not done.stdout:
            last = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            message = last.removeprefix("error: ").removeprefix("Error: ")
            raise (InputError if done.returncode == 2 else FovealError)(message)
        return done


def _as_file(subject: "FilePath | pd.DataFrame | int", folder: Path) -> FilePath | int:
    """Save a DataFrame as a table. Its relative paths are from the working folder."""
    if isinstance(subject, str | PathLike | int):
        return subject

    def whole(cell: object) -> object:
        text = str(cell) if isinstance(cell, str | PathLike) else ""
        with suppress(OSError):  # too long for a path
            return Path(text).absolute() if Path(text.partition("#")[0]).is_file() else cell
        return cell

    named = subject.reset_index() if any(subject.index.names) else subject
    named.map(whole).to_csv(file := folder / "DataFrame.csv", index=False)
    return file


def _typed(settings: Mapping[str, object] | None) -> list[str]:
    def text(value: object) -> str:
        if isinstance(value, list):
            return ("/" if any(isinstance(v, tuple) for v in value) else ",").join(map(text, value))
        return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)

    return [f"{key}={text(value)}" for key, value in (settings or {}).items()]


def _unless_stopped(summary: Summary) -> Summary:
    for run in summary.get("runs", [summary]):
        if run["state"] != "done":
            cause = f": {run['error']}" if run["error"] else ""
            raise FovealError(f"run {run['run']} is {run['state']}{cause}")
    return summary
