"""The Celery app. It only delivers work: results and state are in the database."""

from typing import Any

from celery import Celery
from kombu import Connection
from kombu.utils.url import maybe_sanitize_url

from db.states import Stage
from foveal.errors import InputError
from foveal.release import this_release

FOLDER_SCHEME = "folder://"
_REDIS_SCHEMES = ("redis://", "rediss://", "redis+socket://")
_REDIS_OPTIONS = {
    "ack_emulation": False,  # the ledger finds lost messages, so Redis need not keep copies
    "socket_connect_timeout": 5,
    "socket_timeout": 10,
    "socket_keepalive": True,
    "health_check_interval": 10,
}


def queue_of(release: str) -> str:
    """Each release has its own queue, so a worker never sees the work of another."""
    return f"foveal-{release}"


def task_name(stage: Stage | str) -> str:
    return f"foveal.{stage}"


class _RedisConnection(Connection):
    def ensure_connection(self, *arguments: Any, **options: Any) -> Connection:
        # Celery would back off to 30 s between tries, and idle that long after an outage.
        return super().ensure_connection(*arguments, **options | {"interval_max": 2})

    def info(self) -> dict[str, Any]:
        # Workers report this to Flower, and a unix socket's "host name" is its whole URL.
        return {**super().info(), "hostname": maybe_sanitize_url(self.hostname)}


class App(Celery):
    """Keeps the broker's URL out of the configuration, all of which Flower shows."""

    def __init__(self, broker_url: str) -> None:
        if not broker_url.startswith((*_REDIS_SCHEMES, FOLDER_SCHEME)):
            raise InputError(f"FOVEAL_BROKER_URL must start with {' or '.join(_REDIS_SCHEMES)}")
        super().__init__("foveal", set_as_current=False, fixups=[])
        if broker_url.startswith("rediss://") and "ssl_cert_reqs=" not in broker_url:
            # Kombu would otherwise accept any certificate.
            broker_url += f"{'&' if '?' in broker_url else '?'}ssl_cert_reqs=required"
        self._broker_url = broker_url
        self.conf.update(
            accept_content=["json"],
            broker_connection_max_retries=None,
            control_exchange="foveal",
            event_exchange="foveal-events",
            task_acks_late=True,
            task_default_queue=queue_of(this_release()),
            task_ignore_result=True,
            task_reject_on_worker_lost=True,
            # A worker that polls a folder sends its acks only between polls, and would stall on a
            # full window. The orchestrator's own window bounds what it can take.
            worker_prefetch_multiplier=0 if broker_url.startswith(FOLDER_SCHEME) else 2,
        )

    def connection_for_read(self, url: str | None = None, **_: Any) -> Connection:
        folder = self._broker_url.removeprefix(FOLDER_SCHEME)
        if folder == self._broker_url:
            return _RedisConnection(self._broker_url, transport_options=dict(_REDIS_OPTIONS))
        places = dict.fromkeys(("data_folder_in", "data_folder_out", "control_folder"), folder)
        return Connection(
            transport="tasks.folder_transport:Transport",
            transport_options={**places, "polling_interval": 0.01},
        )

    connection_for_write = connection_for_read
