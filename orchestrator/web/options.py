"""Where the reading room listens, and under which names it may be reached."""

import errno
import ipaddress
import socket
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from foveal.errors import InputError

LOOPBACK, USUAL_PORT = "127.0.0.1", 8555


@dataclass(frozen=True)
class WebOptions:
    """Raises `InputError` if images could cross a network in the clear."""

    port: int | None = None
    allowed: tuple[Path, ...] = ()
    """The folders that may be submitted from."""
    flower_url: str | None = None
    address: str = LOOPBACK
    url: str | None = None
    """As browsers reach it, if that is not by the address."""
    certificate: Path | None = None
    key: Path | None = None
    behind_proxy: bool = False

    def __post_init__(self) -> None:
        for folder in self.allowed:
            if not folder.is_dir():
                raise InputError(f"--allow {folder}: there is no such folder")
        if bool(self.certificate) != bool(self.key):
            raise InputError("--certificate and --key go together")
        if not (is_loopback(self.address) or self.certificate or self.behind_proxy):
            raise InputError(
                f"to listen on {self.address}, give --certificate and --key, or put a proxy with "
                "TLS in front and add --behind-proxy"
            )
        if not self.url and (self.behind_proxy or not is_loopback(self.address)):
            raise InputError(
                "add --url, the address as browsers reach it: https://foveal.example.org"
            )
        if self.url and not _is_safe_origin(self.url):
            raise InputError(f"--url {self.url}: expected https://HOST or https://HOST:PORT")

    @property
    def is_secure(self) -> bool:
        return bool(self.certificate) or (self.url or "").startswith("https:")

    def listen(self) -> socket.socket:
        """On the port that was asked for, else on the usual one, or on any if that is taken."""
        family = socket.AF_INET6 if ":" in self.address else socket.AF_INET
        for port in (USUAL_PORT, 0) if self.port is None else (self.port,):
            try:
                return socket.create_server((self.address, port), family=family, backlog=512)
            except OSError as error:
                refusal = f"the reading room cannot use {self.address}:{port}: {error.strerror}"
                if error.errno != errno.EADDRINUSE:
                    break
        raise InputError(refusal)


def is_loopback(host: str | None) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host or "").is_loopback
    return host == "localhost"


def _is_safe_origin(url: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(url)
        private = parts.scheme == "https" or (
            parts.scheme == "http" and is_loopback(parts.hostname)
        )
        return (
            private
            and bool(parts.hostname)
            and url.rstrip("/") == f"{parts.scheme}://{parts.netloc}"
        )
    return False
