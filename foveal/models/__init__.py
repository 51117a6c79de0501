"""What all methods share: their protocols and recipes, training, calibration, and voting."""
