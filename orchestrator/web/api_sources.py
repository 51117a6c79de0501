"""The API of submitting: uploads, allowed folders, inspections, and new runs."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from foveal.datasets.audit.record import Audit
from foveal.errors import InputError
from orchestrator.service import sources
from orchestrator.service.accounts import Person
from orchestrator.service.requests import Demo, Evaluate, Predict, Train
from orchestrator.service.sources import FolderListing
from orchestrator.service.submit import Submission
from orchestrator.web.context import Manager, Room, TheRoom, Word, text

router = APIRouter(tags=["submitting"])
FilePath = Annotated[str, text(2000)]
_BYTES = {
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
}


class NewRun(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Literal["predict", "evaluate", "train", "demo"] = "predict"
    upload: Word | None = Field(None, description="The upload that holds the data.")
    path: FilePath = Field("", description="In the upload, or else in an allowed folder.")
    verdicts: bool = Field(False, description="Learn from the verdicts, in place of data.")
    model: Word | None = Field(None, description="To predict with, or the name to train under.")
    base: Word | None = Field(None, description="The model to adapt.")
    labelled: bool = True


@dataclass(frozen=True)
class Upload:
    upload: str
    most_bytes: int = sources.MAX_UPLOAD_BYTES
    most_files: int = sources.MAX_UPLOAD_FILES


@router.get("/folders")
def list_folder(room: TheRoom, _: Manager, path: FilePath = "") -> FolderListing:
    """With no path, the folders that the operator has allowed."""
    return room.sources.listing(path)


@router.post("/uploads", status_code=201)
def new_upload(room: TheRoom, person: Manager) -> Upload:
    """It is deleted once it has been submitted, or after an hour without use."""
    return Upload(room.sources.new_upload(person.name))


@router.put("/uploads/{upload}", status_code=204, openapi_extra={"requestBody": _BYTES})
async def add_file(
    request: Request,
    room: TheRoom,
    person: Manager,
    upload: Word,
    name: Annotated[str, text(2000, 1)],
) -> None:
    """`name` is the file's path within the upload."""
    size = int(request.headers.get("content-length", 0))
    try:
        with room.sources.receiving(person.name, upload, name, size) as file:
            async for chunk in request.stream():
                await run_in_threadpool(file.write, chunk)
    except ClientDisconnect:
        raise InputError(f"{name} was cut off") from None


@router.delete("/uploads/{upload}", status_code=204)
def remove_upload(room: TheRoom, person: Manager, upload: Word) -> None:
    room.sources.remove_upload(person.name, upload)


@router.post("/inspections")
def inspect(room: TheRoom, person: Manager, wanted: NewRun) -> Audit:
    """Say how the data of a run would be understood. Nothing is stored."""
    if wanted.kind == "demo" or wanted.verdicts:
        raise InputError("only an upload or a folder can be inspected")
    return room.jobs.inspect(_request(room, person, wanted))


@router.post("/runs", status_code=201)
def submit(room: TheRoom, person: Manager, wanted: NewRun) -> Submission:
    """Returns once the pixels are in the store."""
    if wanted.kind == "demo":
        return room.jobs.submit(Demo())
    submission = room.jobs.submit(_request(room, person, wanted))
    if wanted.upload and not wanted.verdicts:
        room.sources.remove_upload(person.name, wanted.upload)
    return submission


def _request(room: Room, person: Person, wanted: NewRun) -> Predict | Evaluate | Train:
    data, within = (None, []) if wanted.verdicts else _data(room, person, wanted)
    if wanted.kind == "evaluate":
        return Evaluate(data, base=wanted.base, verdicts=wanted.verdicts, within=within)
    if wanted.kind == "train":
        name = wanted.model or ""
        return Train(data, base=wanted.base, verdicts=wanted.verdicts, within=within, model=name)
    if data is None:
        raise InputError("verdicts are for training and evaluating")
    return Predict(data, wanted.model, labelled=wanted.labelled, within=within)


def _data(room: Room, person: Person, wanted: NewRun) -> tuple[Path, list[Path]]:
    """Return the data, and the folders beyond which nothing may be read for it."""
    if wanted.upload:
        whole = room.sources.uploaded_path(person.name, wanted.upload)
        return room.sources.uploaded_path(person.name, wanted.upload, wanted.path), [whole]
    if not wanted.path:
        raise InputError("give an upload, or the path of a folder")
    return room.sources.allowed_path(wanted.path), room.sources.allowed
