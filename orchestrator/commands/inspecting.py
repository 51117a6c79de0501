"""The command that says how a dataset is understood."""

import typer

app = typer.Typer()
