"""What every route is given: the room, the person, and values within bounds."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Path, Query, Request
from pydantic import StringConstraints

from orchestrator.service import accounts
from orchestrator.service.accounts import Person
from orchestrator.service.jobs import Jobs
from orchestrator.service.site import Site
from orchestrator.service.sources import Sources
from orchestrator.service.worklist import Reading, WorklistFilter
from orchestrator.web.options import WebOptions

MAX_ID = 2**31 - 1


@dataclass(frozen=True)
class Room:
    site: Site
    options: WebOptions
    sources: Sources
    jobs: Jobs
    cookie: str
    """The name of the session's cookie."""


def text(longest: int, shortest: int = 0) -> Any:
    """PostgreSQL takes no NUL."""
    return StringConstraints(min_length=shortest, max_length=longest, pattern="^[^\\x00]*$")


Id = Annotated[int, Path(ge=1, le=MAX_ID)]
OptionalId = Annotated[int | None, Query(ge=1, le=MAX_ID)]
Offset = Annotated[int, Query(ge=0, le=MAX_ID)]
Limit = Annotated[int, Query(ge=1, le=500)]
Word = Annotated[str, text(100)]


async def _room(request: Request) -> Room:
    room: Room = request.app.state.room
    return room


async def _person(request: Request) -> Person:
    person: Person = request.state.person
    return person


TheRoom = Annotated[Room, Depends(_room)]
Anyone = Annotated[Person, Depends(_person)]


async def _manager(person: Anyone) -> Person:
    accounts.require_manager(person)
    return person


async def _unmasked(person: Anyone) -> Person:
    accounts.require_unmasked(person)
    return person


async def _identified(
    person: Anyone,
    names: Annotated[bool, Query(description="Show paths and ids too. For managers.")] = False,
) -> bool:
    if names:
        accounts.require_manager(person)
        accounts.require_unmasked(person)  # a path may hold the label
    return names


async def _filter(
    run: OptionalId = None,
    dataset: OptionalId = None,
    predicted: Word = "",
    marked: bool = False,
    reading: Reading = Reading.ALL,
    pseudonym: Word = "",
) -> WorklistFilter:
    return WorklistFilter(run, dataset, predicted, marked, reading, pseudonym)


Manager = Annotated[Person, Depends(_manager)]
Unmasked = Annotated[Person, Depends(_unmasked)]
Identified = Annotated[bool, Depends(_identified)]
Wanted = Annotated[WorklistFilter, Depends(_filter)]
