"""The viewer's images: slices, overlays, the en-face view and the thickness map."""

import base64
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from db import runs, verdicts, viewing
from db.inputs import load_picture
from db.store import Damaged
from db.users import Person
from db.viewing import Voting
from foveal.errors import Forbidden, NotFound, ScanError
from foveal.io.picture import Picture
from foveal.models.model import Model
from foveal.oct.measuring import drawing
from foveal.oct.measuring.maps import map_from_bytes
from foveal.oct.measuring.segmentation import MIN_CERTAINTY, Segmentation
from foveal.report import eyes, pictures
from orchestrator.service.site import Site
from orchestrator.service.verdicts import is_hidden
from orchestrator.service.viewing import layout_of

_THUMBNAIL_WIDTH, _EN_FACE_COLUMNS = 200, 256


@dataclass(frozen=True)
class Overlay:
    """A slice's lines and lesions, in the pixels of its image."""

    scan: int
    lines: list[list[float]]
    """The rows of the ILM, the RPE and Bruch's membrane, in the middle of equal strips."""
    sure: list[list[bool]]
    lesions: str | None
    """A transparent PNG, in base64."""
    corner: tuple[int, int]
    """Its top and left."""


def image(site: Site, scan: int) -> bytes:
    """Return a PNG of the pixels that the model was given."""
    return _png(_picture(site, scan)[1].pixels)


def thumbnail(site: Site, scan: int) -> bytes:
    pixels = _picture(site, scan)[1].pixels
    size = _THUMBNAIL_WIDTH, min(max(_THUMBNAIL_WIDTH * len(pixels) // pixels.shape[1], 1), 400)
    return _png(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))


def described_part(site: Site, scan: int, run: int | None) -> bytes:
    """Return a PNG of the lens that was cropped, or of the retina as it was flattened."""
    volume, picture = _picture(site, scan)
    with site.database.read() as connection:
        voting = viewing.voting(connection, volume, run)
    *_, last = picture.pixels, *_model(site, voting).alignment_steps(picture).values()
    return _png(last)


def evidence(site: Site, person: Person, scan: int, run: int | None) -> bytes:
    """Return a transparent PNG, warm for disease. With no healthy class, warm is for the answer."""
    volume, picture = _picture(site, scan)
    voting = _unmasked_voting(site, person, volume, run)
    with site.database.read() as connection:
        model = _model(site, voting).limited_to(runs.find_run(connection, voting.run).classes)
    found = model.evidence(picture)
    heat = (
        pictures.disease_map(found, model.healthy, picture.pixels.shape)
        if found
        else np.zeros((1, 1))
    )
    return _png(pictures.tint(heat))


def overlays(site: Site, person: Person, volume: int, run: int | None) -> list[Overlay]:
    voting = _unmasked_voting(site, person, volume, run)
    with site.database.read() as connection:
        measured = viewing.measured(connection, volume, voting.run)
    found = {
        scan: Segmentation.from_bytes(m.arrays) for scan, m in measured.items() if scan and m.arrays
    }
    return [
        Overlay(
            scan,
            each.lines.round(1).tolist(),
            (each.certainty >= MIN_CERTAINTY).tolist(),
            base64.b64encode(_png(drawing.coloured(each.lesions))).decode()
            if each.lesions.size
            else None,
            each.corner,
        )
        for scan, each in found.items()
    ]


def thickness_map(site: Site, person: Person, volume: int, run: int | None) -> bytes:
    voting = _unmasked_voting(site, person, volume, run)
    with site.database.read() as connection:
        whole = viewing.measured(connection, volume, voting.run).get(None)
    if not (whole and whole.arrays):
        raise NotFound(f"V{volume} has no thickness map")
    return eyes.coloured_map(map_from_bytes(whole.arrays))


def en_face(site: Site, volume: int) -> bytes:
    """Return a PNG of each column's mean brightness: on the fundus, or else a row a slice."""
    with site.database.read() as connection:
        scans = viewing.scans_in(connection, viewing.find_volume(connection, volume).id)
    profiles = np.full((len(scans), _EN_FACE_COLUMNS), np.nan, np.float32)
    for profile, scan in zip(profiles, scans, strict=True):
        with suppress(Damaged, ScanError):
            if scan.digest:
                means = load_picture(site.store, scan).gray.mean(axis=0, dtype=np.float32)
                profile[:] = cv2.resize(means[None], (len(profile), 1), None, 0, 0, cv2.INTER_AREA)
                profile /= max(float(np.median(profile)), 1)  # slices differ in exposure
    view = layout.spread(profiles) if (layout := layout_of(scans)) else profiles
    known = np.append(view[~np.isnan(view)], 1)
    gray = np.interp(view, np.quantile(known, [0.03, 0.995]) + np.array([-1e-3, 1e-3]), (20, 235))
    return _png(np.nan_to_num(gray).astype(np.uint8))


def _picture(site: Site, scan: int) -> tuple[int, Picture]:
    with site.database.read() as connection:
        volume, stored = viewing.find_scan(connection, scan)
    try:
        return volume, load_picture(site.store, stored)
    except Damaged:
        raise NotFound(f"the store has lost the picture of S{scan}: submit it again") from None


def _unmasked_voting(site: Site, person: Person, volume: int, run: int | None) -> Voting:
    with site.database.read() as connection:
        content = viewing.find_volume(connection, volume).content or ""
        if is_hidden(person, verdicts.latest(connection, [content]).get(content, [])):
            raise Forbidden("you are reading masked: give your verdict first")
        return viewing.voting(connection, volume, run)


def _model(site: Site, voting: Voting) -> Model:
    if voting.model is None:
        raise NotFound(f"the model of run {voting.run} has been deleted")
    return _loaded(site, voting.model)


@lru_cache(6)
def _loaded(site: Site, key: str) -> Model:
    return site.store.load_model(key)


def _png(pixels: np.ndarray) -> bytes:
    """From gray, RGB or RGBA."""
    ordered = pixels if pixels.ndim == 2 else pixels[..., [2, 1, 0, 3][: pixels.shape[2]]]
    return cv2.imencode(".png", ordered)[1].tobytes()
