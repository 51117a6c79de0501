"""Slit-lamp photographs: the steps that their methods share, and a package for each method."""
