"""Reports and explanations, from stored results."""
