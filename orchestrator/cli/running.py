"""Commands that start, resume or stop a run."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from db.states import RunState
from foveal.evaluation.protocols import ProtocolName
from orchestrator.cli.options import Columns, Json, Positive, Replace, RunId, Unlabelled, Workers
from orchestrator.cli.output import print_note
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
    positive: Positive = None,
    seed: Seed = 0,
    columns: Columns = None,
    detach: Detach = False,
    flower: Flower = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Cross-validate a recipe by patient, or compare several on the same folds."""
    request = Evaluate(
        *(data, recipe or (), changes or (), positive, seed, columns or (), base, sensitivity),
        verdicts=verdicts,
        protocol=protocol,
        folds=folds,
        repeats=repeats,
    )
    _carry_out(request, detach, flower, workers, as_json)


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
    seed: Seed = 0,
    columns: Columns = None,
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
    unlabelled: Unlabelled = False,
    columns: Columns = None,
    detach: Detach = False,
    flower: Flower = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Store a model's predictions, scored if DATA has labels."""
    chosen = () if classes is None else classes.split(",")
    request = Predict(data, model, maps or (), not unlabelled, columns or (), chosen, measure)
    _carry_out(request, detach, flower, workers, as_json)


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
def cancel(run: RunId, as_json: Json = False) -> None:
    """Stop a run, keeping what it has done."""
    from orchestrator.cli.summary import print_status
    from orchestrator.service import runs

    with Site() as site:
        print_status(runs.cancel(site, run), as_json)


def _carry_out(
    request: Request, detach: bool, flower: bool, workers: int | None, as_json: bool
) -> None:
    from orchestrator.service.launch import launched

    with Site() as site:
        with launched(site, detach, workers, flower) as launch:
            if flower and not detach:
                print_note(login_line(launch.start_flower()))
            with ProgressDisplay(quick_steps=False) as display:
                submission = launch.start(request, display.show)
            if submission.note:
                print_note(submission.note)
            if not detach:
                _watch(launch, submission.runs)
        state = _print_result(site, submission.runs, as_json)
    if state not in (RunState.DONE, RunState.RUNNING):
        raise typer.Exit(1)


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


def _print_result(site: Site, run_ids: list[int], as_json: bool) -> str:
    """Returns the state of the run that fared worst."""
    from orchestrator.cli.comparison import print_comparison
    from orchestrator.cli.summary import print_status
    from orchestrator.service import runs

    if len(run_ids) > 1:
        comparison = runs.compare(site, run_ids)
        print_comparison(comparison, as_json)
        return comparison.state
    status = runs.status(site, run_ids[0])
    print_status(status, as_json)
    return status.summary.state
