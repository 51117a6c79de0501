"""The API of people: oneself, tokens, and invitations."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body
from pydantic import BaseModel

from db.states import UserRole
from orchestrator.service import accounts
from orchestrator.service.accounts import Person
from orchestrator.web.context import Anyone, Manager, TheRoom, Word, text

router = APIRouter(tags=["people"])


class Mode(BaseModel):
    masked: bool


class Invitation(BaseModel):
    name: Word
    role: UserRole | None = None


@dataclass(frozen=True)
class Token:
    token: str


@dataclass(frozen=True)
class Link:
    link: str
    """To be added to this server's address. It works once, within three days."""


@router.get("/me")
def get_me(person: Anyone) -> Person:
    return person


@router.patch("/me")
def set_mode(room: TheRoom, person: Anyone, mode: Mode) -> Person:
    return accounts.set_masked(room.site, person, mode.masked)


@router.post("/me/password")
def change_password(
    room: TheRoom, person: Anyone, present: Annotated[str, text(1000), Body(embed=True)]
) -> Link:
    """Given the present password, return a link that sets another."""
    accounts.log_out(room.site, accounts.log_in(room.site, person.name, present))
    return Link(accounts.link_for(accounts.invite(room.site, person.name)))


@router.post("/me/tokens", status_code=201)
def new_token(room: TheRoom, person: Anyone) -> Token:
    """It has your rights, for a year. It is shown only now."""
    return Token(accounts.new_token(room.site, person.name))


@router.delete("/me/tokens", status_code=204)
def revoke_tokens(room: TheRoom, person: Anyone) -> None:
    accounts.revoke_tokens(room.site, person.name)


@router.get("/users")
def list_users(room: TheRoom, _: Manager) -> list[Person]:
    return accounts.list_people(room.site)


@router.post("/users", status_code=201)
def invite(room: TheRoom, _: Manager, invitation: Invitation) -> Link:
    """Add a person. A known one's password is reset only by `foveal users invite`."""
    secret = accounts.invite(room.site, invitation.name, invitation.role, only_new=True)
    return Link(accounts.link_for(secret))
