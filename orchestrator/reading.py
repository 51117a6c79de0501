"""Cataloguing DATA, with progress on stderr."""

import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from foveal.io.catalogue import Catalogue, read_catalogue

_QUIET_SECONDS, _LINE_SECONDS = 0.5, 10


def read_data(data: str | Path, labelled: bool = True) -> Catalogue:
    """As `read_catalogue`. If it takes a while, show a bar on a terminal, else occasional lines."""
    return read_catalogue(data, labelled, _with_bar if sys.stderr.isatty() else _with_lines)


def _with_bar(files: Sequence[Any]) -> Iterator[Any]:
    done, due = 0, time.monotonic() + _QUIET_SECONDS
    while done < len(files) and time.monotonic() < due:
        yield files[done]
        done += 1
    if done < len(files):
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True)) as bar:
            task = bar.add_task("reading", total=len(files), completed=done)
            for file in files[done:]:
                yield file
                bar.advance(task)


def _with_lines(files: Sequence[Any]) -> Iterator[Any]:
    due = time.monotonic() + _LINE_SECONDS
    for done, file in enumerate(files):
        if time.monotonic() > due:
            print(f"reading: {done:,}/{len(files):,} files", file=sys.stderr)
            due = time.monotonic() + _LINE_SECONDS
        yield file
