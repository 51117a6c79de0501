"""The API of reading: the worklist, volumes, their images, and verdicts."""

from typing import Annotated, Self

from fastapi import APIRouter
from fastapi.responses import Response
from pydantic import BaseModel, ConfigDict, Field, model_validator

from db.states import Level
from orchestrator.service import pictures, verdicts, viewing, worklist
from orchestrator.web.context import (
    MAX_ID,
    Anyone,
    Id,
    Identified,
    Limit,
    Offset,
    OptionalId,
    TheRoom,
    Unmasked,
    Wanted,
    text,
)

router = APIRouter(tags=["reading"])
Row = Annotated[int, Field(ge=1, le=MAX_ID)]


class Png(Response):
    media_type = "image/png"


class NewVerdict(BaseModel):
    model_config = ConfigDict(extra="forbid")

    volume: Row | None = None
    scan: Row | None = None
    label: Annotated[str, text(100, 1)] = Field(description="A class, or `ungradable`.")
    comment: Annotated[str, text(4000)] = ""
    request: Annotated[str, text(100, 8)] | None = Field(
        None, description="Any random text. Sent again with it, the verdict is stored only once."
    )

    @model_validator(mode="after")
    def _is_of_one_thing(self) -> Self:
        if (self.volume is None) == (self.scan is None):
            raise ValueError("give either a volume or a scan")
        return self


@router.get("/worklist")
def get_worklist(
    room: TheRoom,
    person: Anyone,
    wanted: Wanted,
    names: Identified,
    offset: Offset = 0,
    limit: Limit = 50,
) -> worklist.Worklist:
    """Most urgent first. Without a run, each volume has its latest prediction."""
    return worklist.list_volumes(room.site, person, wanted, offset, limit, names)


@router.get("/worklist/after/{volume}")
def get_next(room: TheRoom, person: Anyone, wanted: Wanted, volume: Id) -> worklist.Next | None:
    return worklist.next_volume(room.site, person, wanted, volume)


@router.get("/volumes/{volume}")
def get_volume(
    room: TheRoom, person: Anyone, names: Identified, volume: Id, run: OptionalId = None
) -> viewing.VolumeView:
    return viewing.volume_view(room.site, person, volume, run, names)


@router.get("/volumes/{volume}/overlays")
def get_overlays(
    room: TheRoom, person: Anyone, volume: Id, run: OptionalId = None
) -> list[pictures.Overlay]:
    return pictures.overlays(room.site, person, volume, run)


@router.get("/volumes/{volume}/en-face", response_class=Png)
def get_en_face(room: TheRoom, volume: Id) -> Png:
    return Png(pictures.en_face(room.site, volume))


@router.get("/volumes/{volume}/map", response_class=Png)
def get_thickness_map(room: TheRoom, person: Anyone, volume: Id, run: OptionalId = None) -> Png:
    return Png(pictures.thickness_map(room.site, person, volume, run))


@router.get("/scans/{scan}/image", response_class=Png)
def get_image(room: TheRoom, scan: Id) -> Png:
    return Png(pictures.image(room.site, scan))


@router.get("/scans/{scan}/thumbnail", response_class=Png)
def get_thumbnail(room: TheRoom, scan: Id) -> Png:
    return Png(pictures.thumbnail(room.site, scan))


@router.get("/scans/{scan}/crop", response_class=Png)
def get_crop(room: TheRoom, scan: Id, run: OptionalId = None) -> Png:
    """The part that the model described."""
    return Png(pictures.described_part(room.site, scan, run))


@router.get("/scans/{scan}/evidence", response_class=Png)
def get_evidence(room: TheRoom, person: Anyone, scan: Id, run: OptionalId = None) -> Png:
    """Transparent, to lay over the image."""
    return Png(pictures.evidence(room.site, person, scan, run))


@router.post("/verdicts", status_code=201)
def give_verdict(room: TheRoom, person: Anyone, new: NewVerdict) -> verdicts.GivenVerdict:
    """A later verdict takes the place of your earlier one, which is kept."""
    about = (Level.SCAN, new.scan) if new.scan else (Level.VOLUME, new.volume or 0)
    return verdicts.give(room.site, person, *about, new.label, new.comment, new.request)


@router.get("/verdicts")
def list_verdicts(
    room: TheRoom, _: Unmasked, names: Identified, run: OptionalId = None
) -> verdicts.VerdictList:
    return verdicts.list_verdicts(room.site, run, names)
