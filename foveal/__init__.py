"""Classifying OCT scans and slit-lamp photographs, as a plain library: arrays in, arrays out."""

from foveal.client import Client

__all__ = ["Client"]
