"""Folds, votes and metrics."""
