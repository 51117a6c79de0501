"""Checks of a dataset that bear on how far its results can be trusted."""
