"""People who may log in, their secrets' hashes, and the count of their failed tries."""

from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import Connection, delete, insert, select, update

from db.database import Clock, lock_store
from db.states import UserRole
from db.tables import Credential, LoginTry, User

_FREE_TRIES, _LONGEST_WAIT, _FORGET_SECONDS = 3, 300, 24 * 3600


class Kind(StrEnum):
    SESSION = "session"
    TOKEN = "token"
    INVITATION = "invitation"


@dataclass(frozen=True)
class Person:
    name: str
    role: UserRole
    masked: bool
    """Whether the model's and others' answers are hidden until they have given their own."""
    joined: bool


def people(connection: Connection, name: str | None = None) -> list[Person]:
    query = select(User.name, User.role, User.masked, User.password_hash).order_by(User.name)
    return [
        Person(called, UserRole(role), masked or role == UserRole.MASKED, bool(password))
        for called, role, masked, password in connection.execute(
            query if name is None else query.where(User.name == name)
        )
    ]


def add_user(connection: Connection, name: str, role: UserRole) -> None:
    connection.execute(insert(User).values(name=name, role=role, masked=False))


def change_user(connection: Connection, name: str, **values: object) -> None:
    connection.execute(update(User).where(User.name == name).values(values))


def remove_user(connection: Connection, name: str) -> None:
    revoke(connection, name, *Kind)
    connection.execute(delete(User).where(User.name == name))


def password_hash(connection: Connection, name: str) -> str | None:
    return connection.scalar(select(User.password_hash).where(User.name == name))


def add_credential(
    connection: Connection, digest: str, kind: Kind, name: str | None, seconds: float
) -> None:
    connection.execute(delete(Credential).where(Credential.expires_at < Clock()))
    values = {"digest": digest, "kind": kind, "user_name": name, "expires_at": Clock() + seconds}
    connection.execute(insert(Credential).values(values))


def holders(connection: Connection, digest: str, kind: Kind) -> list[str | None]:
    """Return the name that a credential is for, in a list that is empty if it is not valid."""
    valid = select(Credential.user_name).filter_by(digest=digest, kind=kind)
    return list(connection.scalars(valid.where(Credential.expires_at > Clock())))


def forget_credential(connection: Connection, digest: str) -> None:
    connection.execute(delete(Credential).where(Credential.digest == digest))


def revoke(connection: Connection, name: str | None, *kinds: Kind) -> None:
    connection.execute(
        delete(Credential).filter_by(user_name=name).where(Credential.kind.in_(kinds))
    )


def count_try(connection: Connection, digest: str) -> float:
    """Return the seconds to wait. If there are none, the try is counted before it is checked."""
    lock_store(connection)  # so that tries at the same time are all counted
    connection.execute(delete(LoginTry).where(LoginTry.last_at < Clock() - _FORGET_SECONDS))
    ours = select(LoginTry.count, Clock() - LoginTry.last_at).where(LoginTry.digest == digest)
    count, since = connection.execute(ours).first() or (0, 0.0)
    if count >= _FREE_TRIES and (wait := min(2 ** min(count, 20) / 4, _LONGEST_WAIT) - since) > 0:
        return float(wait)
    forget_tries(connection, digest)
    connection.execute(insert(LoginTry).values(digest=digest, count=count + 1, last_at=Clock()))
    return 0


def forget_tries(connection: Connection, digest: str) -> None:
    connection.execute(delete(LoginTry).where(LoginTry.digest == digest))
