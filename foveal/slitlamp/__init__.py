"""Slit-lamp photographs: the eight schemas of Wang 2017, and sparse coding of the lens."""
