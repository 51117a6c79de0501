"""Collaborative filtering of groups of matched blocks, two groups to a vector."""

from typing import Any

import numpy as np

from foveal.algorithms.jit import inlined, kernel
from foveal.algorithms.simd import (
    LANES,
    above,
    add_halves,
    load,
    load_halves,
    magnitude,
    shuffler,
    splat,
    store,
)
from foveal.oct.bm3d.matching import BLOCK, GROUP
from foveal.oct.bm3d.transforms import (
    BLOCK_FLOATS,
    WINDOW,
    dct,
    haar_level,
    inverse_dct,
    load_eight,
    store_eight,
)

STACK_FLOATS = GROUP * BLOCK_FLOATS
_SWAP_1, _SWAP_2, _SWAP_4 = (shuffler(lane ^ bit for lane in range(LANES)) for bit in (1, 2, 4))


@kernel
def filter_groups(
    matches: np.ndarray,
    noisy: np.ndarray,
    pilot: np.ndarray,
    wiener: bool,
    strength: np.float32,
    stacks: np.ndarray,
    sums: np.ndarray,
    weights: np.ndarray,
) -> None:
    """Filter each group of `noisy`, and add its blocks to `sums` and their weight to `weights`.

    `noisy`, `pilot` and `sums` are column spectra. Coefficients below `strength` are dropped or, if
    `wiener`, each is shrunk by the pilot's against a noise variance of `strength`. A group weighs
    the inverse of the noise that it lets through. Its mean is never shrunk.
    """
    stack, guide = stacks[0], stacks[1]
    certain = 1e15  # stands in for the two means, so that they pass whole
    for pair in range(0, len(matches), 2):
        first, second = matches[pair], matches[min(pair + 1, len(matches) - 1)]
        _transform(noisy, first, second, stack)
        noise = splat(np.float32(0))
        if wiener:
            _transform(pilot, first, second, guide)
            guide[0] = guide[BLOCK] = certain
            for start in range(0, STACK_FLOATS, LANES):
                power = load(guide, start) * load(guide, start)
                gain = power / (power + strength)
                store(stack, start, load(stack, start) * gain)
                noise = noise + gain * gain
        else:
            means = stack[0], stack[BLOCK]
            stack[0] = stack[BLOCK] = certain
            for start in range(0, STACK_FLOATS, LANES):
                kept = above(magnitude(load(stack, start)), strength)
                store(stack, start, load(stack, start) * kept)
                noise = noise + kept
            stack[0], stack[BLOCK] = means
        share = 1 if pair + 1 < len(matches) else 0.5  # an odd one out fills both halves
        weight = splat(np.float32(share)) / _sum_of_each_half(noise)
        _aggregate(stack, first, second, weight, sums)
        store(guide, 0, weight)
        for block in range(GROUP):
            weights[first[block]] += guide[0]
            weights[second[block]] += guide[BLOCK]


@inlined
def _sum_of_each_half(values: Any) -> Any:
    values = values + _SWAP_4(values, values)
    values = values + _SWAP_2(values, values)
    return values + _SWAP_1(values, values)


@kernel
def _transform(
    spectra: np.ndarray, first: np.ndarray, second: np.ndarray, stack: np.ndarray
) -> None:
    for block in range(GROUP):
        low, high = first[block] * BLOCK, second[block] * BLOCK
        for column in range(BLOCK):
            pair = load_halves(spectra, low + column * BLOCK, high + column * BLOCK)
            store(stack, block * BLOCK_FLOATS + column * LANES, pair)
        start = block * BLOCK_FLOATS
        store_eight(stack, start, dct(load_eight(stack, start, LANES)))
    for gap in (1, 2, 4, 8):
        haar_level(stack, gap)


@inlined
def _aggregate(
    stack: np.ndarray, first: np.ndarray, second: np.ndarray, weight: Any, sums: np.ndarray
) -> None:
    for gap in (8, 4, 2, 1):
        haar_level(stack, gap)
    for block in range(GROUP):
        low, high = first[block] * BLOCK, second[block] * BLOCK
        columns = inverse_dct(load_eight(stack, block * BLOCK_FLOATS, LANES))
        for column in range(BLOCK):
            weighted = columns[column] * (weight * WINDOW[column])
            add_halves(sums, low + column * BLOCK, high + column * BLOCK, weighted)
