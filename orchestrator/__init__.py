"""The `foveal` command: turns submissions into work and sees that work through."""
