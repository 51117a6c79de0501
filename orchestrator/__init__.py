"""The `foveal` command, the use cases behind it, and the driver that sees runs through."""
