"""The default method for photographs: sparse codes of the lens, and its colour."""
