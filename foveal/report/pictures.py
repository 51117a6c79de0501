"""Pictures for reports and explanations: evidence on its image, thumbnails and sheets."""

import io
from collections.abc import Mapping

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from foveal.io.picture import Picture
from foveal.models.model import Model
from foveal.models.results import Evidence

_FOR, _AGAINST = np.array([255, 90, 0], np.float32), np.array([0, 150, 255], np.float32)
_OPACITY = 0.6
_GRID = 4  # cells to the side of the smallest patch
_SPREAD = 0.45  # of a patch's side
_THUMBNAIL_SIZE = 360, 210
_PANEL_WIDTH, _CAPTION_HEIGHT, _GAP = 520, 26, 8


def evidence_map(evidence: Evidence, target: int, shape: tuple[int, ...]) -> np.ndarray:
    """Spread each patch's part in one class's score over an image of this shape."""
    grid = np.ceil(np.array(shape[:2]) / evidence.sizes.min(axis=0) * _GRID).astype(int)
    places = evidence.centres / shape[:2] * grid - 0.5
    spreads = _SPREAD * evidence.sizes / shape[:2] * grid
    down, across = (
        np.exp(-0.5 * ((np.arange(count)[:, None] - place) / spread) ** 2) / spread
        for count, place, spread in zip(grid, places.T, spreads.T, strict=True)
    )
    coarse = ((down * evidence.values[:, target]) @ across.T).astype(np.float32)
    return cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC)


def with_evidence(picture: Picture, heat: np.ndarray) -> np.ndarray:
    overlay = Image.fromarray(tint(heat))
    return np.asarray(
        Image.composite(overlay.convert("RGB"), Image.fromarray(picture.rgb), overlay)
    )


def disease_map(
    evidence: Evidence, healthy: int | None, shape: tuple[int, ...], disease: int | None = None
) -> np.ndarray:
    """Return where a disease, by default the likeliest, leads health; if none is healthy, all."""
    scores = evidence.base + evidence.values.sum(axis=0)
    looks_healthy = disease in (None, healthy) and scores.argmax() == healthy
    if disease in (None, healthy):
        disease = int(np.where(np.arange(len(scores)) == healthy, -np.inf, scores).argmax())
    lead = evidence.values[:, [disease]] - (0 if healthy is None else evidence.values[:, [healthy]])
    heat = evidence_map(evidence._replace(values=lead), 0, shape)
    # Otherwise the faintest trace of disease would glow on a healthy scan.
    return np.minimum(heat, 0) if looks_healthy else heat


def tint(heat: np.ndarray) -> np.ndarray:
    """Return an RGBA image: orange where `heat` is positive, and blue where it is negative."""
    strength = 255 * _OPACITY * np.abs(heat) / (np.abs(heat).max() or 1)
    return np.dstack([np.where(heat[..., None] > 0, _FOR, _AGAINST), strength]).astype(np.uint8)


def _described_part(image: np.ndarray, evidence: Evidence) -> np.ndarray:
    """Crop to the patches. That also drops most text at the margins, and a face around an eye."""
    reach = evidence.sizes.min(axis=0) / 2
    top, left = (evidence.centres.min(axis=0) - reach).clip(0).astype(int)
    bottom, right = (evidence.centres.max(axis=0) + reach).clip(0).astype(int) + 1
    return image[top:bottom, left:right]


def thumbnails(model: Model, picture: Picture, name: str) -> tuple[bytes, bytes | None]:
    """Return a small JPEG of the evidence and one without it; else the described part."""
    if not (evidence := model.evidence(picture)):
        *_, image = picture.pixels, *model.alignment_steps(picture).values()
        return _small_jpeg(image), None
    heat = disease_map(evidence, model.healthy, picture.pixels.shape, model.classes.index(name))
    drawn, plain = (
        _described_part(i, evidence) for i in (with_evidence(picture, heat), picture.pixels)
    )
    return _small_jpeg(drawn), _small_jpeg(plain)


def _small_jpeg(image: np.ndarray) -> bytes:
    small, buffer = Image.fromarray(image), io.BytesIO()
    small.thumbnail(_THUMBNAIL_SIZE)
    small.save(buffer, "JPEG", quality=70)
    return buffer.getvalue()


def captioned_sheet(panels: Mapping[str, np.ndarray]) -> bytes:
    """Return a PNG of gray or RGB uint8 images, two abreast, each under its title."""
    images = [Image.fromarray(panel).convert("RGB") for panel in panels.values()]
    scales = [_PANEL_WIDTH / max(image.size) for image in images]
    images = [
        image.resize((max(round(image.width * s), 1), max(round(image.height * s), 1)))
        for image, s in zip(images, scales, strict=True)
    ]
    heights = [max(i.height for i in images[at : at + 2]) for at in range(0, len(images), 2)]
    tops = np.cumsum([0, *(height + _CAPTION_HEIGHT + _GAP for height in heights)]).tolist()
    sheet = Image.new("RGB", (2 * _PANEL_WIDTH + 3 * _GAP, tops[-1]), "white")
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(15)
    for number, (title, image) in enumerate(zip(panels, images, strict=True)):
        left, top = _GAP + number % 2 * (_PANEL_WIDTH + _GAP), tops[number // 2]
        pen.text((left, top + 5), " ".join(title.split()), "black", font)
        sheet.paste(image, (left, top + _CAPTION_HEIGHT))
    buffer = io.BytesIO()
    sheet.save(buffer, "PNG")
    return buffer.getvalue()
