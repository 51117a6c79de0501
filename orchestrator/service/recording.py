"""A request as its run records it, and the command that makes it."""

import shlex
from dataclasses import fields
from pathlib import Path
from typing import Any

from foveal.io import remote
from orchestrator.service.requests import Evaluate, Predict, Train

Recordable = Evaluate | Train | Predict
_KINDS: dict[str, type[Recordable]] = {"evaluate": Evaluate, "train": Train, "predict": Predict}
_OPTIONS = {"recipes": "recipe", "settings": "set", "columns": "column", "maps": "map"}
_OPTIONS |= {"base": "from", "sites": "by"}
_SWITCHED_OFF = {"labelled": "--unlabelled", "measure": "--no-measure"}


def record_of(request: Recordable) -> dict[str, Any]:
    """Return the values that are not the defaults, and under `command` how to type them."""
    given = {
        field.name: value
        for field in fields(request)
        if field.name not in ("within", "salt")
        and (value := getattr(request, field.name)) not in (field.default, [], (), None)
    }
    words = ["foveal", type(request).__name__.lower()]
    if request.data:
        is_stored = getattr(request, "verdicts", False) and not request.data.exists()
        given["data"] = (
            str(request.data) if is_stored else remote.shown(remote.located(request.data))
        )
        words.append(given["data"])
    for name, value in given.items():
        words += [] if name == "data" else _typed(name, value)
    return given | {"command": shlex.join(words)}


def request_of(kind: str, record: dict[str, Any], **changes: Any) -> Recordable:
    given = {name: value for name, value in record.items() if name != "command"}
    given["data"] = Path(given["data"]) if "data" in given else None
    return _KINDS[kind](**given | changes)


def _typed(name: str, value: Any) -> list[str]:
    option = f"--{_OPTIONS.get(name, name)}"
    if isinstance(value, bool):
        return [option if value else _SWITCHED_OFF[name]]
    if name == "classes":
        return [option, ",".join(value)]
    values = value if isinstance(value, list | tuple) else [value]
    return [word for each in values for word in (option, str(each))]
