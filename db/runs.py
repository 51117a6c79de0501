"""Adding, finding and closing runs, and saying how far they have come."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, func, insert, select, update

from db import ledger, services, stored_models
from db.database import Clock, lock_store
from db.paging import Page, Paging, count_rows
from db.states import RunKind, RunState, Stage, WorkState
from db.tables import Prediction, Run, StoredModel, WorkItem
from foveal.errors import NotFound
from foveal.release import this_release
from foveal.report.summary import StageCounts

_MAX_ID = 2**31 - 1
_STATE = select(Run.state).where(Run.id == bindparam("run"))


def add_run(connection: Connection, run: Run) -> int:
    """Store `run` as running, and return its id."""
    given = {name: getattr(run, name) for name in Run.__table__.columns.keys()}  # noqa: SIM118
    values = {name: value for name, value in given.items() if value is not None}
    new = insert(Run).values(state=RunState.RUNNING, driven_at=Clock(), **values)
    return connection.execute(new.returning(Run.id)).scalar_one()


def start_together(connection: Connection, runs: Sequence[int]) -> None:
    """Make one comparison of several runs, and attend to all, as storing them may take long."""
    comparison = runs[0] if len(runs) > 1 else None
    stored = update(Run).where(Run.id.in_(runs))
    connection.execute(stored.values(comparison=comparison, driven_at=Clock()))


def find_run(connection: Connection, run: int) -> Run:
    """Return a copy of the run's row. Raises `InputError` if there is none."""
    query = select(Run.__table__).where(Run.id == run)
    row = connection.execute(query).mappings().first() if 0 < run <= _MAX_ID else None
    if row is None:
        raise NotFound(f"there is no run {run}: `foveal runs` lists them")
    return Run(**row)


def run_ids(connection: Connection, paging: Paging) -> Page[int]:
    """Return the ids of all runs, newest first."""
    query = select(Run.id).order_by(Run.id.desc())
    return Page(list(connection.scalars(paging.of(query))), count_rows(connection, query))


def running(connection: Connection) -> list[int]:
    """Return the ids of the running runs, newest first."""
    query = select(Run.id).where(Run.state == RunState.RUNNING).order_by(Run.id.desc())
    return list(connection.scalars(query))


def take_up(connection: Connection, dataset: int | None) -> list[int]:
    """Set going again this release's runs on a dataset that no one chose to stop."""
    left = Run.state.in_([RunState.RUNNING, RunState.INTERRUPTED])
    ours = select(Run.id, Run.state).where(Run.dataset_id == dataset, left).order_by(Run.id)
    rows = connection.execute(
        ours.where(Run.versions["foveal"].as_string() == this_release())
    ).all()
    for run, state in rows:
        if state == RunState.INTERRUPTED:
            ledger.restart_run(connection, run)
    return [run for run, _ in rows]


def is_running(connection: Connection, run: int) -> bool:
    return bool(connection.scalar(_STATE, {"run": run}) == RunState.RUNNING)


def companions(connection: Connection, run: int) -> list[int]:
    """Return the runs that were submitted together with `run`, itself among them."""
    comparison = find_run(connection, run).comparison
    together = select(Run.id).where(Run.comparison == comparison).order_by(Run.id)
    return list(connection.scalars(together)) if comparison else [run]


def attend(connection: Connection, run: int) -> None:
    """Note that an orchestrator looks after the run."""
    connection.execute(update(Run).where(Run.id == run).values(driven_at=Clock()))


def is_unattended(connection: Connection, run: Run) -> bool:
    """Whether the run is running, though no orchestrator has looked after it lately."""
    now = connection.execute(select(Clock())).scalar_one()
    return run.state == RunState.RUNNING and run.driven_at < now - ledger.UNATTENDED_SECONDS


def progress(connection: Connection, *runs: int) -> dict[str, StageCounts]:
    """Count the runs' work items by stage, in order."""
    columns = WorkItem.state, WorkItem.stage
    query = select(*columns, func.count()).where(WorkItem.run_id.in_(runs)).group_by(*columns)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for state, stage, count in connection.execute(query):
        counts[stage][state] = count
    return {
        stage: StageCounts(states.total(), states[WorkState.DONE] + states[WorkState.FAILED])
        for stage in Stage
        if (states := counts[stage])
    }


def why_waiting(connection: Connection, run: Run) -> str | None:
    """Say what keeps a running run from moving, if anything is known to."""
    if run.state != RunState.RUNNING:
        return None
    if is_unattended(connection, run):
        return f"no orchestrator is alive: start one, or `foveal resume {run.id}`"
    of_run = select(WorkItem.error).where(WorkItem.run_id == run.id).limit(1)
    alive = services.live_releases(connection, services.Part.WORKER)
    busy = of_run.where(WorkItem.state == WorkState.RUNNING, WorkItem.lease_until > Clock())
    if run.release not in alive and not connection.execute(busy).first():
        if alive:
            return (
                f"no worker of version {run.release} is alive, only of {', '.join(sorted(alive))}"
            )
        return "no worker is alive: start `foveal worker`"
    returned = of_run.where(WorkItem.state.in_(ledger.UNFINISHED), WorkItem.error.is_not(None))
    return connection.scalar(returned)


def finish_run(connection: Connection, run_id: int) -> None:
    """Close a run whose work is all finished. A trained model then gets its name."""
    run, problem = find_run(connection, run_id), None
    name = run.model_name if run.kind == RunKind.TRAIN else None
    if name:
        lock_store(connection)  # two runs may finish with one name at once
        if not run.replaces_model and stored_models.model_called(connection, name):
            problem = f"another run has meanwhile stored a model called '{name}'"
    elif run.kind != RunKind.TRAIN and not connection.scalar(
        select(Prediction.id).where(Prediction.run_id == run_id).limit(1)
    ):
        problem = "every scan failed"
    state = RunState.FAILED if problem else RunState.DONE
    if ledger.stop_run(connection, run_id, state, problem) and name and not problem:
        trained = select(StoredModel.id).where(StoredModel.run_id == run_id)
        stored_models.give_name(connection, connection.execute(trained).scalar_one(), name)
