"""Keeping paths and ids out of what is shown, unless they are asked for."""

from dataclasses import replace

from foveal.datasets.findings import finding
from foveal.report.summary import FailedScan, RunSummary


def called(pseudonym: str, name: str, identified: bool) -> str:
    return f"{pseudonym} {name}" if identified else pseudonym


def plain_cause(cause: str, identified: bool) -> str:
    """What follows a colon may be a library's words, and those may quote a file's name."""
    return cause if identified else cause.partition(":")[0]


def without_names(run: RunSummary) -> RunSummary:
    def pathless(text: str | None) -> str | None:
        before, slash, _ = (text or "").partition("/")
        return text and before + "(a file: show names to see the rest)" * bool(slash)

    return replace(
        run,
        dataset=f"dataset {run.dataset_id}",
        command=None,
        error=pathless(run.error),
        waiting=pathless(run.waiting),
        findings=[finding(each["kind"], each["message"]) for each in run.findings],
        failures=[
            FailedScan(each.pseudonym, plain_cause(each.cause, False), each.pseudonym)
            for each in run.failures
        ],
    )
