"""Drawing disease into healthy B-scans, whose lines then stay known.

No grader's lines are at hand for diseased eyes, and the tracer fails just where they matter.
"""

import cv2
import numpy as np
from numpy.random import Generator

from training.faults import uneven
from training.tracings import BM, CYST, DRUSEN, EXACT, FLUID, ILM, RPE, RPE_HEIGHT, Tracing

_ROOM = 150  # rows added above the retina


def diseased(healthy: Tracing, rng: Generator) -> Tracing:
    """Add some of: drusen, a detached RPE, subretinal fluid, oedema, a hole, atrophy, shadows."""
    eye = _Eye(healthy, rng)
    kind = rng.choice(["dry", "wet", "oedema", "hole"], p=[0.2, 0.33, 0.27, 0.2])
    if kind == "hole":
        eye.hole()
    if kind == "oedema" or (kind == "wet" and rng.random() < 0.35):
        eye.oedema(eye.dome(eye.place(), rng.uniform(0.08, 0.6), rng.uniform(5, 150), 2))
    if kind in ("wet", "oedema") and rng.random() < 0.55:
        eye.subretinal(solid=kind == "wet" and rng.random() < 0.3)
    if kind == "dry" or (kind == "wet" and rng.random() < 0.85):
        eye.lift_rpe(detached=kind == "wet" or rng.random() < 0.2)
    if kind == "dry" and rng.random() < 0.35:
        eye.atrophy()
    for _ in range(rng.integers(0, 3)):
        eye.shadow()
    if rng.random() < 0.3:
        eye.hyaloid()
    return eye.tracing()


def layered(rng: Generator, columns: int) -> Tracing:
    """Draw a healthy retina as plain bands, for scanners whose texture is like no other's."""
    across, rows = np.linspace(-1, 1, columns), np.arange(260)[:, None]
    floor = 165 + rng.normal(0, 8) * across - rng.uniform(0, 20) * across**2
    pit = rng.uniform(0, 0.35) * np.exp(-(((across - rng.normal(0, 0.1)) / 0.18) ** 2))
    ilm = floor - rng.uniform(62, 85) * (1 - pit)
    rpe = floor - rng.uniform(2.5, 5)
    starts = np.sort([0, *rng.uniform(0.05, 0.85, rng.integers(0, 6))])
    grays = np.append(rng.uniform(110, 200), rng.uniform(70, 160, len(starts) - 1))
    vitreous = rng.uniform(0, 30)
    image = grays[np.maximum(np.searchsorted(starts, (rows - ilm) / (floor - ilm)) - 1, 0)]
    choroid = vitreous + rng.uniform(0, 90) * np.exp(-np.abs(rows - floor) / rng.uniform(10, 60))
    for line, gray in ((2 * rpe - floor, rng.uniform(190, 240)), (floor, choroid)):
        image = image + (gray - image) * np.clip(rows - line + 0.5, 0, 1)
    image = vitreous + (image - vitreous) * np.clip(rows - ilm + 0.5, 0, 1)
    lines = np.array([ilm, rpe, floor], np.float32)
    return Tracing(
        image.astype(np.uint8), lines, np.full_like(lines, EXACT), None, np.ones(3, bool)
    )


class _Eye:
    def __init__(self, healthy: Tracing, rng: Generator) -> None:
        self.rng, self.tolerances = rng, healthy.tolerances.copy()
        first = max(int(healthy.lines[ILM].min()) - 30, 0)
        scan = healthy.scan[first : int(healthy.lines[BM].max()) + 70]
        self.black = float(np.median(scan[:8]))
        scan = cv2.copyMakeBorder(scan[:8], _ROOM, 0, 0, 0, cv2.BORDER_WRAP), scan[8:]
        self.image = np.vstack(scan).astype(np.float32)
        self.lines = cv2.GaussianBlur(healthy.lines, (0, 1), 1.5) + np.float32(_ROOM - first)
        self.masks = np.zeros((*self.image.shape, 3), np.uint8)
        self.known = np.ones(3, bool)
        self.rows, self.columns = np.indices(self.image.shape, np.float32)
        self.across = np.linspace(0, 1, self.image.shape[1], dtype=np.float32)
        middle = ((self.lines[ILM] + self.lines[BM]) / 2).astype(int)
        self.tissue = float(self.image[middle - 8, np.arange(len(middle))].mean()) - self.black
        # Hollow spaces have the grain of the vitreous.
        grain = np.tile(self.image[_ROOM : _ROOM + 8], (len(self.image) // 8 + 1, 1))
        self.grain = rng.permuted(grain[: len(self.image)], axis=1).clip(0, self.black + 30)

    def tracing(self) -> Tracing:
        scan = cv2.convertScaleAbs(np.maximum(self.image, 0))
        return Tracing(scan, self.lines, self.tolerances, self.masks, self.known)

    def place(self) -> float:
        return float(np.clip(self.rng.normal(0.5, 0.17), 0, 1))

    def dome(self, centre: float, radius: float, height: float, power: float) -> np.ndarray:
        shape = np.maximum(1 - ((self.across - centre) / radius) ** 2, 0) ** power
        ripple = uneven(
            (1, len(shape)), self.rng.integers(15, 60), self.rng.uniform(0, 0.15), self.rng
        )
        return (height * shape * ripple[0]).clip(0).astype(np.float32)

    def lift_rpe(self, detached: bool) -> None:
        rng = self.rng
        domes = [
            self.dome(rng.uniform(0.1, 0.9), radius, radius * rng.uniform(200, 480), 1.2)
            for radius in rng.uniform(0.015, 0.05, rng.integers(0 if detached else 1, 9))
        ]
        for radius in rng.uniform(0.05, 0.36, rng.integers(1, 3) * detached):
            height = min(radius * rng.uniform(40, 600), 125)
            domes.append(self.dome(self.place(), radius, height, rng.uniform(0.6, 1.8)))
        lift, floor = np.max(domes, axis=0), self.lines[BM].copy()
        lift = cv2.GaussianBlur(lift[None], (0, 1), 1.2)[0]
        inner = cv2.GaussianBlur(lift[None], (0, 1), rng.uniform(8, 30))[0] * rng.uniform(0.3, 1)
        inner = np.maximum(inner, lift - rng.uniform(8, 25))
        self._move(floor - 1, lift, inner)
        hollow = detached and rng.random() < 0.45
        fading = np.exp(-(self.rows - floor + lift).clip(0) / rng.uniform(25, 150))
        level = rng.uniform(0, 0.25) if hollow else rng.uniform(0.4, 1.4)
        self._fill(floor - 1 - lift, floor - 1, level * fading)
        self._scale(floor, 1 - rng.uniform(0.2, 0.9) * (lift / rng.uniform(25, 70)).clip(0, 1))
        shown = rng.uniform(0, 0.6) * self.tissue * (lift > 3) * (lift < rng.uniform(20, 130))
        self.image += shown * np.exp(-(((self.rows - floor + 1) / 1.3) ** 2))
        self.lines[ILM] -= inner
        self.lines[RPE] -= lift
        # Graders draw drusen with their RPE, and leave out tall detachments.
        self.known[DRUSEN] = lift.max() < 30
        inside = (self.rows > self.lines[RPE] - 2) & (self.rows < floor) & (lift > 2.5)
        self.masks[..., DRUSEN] = inside * np.uint8(255)

    def subretinal(self, solid: bool) -> None:
        rng = self.rng
        radius = rng.uniform(0.04, 0.45)
        lift = self.dome(self.place(), radius, min(radius * rng.uniform(40, 450), 110), 1.3)
        floor = self.lines[RPE] - RPE_HEIGHT - rng.uniform(0, 2)
        self._move(floor, lift, lift)
        gap = self._fill(
            floor - lift, floor, rng.uniform(0.8, 1.6) if solid else rng.uniform(0, 0.2)
        )
        dimming = rng.uniform(0.2, 0.75) if solid else rng.uniform(-0.1, 0.45)
        self._scale(floor, 1 - dimming * (lift / 45).clip(0, 1))
        self.lines[ILM] -= lift
        if not solid:
            self.masks[..., FLUID] = gap * (lift > 2) * np.uint8(255)

    def oedema(self, swelling: np.ndarray) -> None:
        rng, ilm = self.rng, self.lines[ILM]
        outer = self.lines[RPE] - 17
        inner = np.minimum(ilm + (outer - ilm) * rng.uniform(0.25, 0.6), outer - 3)
        self._move(outer, 0 * swelling, swelling, inner)
        self.lines[ILM] -= swelling
        cysts, top = np.zeros(self.image.shape, np.uint8), inner - swelling
        chances = swelling.astype(float) ** 2
        for column in rng.choice(len(ilm), rng.integers(0, 22), p=chances / chances.sum()):
            room = outer[column] - top[column]
            tall = room * (rng.uniform(0.3, 0.5) if rng.random() < 0.3 else rng.uniform(0.08, 0.25))
            centre = int(column), int(top[column] + rng.uniform(tall, room - tall))
            axes = int(2 + tall * np.exp(rng.uniform(-1.4, 0.3))), int(2 + tall)
            cv2.ellipse(cysts, centre, (axes[0] + 2, axes[1] + 2), 0, 0, 360, (0,), -1)
            cv2.ellipse(cysts, centre, axes, rng.normal(0, 8), 0, 360, (255,), -1)
        wobble = 14 * (uneven(cysts.shape, 9, 0.1, rng) - 1).astype(np.float32)
        cysts = cv2.remap(cysts, self.columns + wobble, self.rows, cv2.INTER_LINEAR)
        cysts *= (self.rows > self.lines[ILM] + 5) & (self.rows < outer + 3)
        share = cv2.GaussianBlur(cysts.astype(np.float32) / 255, (0, 0), rng.uniform(0.5, 1.2))
        self.image += share * (self.grain + rng.uniform(0, 0.25) * self.tissue - self.image)
        self.masks[..., CYST] = cysts
        dimming = rng.uniform(0.1, 0.85) * (swelling / 90).clip(0, 1)
        self._scale(outer - swelling / 3, 1 - dimming * uneven((1, len(ilm)), 6, 0.2, rng)[0], 25)

    def hole(self) -> None:
        rng = self.rng
        centre, radius = rng.normal(0.5, 0.05), rng.uniform(0.015, 0.08)
        self.oedema(self.dome(centre, radius + rng.uniform(0.1, 0.25), rng.uniform(20, 70), 2))
        floor, distance = self.lines[RPE] - RPE_HEIGHT, np.abs(self.across - centre)
        depth = (self.rows - self.lines[ILM].min()) / (floor - self.lines[ILM].min())
        waist = radius + rng.uniform(0.05, 0.2) * (depth - rng.uniform(0.4, 0.7)) ** 2
        gone = (distance < waist) & (self.rows < floor) & (depth > -0.1)
        share = cv2.GaussianBlur(gone.astype(np.float32), (0, 0), 0.8)
        self.image += share * (self.grain - self.image)
        self.masks[gone] = 0
        left = (self.rows >= self.lines[ILM]) & ~gone
        near = gone.any(axis=0)
        self.lines[ILM, near] = left.argmax(axis=0)[near]
        self._scale(floor, 1 + rng.uniform(0, 0.5) * (distance < radius))

    def atrophy(self) -> None:
        rng = self.rng
        lost = self.dome(self.place(), rng.uniform(0.05, 0.3), 3, 1).clip(0, 1)
        lost *= self.lines[BM] - self.lines[RPE] < RPE_HEIGHT + 3
        sunk, floor = lost * rng.uniform(10, 28), self.lines[BM] - 2
        self._move(floor, -sunk, -sunk)
        self._scale(floor + 2, 1 + lost * rng.uniform(0.2, 1))
        self.lines[ILM] += sunk
        self.lines[RPE] += lost * 2

    def shadow(self) -> None:
        """As of a vessel, an exudate or blood in the retina, or of a floater above it."""
        rng = self.rng
        shade = self.dome(rng.random(), np.exp(rng.uniform(-4.6, -2.5)), 1.5, 1).clip(0, 1)
        start = self.lines[ILM] + rng.uniform(8, 30)
        if rng.random() < 0.3:
            start = start - 60
        elif rng.random() < 0.5:
            self.image += self.tissue * shade * np.exp(-(((self.rows - start) / 4) ** 2))
        self._scale(start + 4, 1 - shade * rng.uniform(0.4, 0.95))

    def hyaloid(self) -> None:
        rng = self.rng
        gap = (rng.uniform(-0.1, 0.3) + np.abs(self.across - self.place())) * rng.uniform(20, 120)
        rows = cv2.GaussianBlur(self.lines[ILM][None], (0, 1), 25)[0] - gap
        bright = self.tissue * rng.uniform(0.2, 1) * uneven((1, len(gap)), 20, 0.3, rng)[0]
        line = np.exp(-(((self.rows - rows) / rng.uniform(0.8, 2)) ** 2))
        self.image += line * (bright * (rows < self.lines[ILM])).astype(np.float32)

    def _move(
        self, floor: np.ndarray, lift: np.ndarray, inner: np.ndarray, top: np.ndarray | None = None
    ) -> None:
        """Raise what lies on `floor` by `lift`, and what is above `top` by `inner`."""
        if top is None:
            top = self.lines[ILM] + 0.3 * (floor - self.lines[ILM])
        low, high = floor - lift, top - inner
        share = ((low - self.rows) / np.maximum(low - high, 1)).clip(0, 1)
        source = np.where(self.rows < floor, self.rows + lift + share * (inner - lift), self.rows)
        self.image, self.masks = (
            cv2.remap(part, self.columns, source.astype(np.float32), cv2.INTER_LINEAR)
            for part in (self.image, self.masks)
        )

    def _fill(self, top: np.ndarray, bottom: np.ndarray, level: float | np.ndarray) -> np.ndarray:
        share = np.minimum(self.rows - top, bottom - self.rows + 1).clip(0, 1) * (
            bottom - top > 0.5
        )
        texture = uneven(share.shape, 2, 0.13, self.rng) * uneven(share.shape, 14, 0.15, self.rng)
        self.image += share * (self.grain + level * self.tissue * texture - self.image)
        return share > 0.5

    def _scale(self, start: np.ndarray, factors: np.ndarray, depth: float = 4) -> None:
        """Dim or brighten the signal below `start`; the noise stays."""
        change = ((self.rows - start) / depth).clip(0, 1) * (factors - 1).astype(np.float32)
        self.image += change * (self.image - self.grain)
