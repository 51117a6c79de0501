"""Processes: a worker, the private broker, Flower, and the local cluster made of them."""
