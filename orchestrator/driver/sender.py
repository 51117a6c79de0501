"""The orchestrator's side of the broker."""

from collections.abc import Iterator
from contextlib import contextmanager

from kombu.exceptions import OperationalError

from foveal.errors import InputError, Unreachable
from foveal.release import this_release
from tasks.app import App, queue_of, task_name


class Sender:
    def __init__(self, broker_url: str) -> None:
        self._app = App(broker_url)
        try:
            self._connection = self._app.connection_for_write()
        except ValueError:
            raise InputError("FOVEAL_BROKER_URL is not a valid URL") from None
        self._producer = self._app.amqp.Producer(self._connection, auto_declare=False)

    def send(self, release: str, stage: str, **numbers: int) -> None:
        """A message holds only numbers, so no path or patient id can reach the broker."""
        with self._connected():
            self._app.send_task(
                task_name(stage),
                kwargs=numbers,
                queue=queue_of(release),
                producer=self._producer,
                retry=False,
            )

    def backlog(self, release: str) -> int:
        """Return the number of messages that no worker has taken."""
        with self._connected():
            return int(
                self._connection.default_channel.queue_declare(queue_of(release)).message_count
            )

    def check(self) -> None:
        """Raise `Unreachable` unless the broker answers."""
        self.backlog(this_release())

    def close(self) -> None:
        self._connection.collect()

    @contextmanager
    def _connected(self) -> Iterator[None]:
        connection = self._connection
        try:
            connection.ensure_connection(max_retries=0)
            yield
        except (
            OperationalError,
            *connection.connection_errors,
            *connection.channel_errors,
        ) as error:
            raise Unreachable(
                f"the broker at {connection.as_uri()} does not answer: {error}"
            ) from None
