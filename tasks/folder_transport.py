"""A broker that is only a folder, for machines without Redis."""

import os
import time
import uuid
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import filesystem
from kombu.utils.json import dumps, loads


class Channel(filesystem.Channel):
    """Kombu's filesystem channel, except that no file is seen before it is whole.

    Kombu's own readers may take a message that is still empty, which stops the worker, and they
    move it through the shared temporary folder.
    """

    def _put(self, queue: str, payload: Any, **_: Any) -> None:
        name = f"{time.time_ns()}_{uuid.uuid4().hex}.{queue}.msg"
        partial = Path(self.data_folder_out, f"{name}.partial")
        partial.write_text(dumps(payload))
        partial.rename(partial.with_name(name))

    def _get(self, queue: str) -> Any:
        for name in sorted(os.listdir(self.data_folder_in)):  # noqa: PTH208
            if name.partition(".")[2] == f"{queue}.msg":
                message = Path(self.data_folder_in, name)
                # Of several readers, the one whose unlink succeeds has the message.
                with suppress(FileNotFoundError):
                    content = message.read_text()
                    message.unlink()
                    return loads(content)
        raise Empty

    def _queue_bind(self, exchange: str, *binding: Any) -> None:
        table = self._exchange_file(exchange)
        if not table.exists():
            empty = table.with_name(uuid.uuid4().hex)
            empty.write_text("[]")
            with suppress(FileExistsError):
                table.hardlink_to(empty)
            empty.unlink()
        super()._queue_bind(exchange, *binding)


class Transport(filesystem.Transport):
    Channel = Channel
