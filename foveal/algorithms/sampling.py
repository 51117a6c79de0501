"""Uniform sampling from a stream that does not fit in memory."""

from collections.abc import Iterable

import numpy as np


def sample_rows(blocks: Iterable[np.ndarray], count: int, rng: np.random.Generator) -> np.ndarray:
    """Draw `count` rows uniformly from a stream of 2-D blocks, or all if there are fewer.

    Every row draws a ticket and the lowest tickets win, so memory does not grow with the stream.
    """
    rows: list[np.ndarray] = []
    tickets: list[np.ndarray] = []
    held, cutoff = 0, 1.0

    def winners() -> tuple[np.ndarray, np.ndarray]:
        drawn = np.concatenate(tickets)
        best = np.argsort(drawn)[:count]
        return np.concatenate(rows)[best], drawn[best]

    for block in blocks:
        drawn = rng.random(len(block))
        in_reach = drawn < cutoff
        rows.append(block[in_reach])
        tickets.append(drawn[in_reach])
        held += len(rows[-1])
        if held > 3 * count:
            rows, tickets = ([part] for part in winners())
            held, cutoff = count, tickets[0][-1]
    return winners()[0]
