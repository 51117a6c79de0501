"""Retinal OCT: the steps that its methods share, and a package for each method."""
