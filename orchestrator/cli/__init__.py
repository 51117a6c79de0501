"""The commands: each parses, calls the service, and prints.

Each imports its part of the service only when it runs, so that `--help` stays quick.
"""
