"""A run's figures for a manuscript, as SVG and PDF."""

import io
import warnings
from collections.abc import Iterator, Mapping
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from foveal.evaluation.metrics import Outcomes
from foveal.report.curves import Points, calibration_points, roc_curve
from foveal.report.wording import COLOURS

_INCHES = 3.5  # a journal's column
# Names stay plain text, and can be edited; the same run gives the same bytes.
_STYLE: Any = {"text.parse_math": False, "svg.fonttype": "none", "pdf.fonttype": 42, "font.size": 8}
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}


def figure_files(
    outcomes: Mapping[str, Outcomes], compared: Mapping[str, Outcomes], positive: str | None
) -> dict[str, bytes]:
    """Return each file's content by its name."""
    files = {}
    with mpl.rc_context(_STYLE | {"svg.hashsalt": "foveal"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        for name, axes in _figures(outcomes, compared, positive):
            for form, metadata in _UNDATED.items():
                assert isinstance(axes.figure, Figure)
                axes.figure.savefig(file := io.BytesIO(), format=form, metadata=metadata)
                files[f"{name}.{form}"] = file.getvalue()
    return files


def _figures(
    outcomes: Mapping[str, Outcomes], compared: Mapping[str, Outcomes], positive: str | None
) -> Iterator[tuple[str, Axes]]:
    for level, each in outcomes.items():
        if each.present[1:]:
            curves = {each.classes[k]: roc_curve(each, k) for k in each.present}
            yield f"roc-by-{level}", _roc(curves, "Each class against the rest")
        if each.calibrated:
            yield f"calibration-by-{level}", _calibration(each)
        yield f"confusion-by-{level}", _confusion(each)
    if compared and positive:
        curves = {title: roc_curve(o, o.position(positive)) for title, o in compared.items()}
        yield "roc-of-the-comparison", _roc(curves, f"{positive} against the rest, by scan")


def _axes(across: str, up: str) -> Axes:
    figure = Figure((_INCHES, _INCHES), layout="constrained")
    return figure.add_subplot(xlabel=across, ylabel=up, aspect="equal")


def _square(across: str, up: str) -> Axes:
    axes = _axes(across, up)
    axes.plot([0, 1], [0, 1], color="0.7", linestyle="--", linewidth=0.7)
    return axes


def _roc(curves: Mapping[str, Points], title: str) -> Axes:
    axes = _square("1 - specificity", "sensitivity")
    axes.set_prop_cycle(color=COLOURS)
    drawn = {
        name: axes.plot(*zip(*points, strict=True))[0] for name, points in curves.items() if points
    }
    axes.legend(drawn.values(), map(_plain, drawn), title=_plain(title), loc="lower right")
    return axes


def _calibration(outcomes: Outcomes) -> Axes:
    axes = _square("confidence", "share that is right")
    counts, claimed, met = zip(*calibration_points(outcomes), strict=True)
    axes.scatter(claimed, met, [6 + 200 * count / sum(counts) for count in counts], COLOURS[0])
    return axes


def _confusion(outcomes: Outcomes) -> Axes:
    axes, counts = _axes("predicted", "label"), outcomes.confusion()[outcomes.present]
    shares, names = counts / counts.sum(axis=1, keepdims=True), [*map(_plain, outcomes.classes)]
    edges = [np.arange(count + 1) - 0.5 for count in shares.shape[::-1]]
    axes.pcolormesh(*edges, shares, cmap="Blues", vmin=0, vmax=1)
    axes.invert_yaxis()
    axes.set_xticks(range(len(names)), names, rotation=45, ha="right")
    axes.set_yticks(range(len(counts)), [names[k] for k in outcomes.present])
    for y, row in enumerate(counts):
        for x, count in enumerate(row):
            ink = "white" if shares[y, x] > 0.5 else "black"
            axes.text(x, y, f"{count:,}", ha="center", va="center", color=ink)
    return axes


def _plain(name: str) -> str:
    return "".join(c if c.isprintable() else " " for c in name)[:40]
