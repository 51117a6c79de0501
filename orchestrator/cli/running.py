"""Commands that start, resume or stop a run."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from db.states import RunState
from foveal.errors import FovealError
from foveal.evaluation.protocols import ProtocolName
from orchestrator.cli.options import (
    By,
    Columns,
    Json,
    Positive,
    Replace,
    RunId,
    Unlabelled,
    Workers,
)
from orchestrator.cli.output import print_json, print_note
from orchestrator.cli.progress import ProgressDisplay
from orchestrator.cli.serving import login_line
from orchestrator.service.requests import Demo, Evaluate, Predict, Request, Resume, Train
from orchestrator.service.site import Site

if TYPE_CHECKING:
    from orchestrator.service.launch import Launch

app = typer.Typer()

_DATA = "A folder, a zip, one file, or a manifest of path,label,patient[,volume,eye,visit]."
Data = Annotated[Path, typer.Argument(metavar="DATA", help=_DATA)]
LabelledData = Annotated[Path | None, typer.Argument(metavar="DATA", help=_DATA)]
Verdicts = Annotated[
    bool,
    typer.Option(
        "--verdicts", help="Take the graders' verdicts as labels: all, or those in a stored DATA."
    ),
]
RecipeNames = Annotated[
    list[str] | None,
    typer.Option("--recipe", metavar="NAME", help="See `foveal recipes`.  [default: oct or lens]"),
]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a parameter. KEY=1,2 tries both."),
]
Seed = Annotated[int, typer.Option(min=0, max=2**32 - 1, help="Seeds folds and dictionaries.")]
Base = Annotated[
    str | None,
    typer.Option("--from", metavar="MODEL", help="Adapt this model, such as macula, to DATA."),
]
Sensitivity = Annotated[
    float | None,
    typer.Option(metavar="SHARE", help="Fit an operating point for screening, such as 0.95."),
]
Healthy = Annotated[
    str | None, typer.Option(metavar="CLASS", help="Or none.  [default: by its name, or its looks]")
]
Name = Annotated[str | None, typer.Option(metavar="TEXT", help="What to call the run.")]
Detach = Annotated[bool, typer.Option("--detach", help="Leave the run to a lasting cluster.")]
Flower = Annotated[bool, typer.Option("--flower", help="Serve Flower while this command runs.")]


@app.command()
def demo(flower: Flower = False, workers: Workers = None, as_json: Json = False) -> None:
    """Run the whole job on generated phantoms."""
    _carry_out(Demo(), False, flower, workers, as_json)


@app.command()
def evaluate(
    data: LabelledData = None,
    verdicts: Verdicts = False,
    recipe: RecipeNames = None,
    base: Base = None,
    changes: Changes = None,
    sensitivity: Sensitivity = None,
    protocol: Annotated[
        ProtocolName, typer.Option(help="How to divide into training and test.")
    ] = ProtocolName.FOLDS,
    folds: Annotated[
        int | None,
        typer.Option(min=2, max=100, help="Folds by patient.  [default: 5; 4 for wang2017]"),
    ] = None,
    repeats: Annotated[
        int | None, typer.Option(min=1, max=1000, help="Times to divide anew.")
    ] = None,
    by: By = None,
    positive: Positive = None,
    healthy: Healthy = None,
    seed: Seed = 0,
    columns: Columns = None,
    name: Name = None,
    detach: Detach = False,
    flower: Flower = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Cross-validate a recipe by patient, or compare several on the same folds."""
    leaves_sites_out = protocol == ProtocolName.LEAVE_SITE_OUT
    request = Evaluate(
        *(data, recipe or (), changes or (), positive, seed, columns or (), base, sensitivity),
        verdicts=verdicts,
        protocol=protocol,
        folds=folds,
        repeats=repeats,
        sites=by[0] if by and leaves_sites_out else "site",
        healthy=healthy,
        name=name,
    )
    _carry_out(request, detach, flower, workers, as_json, by or ["site"] * leaves_sites_out)


@app.command()
def train(
    model: Annotated[str, typer.Option(metavar="NAME", help="The name to store it under.")],
    data: LabelledData = None,
    verdicts: Verdicts = False,
    recipe: RecipeNames = None,
    base: Base = None,
    changes: Changes = None,
    sensitivity: Sensitivity = None,
    replace: Replace = False,
    positive: Positive = None,
    healthy: Healthy = None,
    seed: Seed = 0,
    columns: Columns = None,
    name: Name = None,
    detach: Detach = False,
    flower: Flower = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Train a model on all of DATA and store it."""
    request = Train(
        data,
        recipe or (),
        changes or (),
        positive,
        seed,
        columns or (),
        base,
        sensitivity,
        verdicts,
        model=model,
        replace=replace,
        healthy=healthy,
        name=name,
    )
    _carry_out(request, detach, flower, workers, as_json)


@app.command()
def predict(
    data: Data,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="See `foveal models`.  [default: macula]")
    ] = None,
    maps: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="LABEL=CLASS", help="Count a label as a model's class."),
    ] = None,
    classes: Annotated[
        str | None, typer.Option(metavar="A,B", help="Answer only with these of its classes.")
    ] = None,
    measure: Annotated[
        bool | None,
        typer.Option(help="Also measure thickness and lesions.  [default: with macula]"),
    ] = None,
    by: By = None,
    unlabelled: Unlabelled = False,
    columns: Columns = None,
    name: Name = None,
    detach: Detach = False,
    flower: Flower = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Store a model's predictions, scored if DATA has labels."""
    chosen = () if classes is None else classes.split(",")
    request = Predict(
        data, model, maps or (), not unlabelled, columns or (), chosen, measure, name=name
    )
    _carry_out(request, detach, flower, workers, as_json, by or ())


@app.command()
def resume(
    run: RunId,
    detach: Detach = False,
    flower: Flower = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Finish an interrupted, cancelled or failed run, and those interrupted with it."""
    _carry_out(Resume(run), detach, flower, workers, as_json)


@app.command()
def rerun(run: RunId, workers: Workers = None, as_json: Json = False) -> None:
    """Repeat a run from its files, with no cache, and say whether the result is the same."""
    from orchestrator.service import repeating, runs

    with Site() as site:
        again = _launch(site, repeating.repeating_request(site, run), False, False, workers)
        for each in (runs.status(site, number).summary for number in again):
            if each.state != RunState.DONE:
                raise FovealError(f"run {each.run} is {each.state}: {each.error}")
        found = repeating.compare_repeats(site, run, again)
    if as_json:
        print_json(found)
    for one in [] if as_json else found:
        differences = " and in ".join(one.differences)
        verdict = "is the same as" if one.same else f"differs in {differences} from"
        print(f"Run {one.again} {verdict} run {one.first}.")
        if one.changes:
            print(f"What has changed since: {', '.join(one.changes)}.")
    if not all(one.same for one in found):
        raise typer.Exit(1)


@app.command()
def cancel(run: RunId, as_json: Json = False) -> None:
    """Stop a run, keeping what it has done."""
    from orchestrator.cli.summary import print_status
    from orchestrator.service import runs

    with Site() as site:
        print_status(runs.cancel(site, run), as_json)


def _carry_out(
    request: Request,
    detach: bool,
    flower: bool,
    workers: int | None,
    as_json: bool,
    by: Sequence[str] = (),
) -> None:
    with Site() as site:
        started = _launch(site, request, detach, flower, workers)
        from orchestrator.cli.results import print_runs  # not before the workers have been started

        state = print_runs(site, started, as_json, by)
    if state not in (RunState.DONE, RunState.RUNNING):
        raise typer.Exit(1)


def _launch(
    site: Site, request: Request, detach: bool, flower: bool, workers: int | None
) -> list[int]:
    from orchestrator.service.launch import launched

    with launched(site, detach, workers, flower) as launch:
        if flower and not detach:
            print_note(login_line(launch.start_flower()))
        with ProgressDisplay(quick_steps=False) as display:
            submission = launch.start(request, display.show)
        if submission.note:
            print_note(submission.note)
        if not detach:
            _watch(launch, submission.runs)
    return submission.runs


def _watch(launch: "Launch", runs: list[int]) -> None:
    from orchestrator.service.launch import Waiting

    first = runs[0]
    which = f"Run {first}" if len(runs) == 1 else f"The comparison of runs {first} to {runs[-1]}"
    print_note(which)
    try:
        with ProgressDisplay() as display:
            for event in launch.watch():
                if isinstance(event, Waiting):
                    print_note(f"Waiting: {event.reason}")
                else:
                    display.show(event)
    except BaseException:
        if launch.private:
            print_note(f"{which} is interrupted: `foveal resume {first}` goes on.")
        else:
            print_note(f"{which} is left to the cluster: see `foveal status {first}`.")
        raise
