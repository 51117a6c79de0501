"""The method of the bundled model: a small network on the flattened retina."""
