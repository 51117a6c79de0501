"""Scripts that train the bundled model. They need the `training` dependency group."""
