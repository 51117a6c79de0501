"""From a file to pictures with their geometry, and the forms in which those are stored."""
