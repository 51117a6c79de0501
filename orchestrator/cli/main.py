"""The `foveal` command."""

import gc
import io
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

if TYPE_CHECKING:
    import typer


def main() -> None:
    """Run a command. Exit status: 0 done, 1 the run failed, 2 bad input or usage, 130 Ctrl-C."""
    if sys.platform == "win32":
        sys.exit("Foveal runs on Linux and macOS. On Windows, use WSL: `wsl --install`.")
    # PYTHONPATH may lead to a user's own db.py or tasks.py.
    sys.path.insert(0, str(Path(__file__).parents[2]))
    from foveal.errors import FovealError, InputError
    from orchestrator.cli.output import printable
    from workers.environment import prepare_environment

    prepare_environment()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # Imports make many objects and little garbage: looking for it took a fifth of a short command.
    gc.set_threshold(100_000)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    try:
        _command_line()(prog_name="foveal")
    except FovealError as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
    finally:
        gc.freeze()  # spares the interpreter a last collection


def _command_line() -> "typer.Typer":
    import typer

    from orchestrator.cli import (
        cleaning,
        exchanging,
        inspecting,
        publishing,
        querying,
        reading,
        reporting,
        running,
        serving,
    )

    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    def show_version(asked: bool) -> None:
        if asked:
            from importlib.metadata import version

            print(f"foveal {version('foveal')}")
            raise typer.Exit

    option = typer.Option("--version", callback=show_version, help="Show the version and exit.")

    @app.callback()
    def foveal(_: Annotated[bool, option] = False) -> None:
        """Classify OCT scans and slit-lamp photographs. A research tool, not a medical device."""

    parts = running, inspecting, querying, reporting, publishing, reading
    for commands in (*parts, exchanging, cleaning, serving):
        app.add_typer(commands.app)
    return app
