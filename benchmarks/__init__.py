"""Foveal's speed beside its peers'. `python -m benchmarks --help` says how to run it."""

from workers.environment import prepare_environment

prepare_environment()
