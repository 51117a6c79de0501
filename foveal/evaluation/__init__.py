"""Folds and protocols, metrics, and their intervals."""
