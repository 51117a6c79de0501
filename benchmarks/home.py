"""A home in which whole commands are timed."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.corpus import Corpus
from benchmarks.measure import Cost, command_cost

FOVEAL = Path(sys.executable).with_name("foveal")


class Home:
    """A FOVEAL_HOME with one model, `m`. Training it has compiled the kernels."""

    def __init__(self, corpus: Corpus, recipe: str) -> None:
        self.folder = corpus.scratch / f"home-{recipe}"
        self.environment = {"FOVEAL_HOME": str(self.folder)}
        self.cost("train", corpus.manifest(100), "--model", "m", "--recipe", recipe)
        [self.model_file] = (self.folder / "store" / "models").iterdir()

    def cost(self, *arguments: object, cold: bool = True, **environment: str) -> Cost:
        if cold:
            for part in ("cache", "inputs"):
                shutil.rmtree(self.folder / "store" / part, ignore_errors=True)
        return command_cost([FOVEAL, *arguments], self.environment | environment)

    @contextmanager
    def up(self, **environment: str) -> Iterator[None]:
        merged = os.environ | self.environment | environment
        with subprocess.Popen([FOVEAL, "up"], env=merged, stdout=subprocess.PIPE) as cluster:
            try:
                assert cluster.stdout and cluster.stdout.readline()  # noqa: PT018
                yield
            finally:
                cluster.send_signal(signal.SIGINT)
