"""Classifying OCT scans and slit-lamp photographs: the library, and a client for the command."""

from foveal.client import Client

__all__ = ["Client"]
