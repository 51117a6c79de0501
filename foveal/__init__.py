"""Retinal OCT classification as a plain library: arrays in, arrays out."""
