"""The method of Sun, Li and Sun 2017 (J. Biomed. Opt. 22, 016012), step by step."""
