"""The eight schemas of Wang et al. 2017 (Sci. Rep. 7, 41545)."""
