"""A run's results as tables of text, alike in the terminal, in the report and in a manuscript."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from foveal.evaluation.by_fold import COLUMNS
from foveal.evaluation.intervals import COMPARED, Estimate
from foveal.evaluation.metrics import Outcomes
from foveal.report.summary import Comparison, RunSummary
from foveal.report.wording import (
    BY_CLASS,
    OVERALL,
    SCREENING,
    TITLES,
    with_deviation,
    with_interval,
)

_POOLED = TITLES | {"auc": "AUC, pooled"}
_BY_GROUP = (*COMPARED, "screening_sensitivity", "screening_specificity")
_LATEX = {character: f"\\{character}" for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "±": r"$\pm$",
    "[": "{[}",  # after a line's end it would be read as a length
    "*": "{*}",
}


class Table(NamedTuple):
    name: str
    """For its file."""
    title: str
    headings: list[str]
    rows: list[list[str]]


class Group(NamedTuple):
    patients: int
    scored: int
    estimates: dict[str, Estimate]


def result_tables(run: RunSummary, outcomes: Mapping[str, Outcomes]) -> list[Table]:
    def by_level(name: str, title: str, metrics: tuple[str, ...], levels: list[str]) -> Table:
        rows = ([TITLES[m], *(run.metric_in_words(at, m) for at in levels)] for m in metrics)
        headings = ["metric", *(f"by {level}" for level in levels)]
        return Table(
            name, f"{title}, with 95% intervals", headings, [r for r in rows if any(r[1:])]
        )

    tables = [by_level("metrics", "Metrics", OVERALL, run.scored_levels)]
    if levels := run.screened_levels:
        tables.append(
            by_level("screening", f"Any disease against '{run.healthy}'", SCREENING, levels)
        )
    for level in (level for level in run.levels if level in outcomes):
        present, counts = outcomes[level].present, outcomes[level].confusion()
        rows = [
            [name, *(run.metric_in_words(level, f"{metric}_{name}") for metric in BY_CLASS)]
            for name in (run.classes[k] for k in present)
        ]
        title = f"Each class against the rest, by {level}, with 95% intervals"
        tables.append(
            Table(f"classes-by-{level}", title, ["class", *map(TITLES.__getitem__, BY_CLASS)], rows)
        )
        rows = [[run.classes[k], *map(str, counts[k])] for k in present]
        title = f"The {level}s by their label (rows) and their prediction (columns)"
        tables.append(Table(f"confusion-by-{level}", title, ["label", *run.classes], rows))
    return tables


def comparison_tables(comparison: Comparison, level: str) -> list[Table]:
    """Return the runs by fold, and then their differences from the first, if there are any."""
    titles = {run.run: run.model or run.variant for run in comparison.runs}
    before, after = ("mean ", "") if comparison.by_means else ("", f" of {comparison.positive}")
    headings = [TITLES[n] if n == "accuracy" else before + TITLES[n] + after for n in COLUMNS]
    rows = [
        [
            *(str(run.run), titles[run.run]),
            *(with_deviation(run.by_fold.get(level, {}).get(name)) for name in COLUMNS),
            *(f"{n:,.0f}" for n in (run.scans.failed, run.cpu_seconds, run.peak_bytes / 1e6)),
        ]
        for run in comparison.runs
    ]
    title = f"By {level}, mean ± deviation over folds"
    title += "; a mean measure is over the classes, each against the rest" * comparison.by_means
    columns = ["run", "recipe", *headings, "failed", "CPU s", "peak MB"]
    tables = [Table(f"comparison-by-{level}", title, columns, rows)]
    differences = [
        [
            str(run.run),
            titles[run.run],
            *(with_interval(**found[n], signed=True) if n in found else "" for n in COMPARED),
        ]
        for run in comparison.runs
        if (found := run.differences.get(level))
    ]
    if differences and comparison.reference:
        title = (
            f"Each minus {titles[comparison.reference]}, on the same {level}s, with 95% intervals"
        )
        columns = ["run", "recipe", *map(_POOLED.__getitem__, COMPARED)]
        tables.append(Table(f"differences-by-{level}", title, columns, differences))
    return tables


def group_table(by: str, level: str, groups: Mapping[str, Group]) -> Table:
    shown = [name for name in _BY_GROUP if any(name in each.estimates for each in groups.values())]
    titles = [f"{TITLES[n]}{' for any disease' * n.startswith('screening')}" for n in shown]
    rows = [
        [
            name,
            f"{patients:,}",
            f"{count:,}",
            *(with_interval(*found[n]) if n in found else "" for n in shown),
        ]
        for name, (patients, count, found) in groups.items()
    ]
    file = "-".join(["by", *re.findall(r"\w+", by.lower()), level])[:80]
    title = f"Each {by}, by {level}, with 95% intervals; means are over the classes that it has"
    return Table(file, title, [by, "patients", f"scored {level}s", *titles], rows)


def as_markdown(table: Table) -> str:
    def text(cell: str) -> str:
        return re.sub(r"([\\`*_\[\]<>|&!#~$])", r"\\\1", " ".join(cell.split()))

    lines = [[*map(text, row)] for row in (table.headings, *table.rows)]
    lines.insert(1, ["---"] * len(table.headings))
    return f"{text(table.title)}.\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)


def as_latex(table: Table) -> str:
    """Return a `table` that needs no package."""

    def text(cell: str) -> str:
        return "".join(_LATEX.get(c, c) if c.isprintable() else " " for c in cell)

    heading, *rows = (" & ".join(map(text, row)) + r" \\" for row in (table.headings, *table.rows))
    lines = (
        *(r"\begin{table}", r"\centering", rf"\caption{{{text(table.title)}.}}"),
        rf"\begin{{tabular}}{{l{'r' * (len(table.headings) - 1)}}}",
        *(r"\hline", heading, r"\hline", *rows, r"\hline", r"\end{tabular}", r"\end{table}"),
    )
    return "\n".join(lines) + "\n"
