"""Sparse coding of SIFT descriptors: Sun, Li and Sun 2017 (J. Biomed. Opt. 22, 016012)."""
