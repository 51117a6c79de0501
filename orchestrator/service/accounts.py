"""Logins: invitations, passwords, sessions, and tokens for scripts."""

import math
import re
import secrets
import threading
import unicodedata
from contextlib import suppress
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import Connection

from db import users
from db.database import lock_store
from db.states import UserRole
from db.users import Kind, Person
from foveal.digest import digest_values
from foveal.errors import Forbidden, InputError, NotFound
from orchestrator.service.site import Site

__all__ = ["Kind", "Person"]

MIN_PASSWORD, MAX_PASSWORD = 10, 200
_HOUR = 3600
LIFETIMES = {Kind.SESSION: 12 * _HOUR, Kind.INVITATION: 72 * _HOUR, Kind.TOKEN: 365 * 24 * _HOUR}
_NAME = re.compile(r"\w[\w .@+-]{0,59}")
_HASHER = PasswordHasher()
_HASHING = threading.Semaphore(2)  # each hash takes 64 MB


class TooManyTries(Forbidden):
    def __init__(self, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        super().__init__(f"too many tries: wait {self.seconds} s")


def list_people(site: Site) -> list[Person]:
    with site.database.read() as connection:
        return users.people(connection)


def first_invitation(site: Site) -> str | None:
    """Return the secret that makes the first manager, unless someone has joined already."""
    with site.database.write() as connection:
        if any(person.joined for person in users.people(connection)):
            return None
        users.revoke(connection, None, Kind.INVITATION)
        return _issue(connection, Kind.INVITATION, None)


def invite(site: Site, name: str, role: UserRole | None = None, only_new: bool = False) -> str:
    """Add a person or change their role, and return the secret with which they set a password."""
    name = _checked(name)
    with site.database.write() as connection:
        lock_store(connection)
        if not (known := users.people(connection, name)):
            users.add_user(connection, name, role or UserRole.GRADER)
        elif only_new and known[0].joined:
            raise InputError(f"'{name}' has a login already")
        elif role:
            users.change_user(connection, name, role=role)
        users.revoke(connection, name, Kind.INVITATION)
        return _issue(connection, Kind.INVITATION, name)


def link_for(secret: str) -> str:
    """Return the part of an invitation's link that follows the server's address."""
    return f"/join?code={secret}"


def invited(site: Site, secret: str) -> str | None:
    """Return whom an invitation is for; None if they choose their name."""
    with site.database.read() as connection:
        return _invited(connection, secret)


def join(site: Site, secret: str, name: str, password: str) -> str:
    """Use up an invitation, end the person's other logins, and return a session's secret."""
    name = invited(site, secret) or _checked(name)
    if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
        raise InputError(f"a password has {MIN_PASSWORD} to {MAX_PASSWORD} characters")
    with _HASHING:
        hashed = _HASHER.hash(_normal(password))
    with site.database.write() as connection:
        lock_store(connection)  # an invitation serves once
        if _invited(connection, secret) is None:
            if users.people(connection, name):
                raise InputError(f"the name '{name}' is taken")
            users.add_user(connection, name, UserRole.MANAGER)
        users.change_user(connection, name, password_hash=hashed)
        users.revoke(connection, name, *Kind)
        users.revoke(connection, None, Kind.INVITATION)
        users.forget_tries(connection, digest_values(name))
        return _issue(connection, Kind.SESSION, name)


def log_in(site: Site, name: str, password: str) -> str:
    """Return a session's secret. An unknown name is refused just as a wrong password is."""
    name = _normal(name).strip().casefold()
    with site.database.write() as connection:
        wait = users.count_try(connection, digest_values(name))
        hashed = users.password_hash(connection, name) if _NAME.fullmatch(name) else None
    if wait:
        raise TooManyTries(wait)
    with suppress(VerificationError):
        with _HASHING:
            _HASHER.verify(hashed or _decoy_hash(), _normal(password))
        with site.database.write() as connection:
            users.forget_tries(connection, digest_values(name))
            return _issue(connection, Kind.SESSION, name)
    raise Forbidden("the name or the password is wrong")


def holder(site: Site, secret: str, kind: Kind) -> Person | None:
    with site.database.read() as connection:
        names = users.holders(connection, digest_values(secret), kind)
        return next((p for name in names if name for p in users.people(connection, name)), None)


def log_out(site: Site, secret: str) -> None:
    with site.database.write() as connection:
        users.forget_credential(connection, digest_values(secret))


def new_token(site: Site, name: str) -> str:
    with site.database.write() as connection:
        return _issue(connection, Kind.TOKEN, _known(connection, name))


def revoke_tokens(site: Site, name: str) -> None:
    with site.database.write() as connection:
        users.revoke(connection, _known(connection, name), Kind.TOKEN)


def remove(site: Site, name: str) -> None:
    """Their verdicts stay."""
    with site.database.write() as connection:
        users.remove_user(connection, _known(connection, name))


def set_masked(site: Site, person: Person, masked: bool) -> Person:
    if person.role == UserRole.MASKED and not masked:
        raise Forbidden("your role is always masked")
    with site.database.write() as connection:
        users.change_user(connection, person.name, masked=masked)
    return Person(person.name, person.role, masked, person.joined)


def require_manager(person: Person) -> None:
    if person.role != UserRole.MANAGER:
        raise Forbidden("only a manager may do that")


def require_unmasked(person: Person) -> None:
    if person.masked:
        raise Forbidden("that would show answers, and you are reading masked")


def _issue(connection: Connection, kind: Kind, name: str | None) -> str:
    secret = secrets.token_urlsafe(32)
    users.add_credential(connection, digest_values(secret), kind, name, LIFETIMES[kind])
    return secret


def _invited(connection: Connection, secret: str) -> str | None:
    if not (names := users.holders(connection, digest_values(secret), Kind.INVITATION)):
        raise Forbidden("this link has been used, or is too old: ask for a new one")
    return names[0]


def _known(connection: Connection, name: str) -> str:
    if not users.people(connection, name := _checked(name)):
        raise NotFound(f"no one is called '{name}': `foveal users` lists them")
    return name


def _checked(name: str) -> str:
    if not _NAME.fullmatch(name := _normal(name).strip().casefold()):
        raise InputError("a name is up to 60 letters, digits and ' .@+-'")
    return name


def _normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


@cache
def _decoy_hash() -> str:
    return _HASHER.hash(secrets.token_urlsafe(32))
