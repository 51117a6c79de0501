"""A study as one HTML file that needs nothing else."""

import base64
import hashlib
from importlib.resources import files

import jinja2
from markupsafe import Markup

from foveal.evaluation.protocols import protocol_in_words
from foveal.report import curves, eyes, tables, wording
from foveal.report.methods import FOR_THE_AUTHORS, methods_section
from foveal.report.study import Study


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
    environment.globals |= {"colour": lambda number: wording.COLOURS[number % len(wording.COLOURS)]}
    return environment.get_template("report.html").render(
        study=study,
        run=study.run,
        levels=[level for level in study.run.levels if level in study.outcomes],
        metric=study.run.metric_in_words,
        wording=wording,
        curves=curves,
        eyes=eyes,
        tables=tables,
        protocol=study.run.protocol and protocol_in_words(study.run.protocol),
        methods=methods_section(study),
        for_the_authors=FOR_THE_AUTHORS,
        style=Markup(style),
        script=Markup(script),
        script_hash=_base64(hashlib.sha256(script.encode()).digest()),
    )


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
