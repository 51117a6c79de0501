"""Submitting runs and reading their results from Python."""

import io
import json
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from os import PathLike, environ, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from foveal.errors import FovealError, InputError

if TYPE_CHECKING:
    import pandas as pd

FilePath = str | PathLike[str]
Summary = dict[str, Any]
"""The object that `--json` prints for a run."""
_POLL_SECONDS = 0.5


class Client:
    """Drives the `foveal` command, so it does not mind a `db.py` or `tasks.py` of your own.

    Bad input raises `InputError`, and a run that does not finish raises `FovealError`. Without
    `detach`, a method returns when its run is done. `home` stands in for `FOVEAL_HOME`.
    """

    def __init__(self, home: FilePath | None = None) -> None:
        self._settings = {} if home is None else {"FOVEAL_HOME": str(Path(home).absolute())}

    def evaluate(
        self,
        data: FilePath,
        recipes: str | Sequence[str] = (),
        settings: Mapping[str, object] | None = None,
        *,
        protocol: str | None = None,
        folds: int | None = None,
        repeats: int | None = None,
        positive: str | None = None,
        seed: int = 0,
        columns: Mapping[str, str] | None = None,
        detach: bool = False,
    ) -> Summary:
        """A list among the `settings` tries each of its values; a tuple is one value."""
        options = {"protocol": protocol, "folds": folds, "repeats": repeats, "positive": positive}
        return self._json(
            "evaluate",
            data,
            recipe=recipes,
            set=_typed(settings),
            seed=seed,
            column=_typed(columns),
            detach=detach,
            **options,
        )

    def train(
        self,
        data: FilePath,
        model: str,
        recipe: str | None = None,
        settings: Mapping[str, object] | None = None,
        *,
        replace: bool = False,
        seed: int = 0,
        columns: Mapping[str, str] | None = None,
        detach: bool = False,
    ) -> Summary:
        options = {"model": model, "recipe": recipe, "replace": replace, "seed": seed}
        return self._json(
            "train", data, set=_typed(settings), column=_typed(columns), detach=detach, **options
        )

    def predict(
        self,
        data: FilePath,
        model: str | None = None,
        *,
        label_map: Mapping[str, str] | None = None,
        unlabelled: bool = False,
        columns: Mapping[str, str] | None = None,
        detach: bool = False,
    ) -> Summary:
        options = {"model": model, "map": _typed(label_map), "unlabelled": unlabelled}
        return self._json("predict", data, column=_typed(columns), detach=detach, **options)

    def status(self, run: int) -> Summary:
        return self._json("status", run)

    def wait(self, run: int, timeout: float | None = None) -> Summary:
        """Wait for a detached run. After `timeout` seconds, raise `TimeoutError`."""
        deadline = time.monotonic() + (float("inf") if timeout is None else timeout)
        while (summary := self.status(run))["state"] == "running":
            if time.monotonic() > deadline:
                raise TimeoutError(f"run {run} is not done: {summary['waiting'] or 'it is busy'}")
            time.sleep(_POLL_SECONDS)
        return _unless_stopped(summary)

    def predictions(
        self,
        run: int | None = None,
        level: Literal["volume", "scan"] = "volume",
        *,
        dataset: str | None = None,
        model: str | None = None,
        patient: str | None = None,
        pseudonym: str | None = None,
        truth: str | None = None,
        predicted: str | None = None,
        wrong: bool = False,
        review: bool = False,
        min_confidence: float | None = None,
        max_confidence: float | None = None,
    ) -> "pd.DataFrame":
        import pandas as pd

        done = self._command(
            "predictions",
            *([] if run is None else [run]),
            format="parquet",
            level=level,
            dataset=dataset,
            model=model,
            patient=patient,
            pseudonym=pseudonym,
            truth=truth,
            predicted=predicted,
            wrong=wrong,
            review=review,
            min_confidence=min_confidence,
            max_confidence=max_confidence,
        )
        return pd.read_parquet(io.BytesIO(done.stdout))

    def report(self, run: int, out: FilePath, *, paths: bool = False, images: bool = True) -> Path:
        self._command("report", run, out=fspath(out), paths=paths, no_images=not images)
        return Path(out)

    def _json(self, command: str, subject: FilePath | int, **options: object) -> Summary:
        done = self._command(command, subject, json=True, **options)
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
