"""Exact sparse coding: minimise |x - uV|^2 + penalty * |u|_1 over u, for many x and one V.

An active-set method on the Gram matrix. It brings in an atom that breaks the optimality
conditions and moves until that atom meets them, dropping any active atom whose weight reaches zero
on the way. Every move lowers the objective, and the search ends only when no atom breaks them.
"""

import numpy as np
from scipy.sparse import csr_array

from foveal.algorithms.jit import aligned_zeros, kernel, round_up
from foveal.algorithms.simd import (
    DOUBLE_LANES,
    LANES,
    bits_of,
    largest,
    load,
    magnitude,
    maximum,
    splat,
    store,
)

_BLOCK = 4 * LANES  # atoms whose gradients are summed in registers at once
_CHUNK = 256  # signals whose correlations stay in cache between the product and the solver
_TOLERANCE = np.float32(1e-5)
_MIN_PIVOT = 1e-9


class SparseCoder:
    """Codes signals over a fixed (atoms, length) dictionary whose atoms are at most unit length.

    The objective has no factor of one half, as in Sun 2017: scikit-learn's and SPAMS's penalty is
    half of this one. Arithmetic is float32, for signals of about unit length.

    >>> SparseCoder(np.eye(3), penalty=0.3).encode(np.array([[1, -0.5, 0.1]])).toarray()
    array([[ 0.85, -0.35,  0.  ]], dtype=float32)
    """

    def __init__(self, dictionary: np.ndarray, penalty: float = 0.3) -> None:
        if penalty <= 0:
            raise ValueError(f"the penalty must be positive, not {penalty}")
        self.atom_count, length = dictionary.shape
        self._threshold = np.float32(penalty / 2)
        padded = round_up(self.atom_count, _BLOCK)
        self._atoms = np.zeros((padded, length), np.float32)
        self._atoms[: self.atom_count] = dictionary
        self._gram = np.matmul(self._atoms, self._atoms.T, out=aligned_zeros((padded, padded)))
        self._capacity = round_up(min(length, self.atom_count) + 1, DOUBLE_LANES)

    def encode(self, signals: np.ndarray) -> csr_array:
        """Return the (signals, atoms) float32 codes of (signals, length) values."""
        signals = np.asarray(signals, np.float32)
        if not np.isfinite(signals).all():
            raise ValueError("signals must be finite")
        padded, capacity = len(self._gram), self._capacity
        correlations = aligned_zeros((min(_CHUNK, len(signals)), padded))
        # An atom's number rides in the low bits of its score, so a maximum also says whose it is.
        tags = np.arange(padded, dtype=np.int32).view(np.float32)
        keep = np.array([-1 << (padded - 1).bit_length()], np.int32).view(np.float32)[0]
        state = (
            np.zeros(capacity, np.int64),
            aligned_zeros((3, capacity), np.float64),
            aligned_zeros((capacity, capacity), np.float64),
            aligned_zeros((capacity + 2, LANES)),
            np.zeros(LANES, np.int64),
        )
        ends = np.zeros(len(signals) + 1, np.int32)
        atoms = np.empty(len(signals) * capacity, np.int32)
        weights = np.empty(len(signals) * capacity, np.float32)
        for start in range(0, len(signals), _CHUNK):
            chunk = signals[start : start + _CHUNK]
            product = np.matmul(chunk, self._atoms.T, out=correlations[: len(chunk)])
            _solve(
                product,
                self._gram,
                self._threshold,
                tags,
                keep,
                *state,
                ends[start:],
                atoms,
                weights,
            )
        used = ends[-1]
        return csr_array(
            (weights[:used].copy(), atoms[:used].copy(), ends), (len(signals), self.atom_count)
        )


@kernel
def _solve(
    correlations: np.ndarray,
    gram: np.ndarray,
    threshold: np.float32,
    tags: np.ndarray,
    keep: np.float32,
    active: np.ndarray,
    vectors: np.ndarray,
    inverse: np.ndarray,
    shortlist: np.ndarray,
    candidates: np.ndarray,
    ends: np.ndarray,
    out_atoms: np.ndarray,
    out_weights: np.ndarray,
) -> None:
    """Code each row of `correlations`.

    A scan of all atoms is the costly step, so each one yields a shortlist of 16 candidates, which
    is used up before the next. `shortlist` holds the candidates' Gram entries for each active
    atom, then their correlations, then their gradients.
    """
    weights = vectors[0]
    capacity = len(active)
    own, gradients = shortlist[capacity], shortlist[capacity + 1]
    tag_bits = ~bits_of(keep)
    for signal in range(len(correlations)):
        correlation = correlations[signal]
        count = 0
        for _ in range(20 * capacity):  # only rounding in a degenerate problem could cycle
            _worst_by_lane(correlation, gram, threshold, tags, keep, active, weights, count, own)
            if largest(load(own, 0)) <= _TOLERANCE:
                break
            for lane in range(LANES):
                candidates[lane] = bits_of(own[lane]) & tag_bits
                own[lane] = correlation[candidates[lane]]
            for slot in range(count):
                _gather(gram[active[slot]], candidates, shortlist[slot])
            added = 0
            while added < LANES:
                gradient = load(own, 0)
                for slot in range(count):
                    gradient = gradient - load(shortlist, slot * LANES) * weights[slot]
                store(gradients, 0, gradient)
                worst = largest((magnitude(gradient) - threshold) & keep | load(tags, 0))
                if worst <= _TOLERANCE:
                    break
                lane = bits_of(worst) & tag_bits
                atom = candidates[lane]
                count = _bring_in(
                    atom,
                    gradients[lane],
                    gram,
                    threshold,
                    active,
                    vectors,
                    inverse,
                    shortlist,
                    count,
                )
                _gather(gram[atom], candidates, shortlist[count - 1])
                added += 1
            if added == 0:
                break
        end = ends[signal]
        for slot in range(count):
            out_atoms[end + slot] = active[slot]
            out_weights[end + slot] = weights[slot]
        ends[signal + 1] = end + count


@kernel
def _gather(row: np.ndarray, candidates: np.ndarray, out: np.ndarray) -> None:
    for lane in range(LANES):
        out[lane] = row[np.uint64(candidates[lane])]


@kernel
def _worst_by_lane(
    correlation: np.ndarray,
    gram: np.ndarray,
    threshold: np.float32,
    tags: np.ndarray,
    keep: np.float32,
    active: np.ndarray,
    weights: np.ndarray,
    count: int,
    out: np.ndarray,
) -> None:
    """Of every 16th atom, find the one whose gradient exceeds `threshold` most, tagged."""
    size = len(correlation)
    worst = splat(np.float32(-np.finfo(np.float32).max)) & keep
    for start in range(0, size, _BLOCK):
        a = load(correlation, start)
        b = load(correlation, start + LANES)
        c = load(correlation, start + 2 * LANES)
        d = load(correlation, start + 3 * LANES)
        for slot in range(count):
            weight = np.float32(weights[slot])
            row = active[slot] * size + start
            a = a - load(gram, row) * weight
            b = b - load(gram, row + LANES) * weight
            c = c - load(gram, row + 2 * LANES) * weight
            d = d - load(gram, row + 3 * LANES) * weight
        a = (magnitude(a) - threshold) & keep | load(tags, start)
        b = (magnitude(b) - threshold) & keep | load(tags, start + LANES)
        c = (magnitude(c) - threshold) & keep | load(tags, start + 2 * LANES)
        d = (magnitude(d) - threshold) & keep | load(tags, start + 3 * LANES)
        worst = maximum(worst, maximum(maximum(a, b), maximum(c, d)))
    store(out, 0, worst)


@kernel
def _bring_in(
    atom: int,
    gradient: np.float32,
    gram: np.ndarray,
    threshold: np.float32,
    active: np.ndarray,
    vectors: np.ndarray,
    inverse: np.ndarray,
    shortlist: np.ndarray,
    count: int,
) -> int:
    """Make `atom` active, keeping the other active atoms optimal. Returns their new number.

    `inverse` is that of the active atoms' Gram matrix. It is updated by rank-one steps, which
    vectorise, where a Cholesky factor's triangular solves would not.
    """
    weights, overlaps, direction = vectors[0], vectors[1], vectors[2]
    capacity = len(active)
    row = gram[atom]
    sign = 1.0 if gradient > 0 else -1.0
    excess = np.float64(abs(gradient)) - threshold
    weight = 0.0
    while True:
        for slot in range(count):
            overlaps[slot] = row[np.uint64(active[slot])]
        for start in range(0, count + 1, DOUBLE_LANES):
            part = splat(0.0)
            for slot in range(count):
                part = part + load(inverse, slot * capacity + start) * overlaps[slot]
            store(direction, start, part)
        explained = 0.0
        for slot in range(count):
            explained += overlaps[slot] * direction[slot]
        pivot = max(row[atom] - explained, _MIN_PIVOT)
        step = excess / pivot if count < capacity - 1 else np.inf
        leaving = -1
        for slot in range(count):
            rate = sign * direction[slot]
            if rate * weights[slot] * step > weights[slot] * weights[slot]:
                step, leaving = weights[slot] / rate, slot
        for slot in range(count):
            weights[slot] -= sign * step * direction[slot]
        weight += sign * step
        if leaving < 0:
            break
        excess -= step * pivot
        count -= 1
        _drop(leaving, count, active, weights, direction, inverse, shortlist)

    active[count], weights[count], direction[count] = atom, weight, -1.0
    for start in range(0, capacity, DOUBLE_LANES):
        store(inverse, count * capacity + start, splat(0.0))
    _add_outer(inverse, direction, 1 / pivot, count + 1)
    return count + 1


@kernel
def _drop(
    slot: int,
    last: int,
    active: np.ndarray,
    weights: np.ndarray,
    column: np.ndarray,
    inverse: np.ndarray,
    shortlist: np.ndarray,
) -> None:
    """Take the atom in `slot` out of the active set, and move the last one into its place."""
    capacity = len(active)
    for start in range(0, last + 1, DOUBLE_LANES):
        store(column, start, load(inverse, slot * capacity + start))
    _add_outer(inverse, column, -1 / column[slot], last + 1)
    for start in range(0, last + 1, DOUBLE_LANES):
        store(inverse, slot * capacity + start, load(inverse, last * capacity + start))
    for other in range(last):
        inverse[other, slot] = inverse[other, last]
        inverse[other, last] = 0.0
    active[slot], weights[slot] = active[last], weights[last]
    store(shortlist, slot * LANES, load(shortlist, last * LANES))


@kernel
def _add_outer(matrix: np.ndarray, vector: np.ndarray, scale: float, size: int) -> None:
    for start in range(0, size, DOUBLE_LANES):
        scaled = load(vector, start) * scale
        for row in range(size):
            offset = row * matrix.shape[1] + start
            store(matrix, offset, load(matrix, offset) + scaled * vector[row])
