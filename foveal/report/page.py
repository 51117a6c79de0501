"""A study as one HTML file that needs nothing else."""

import base64
import hashlib
from importlib.resources import files

import jinja2
from markupsafe import Markup

from foveal.evaluation import by_fold, intervals
from foveal.evaluation.protocols import protocol_in_words
from foveal.report import curves, eyes, wording
from foveal.report.methods import FOR_THE_AUTHORS, methods_section
from foveal.report.study import Study

# Okabe and Ito's, which colour-blind readers can tell apart, and two more.
_COLOURS = (
    *("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00"),
    *("#56b4e9", "#5d3a9b", "#8c6d31", "#222222", "#999900"),
)


def report_page(study: Study) -> str:
    script, style = (
        (files(__package__) / "templates" / n).read_text() for n in ("sort.js", "report.css")
    )
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"base64": _base64, "thousands": "{:,.0f}".format}
    environment.globals |= {"colour": lambda number: _COLOURS[number % len(_COLOURS)]}
    return environment.get_template("report.html").render(
        study=study,
        run=study.run,
        levels=[level for level in study.run.levels if level in study.outcomes],
        metric=study.run.metric_in_words,
        wording=wording,
        curves=curves,
        eyes=eyes,
        fold_columns=by_fold.COLUMNS,
        compared=intervals.COMPARED,
        protocol=study.run.protocol and protocol_in_words(study.run.protocol),
        methods=methods_section(study),
        for_the_authors=FOR_THE_AUTHORS,
        style=Markup(style),
        script=Markup(script),
        script_hash=_base64(hashlib.sha256(script.encode()).digest()),
    )


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
