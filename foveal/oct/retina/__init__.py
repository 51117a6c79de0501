"""The default method for B-scans: Fisher vectors of a flattened retina at a common scale."""
