"""Where things are kept, from the environment."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from foveal.digest import digest_values
from foveal.errors import InputError
from foveal.saving import home_folder

_LEASE_SECONDS = 15


@dataclass(frozen=True, repr=False)  # URLs may hold passwords
class Settings:
    home: Path
    database_url: str | None
    store_url: str
    broker_url: str | None
    flower_auth: str | None
    lease_seconds: int = _LEASE_SECONDS

    @property
    def served(self) -> str:
        """Names the database and the store, which a cluster's processes must share."""
        return digest_values(self.database_url, self.store_url)[:12]

    @classmethod
    def from_environment(cls) -> Self:
        """Read the `FOVEAL_` variables, and create the home folder for its owner's eyes only."""
        given = {name: value for name, value in os.environ.items() if value}
        home = home_folder()
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            # A folder that already holds other things is not ours to close; our parts of it are.
            if not any(home.iterdir()):
                home.chmod(0o700)
            for part in ("logs", "store") if os.access(home, os.W_OK) else ():
                (home / part).mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise InputError(f"FOVEAL_HOME: cannot use {home}: {error.strerror}") from None
        lease = given.get("FOVEAL_LEASE_SECONDS", str(_LEASE_SECONDS))
        if not (lease.isdecimal() and 2 <= int(lease) <= 3600):
            raise InputError(f"FOVEAL_LEASE_SECONDS must be from 2 to 3600, not '{lease}'")
        return cls(
            home,
            given.get("FOVEAL_DATABASE_URL"),
            given.get("FOVEAL_STORE_URL", str(home / "store")),
            given.get("FOVEAL_BROKER_URL"),
            given.get("FOVEAL_FLOWER_AUTH"),
            int(lease),
        )
