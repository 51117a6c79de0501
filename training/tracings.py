"""What is known of the lines and lesions of each B-scan that the segmenter learns from.

Graders drew lines only on healthy scans. On the rest they come from Foveal's own tracer, in those
columns where two runs of it agree, and with a tolerance that says how rough they are.
"""

import csv
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from foveal.errors import ScanError
from foveal.oct.layers import STRIPS, fit_bruchs_membrane, slung_under, trace_layers
from foveal.oct.measuring.band import size_of
from foveal.oct.window import resized
from training import scanners
from training.sources import LESIONS, Example, read_examples, read_gray

ILM, RPE, BM = range(3)
CYST, FLUID, DRUSEN = range(3)
EXACT = 0.0
RPE_HEIGHT = 4.0
"""Rows of about 4 µm from the middle of a healthy RPE down to Bruch's membrane."""
_SHIFTS = 1.4, 0.4, 0.4  # from the tracer to the graders, on the subjects that are learnt from
_ROUGH, _VERY_ROUGH = 2.0, 4.5
_CLIMBED, _MARGIN = 7, 110
_ABSENT = {
    "NORMAL": [CYST, FLUID, DRUSEN],
    "DRUSEN": [CYST, FLUID],
    **{label: [DRUSEN] for label in ("DME", "RVO", "ERM", "VID", "RAO")},
}


class Tracing(NamedTuple):
    scan: np.ndarray
    """(rows, columns) uint8, in rows of about 4 µm."""
    lines: np.ndarray
    """(3, columns): the rows of the ILM, the RPE and Bruch's membrane."""
    tolerances: np.ndarray
    """(3, columns): `EXACT`, how far off a line may be, or NaN where it is unknown."""
    lesions: np.ndarray | None
    """(rows, columns, 3) uint8 masks; None stands for empty ones."""
    known: np.ndarray
    """Whether each of the three masks is known."""
    wet: bool = False
    """Whether it has fluid somewhere, by its class."""


def segmenter_examples(data: Path) -> list[Example]:
    examples = read_examples(data)
    return [*examples, *graded_examples(data), *masked_without_class(data, examples)]


def graded_examples(data: Path) -> list[Example]:
    """Return the healthy scans with a grader's lines. Every other subject is held out."""
    files = sorted((data / "miami/scans").glob("*.jpg"))
    subjects = sorted({file.stem.split("-")[0] for file in files})
    return [
        Example(file, "NORMAL", "miami", "miami", subject, subjects.index(subject) % 2 == 1, {})
        for file in files
        for subject in file.stem.split("-")[:1]
    ]


def graded_lines(example: Example) -> np.ndarray:
    """Return the (2, columns) rows of the ILM and of Bruch's membrane."""
    return np.load(example.path.parents[1] / "lines" / f"{example.path.stem}.npy")[[0, -1]]


def masked_without_class(data: Path, examples: Sequence[Example]) -> list[Example]:
    """Return the scans that have masks and no class. A patient's scans stay on one side."""
    held_out = {e.path: e.held_out for e in examples}
    with (data / "bogota-masks.csv").open(newline="") as file:
        rows = [row | {"path": (data / row["path"]).resolve()} for row in csv.DictReader(file)]
    with (data / "bogota.csv").open(newline="") as file:
        sides = {r["patient"]: held_out[(data / r["path"]).resolve()] for r in csv.DictReader(file)}
    others = sorted({row["patient"] for row in rows} - set(sides))
    sides |= {patient: number % 5 == 0 for number, patient in enumerate(others)}
    return [
        Example(row["path"], "", "bogota", "bogota", row["patient"], sides[row["patient"]], masks)
        for row in rows
        if row["path"] not in held_out
        for masks in [{lesion: data / row[lesion] for lesion in LESIONS if row[lesion]}]
    ]


def traced(examples: Sequence[Example]) -> Iterator[tuple[Example, Tracing]]:
    for example in examples:
        with suppress(ScanError):
            yield example, _tracing(example)


def _tracing(example: Example) -> Tracing:
    whole = read_gray(example.path)
    scan = scanners.prepared(whole)
    scan = resized(scan, round(len(scan) / size_of(trace_layers(scan))), scan.shape[1])
    rows, columns = scan.shape
    kind = "DRUSEN" if example.path.name.startswith("DRUSEN") else example.label
    lines, tolerances = _rough_lines(scan, healthy=kind == "NORMAL", lifted=example.label == "AMD")
    if example.label == "VID":  # the tracer bridges a hole
        tolerances[ILM, _is_hollow(scan, lines)] = np.nan
    if example.source == "miami":
        drawn = cv2.resize(graded_lines(example), (columns, 2), interpolation=cv2.INTER_AREA)
        lines[[ILM, BM]] = (drawn + 0.5) * rows / len(whole) - 0.5
        lines[RPE] = lines[BM] - RPE_HEIGHT
        tolerances[:] = np.where(np.isnan(lines), np.nan, EXACT)

    known, lesions = np.isin(range(3), _ABSENT.get(kind, [])), None
    if example.masks:
        lesions = np.zeros((rows, columns, 3), np.uint8)
        drawn = [LESIONS.index(lesion) for lesion in example.masks]
        for channel, file in zip(drawn, example.masks.values(), strict=True):
            lesions[..., channel] = resized((read_gray(file) > 0) * np.uint8(255), rows, columns)
        # Many scans without a class have plain oedema and yet only empty masks.
        known[drawn] = bool(example.label) or lesions.any()
        _follow_drusen(lesions[..., DRUSEN] > 127, lines, tolerances)
    first = max(int(np.nanmin(lines)) - _MARGIN, 0)
    kept = slice(first, int(np.nanmax(lines)) + _MARGIN)
    lesions = None if lesions is None else lesions[kept]
    wet = kind == "DME" and not known[CYST]
    return Tracing(scan[kept], lines - first, tolerances, lesions, known, wet)


def _rough_lines(scan: np.ndarray, healthy: bool, lifted: bool) -> tuple[np.ndarray, np.ndarray]:
    layers, shrunk = trace_layers(scan), 0.72
    darker = cv2.convertScaleAbs((scan / np.float32(255)) ** 1.3, alpha=255)
    again = trace_layers(resized(darker, round(len(scan) * shrunk), scan.shape[1]))
    membrane, parabola = (fit_bruchs_membrane(layers, degree) for degree in (4, 2))

    same_ilm = np.abs((again.ilm + 0.5) / shrunk - 0.5 - layers.ilm) < 3
    same_rpe = np.abs((again.rpe + 0.5) / shrunk - 0.5 - layers.rpe) < 3.5
    seen = same_rpe & (layers.signal > 0.35) & (layers.rpe - layers.ilm > 25)
    # The fit climbs into a wide detachment, which the hull does not.
    anchors = seen & (layers.rpe < membrane + (25 if lifted else 8))
    for side in (slice(None, STRIPS // 5), slice(-STRIPS // 5, None)):
        near_disc = seen[side].mean() < 0.85 or np.abs(np.diff(layers.ilm[side], 2)).max() > 4
        anchors[side] &= not near_disc
    hull = slung_under(layers.rpe, anchors)
    climbed = cv2.dilate((hull - membrane)[None], np.ones((1, 15), np.uint8))[0] > _CLIMBED
    climbed &= not healthy
    resting = seen & (np.abs(layers.rpe - membrane) < 2.5) & ~climbed
    plain_fit = resting.mean() > 0.45 and (membrane - layers.rpe).min() > -8
    bridged = plain_fit & (np.abs(membrane - parabola) < 6) & ~climbed
    # The tracer cuts through small drusen, where it finds less light than on the RPE.
    clear = layers.signal > (0.9 * np.median(layers.signal) if lifted else 0.35)
    floor = np.where(resting & healthy, (layers.rpe + membrane) / 2, membrane)
    of_floor = np.select([resting & (plain_fit or healthy), bridged], [_ROUGH, _VERY_ROUGH], np.nan)
    if lifted:
        spanned = np.isnan(of_floor) & np.maximum.accumulate(anchors)
        spanned &= np.maximum.accumulate(anchors[::-1])[::-1] & (anchors.mean() > 0.5)
        floor = np.where(spanned, hull, floor)
        of_floor = np.where(spanned, _VERY_ROUGH + (hull - layers.rpe).clip(0, 60) / 12, of_floor)
    floor = floor + RPE_HEIGHT
    tolerances = [
        np.where(same_ilm & (layers.rpe - layers.ilm > 25), _ROUGH, np.nan),
        np.where(seen & clear & (layers.rpe < hull + 4), _ROUGH, np.nan),
        of_floor,
    ]
    at = (np.arange(scan.shape[1]) + 0.5) * STRIPS / scan.shape[1] - 0.5
    lines = np.array([layers.ilm, layers.rpe, floor]) + np.array(_SHIFTS)[:, None]
    return tuple(
        np.array([np.interp(at, np.arange(STRIPS), row) for row in rows], np.float32)
        for rows in (lines, tolerances)
    )


def _is_hollow(scan: np.ndarray, lines: np.ndarray) -> np.ndarray:
    """Return the columns that are as dark just under the ILM as above it."""
    rows = np.rint(lines[ILM]).astype(int) + np.arange(-14, 8)[:, None]
    gray = np.take_along_axis(cv2.blur(scan, (5, 1)), rows.clip(0, len(scan) - 1), axis=0)
    step = gray[-6:].mean(axis=0) - np.median(gray[:8])
    return np.asarray(step < 0.35 * np.median(step))


def _follow_drusen(drusen: np.ndarray, lines: np.ndarray, tolerances: np.ndarray) -> None:
    """A druse is drawn from the top of its RPE down to Bruch's membrane."""
    there = drusen.sum(axis=0) > 2 * RPE_HEIGHT
    lines[RPE, there] = drusen.argmax(axis=0)[there] + RPE_HEIGHT / 2
    tolerances[RPE, there] = 1.5 * _ROUGH
    unsure = there & ~(tolerances[BM] <= _ROUGH)
    lines[BM, unsure] = len(drusen) - 1 - drusen[::-1].argmax(axis=0)[unsure]
    tolerances[BM, unsure] = _VERY_ROUGH
