"""Differential evolution (Storn and Price 1997) for sparse representation, under Deb's rule."""

import numpy as np

from foveal.algorithms.jit import kernel


def evolve_codes(
    atoms: np.ndarray,
    signals: np.ndarray,
    tolerance: float,
    individuals: int = 50,
    crossover: float = 0.7,
    mutation: float = 0.4,
    steps: int = 500,
    seed: int = 0,
) -> np.ndarray:
    """For each row y of `signals`, search for the least |x|_1 with |x @ atoms - y| <= tolerance.

    `atoms` is (atoms, length), of unit rows. Returns (signals, atoms). A feasible individual beats
    an infeasible one; two feasible ones compare by |x|_1 and two others by their violation. All
    signals get the same random numbers, so a code does not depend on the other signals.
    """
    rng, count = np.random.default_rng(seed), len(atoms)
    start = rng.uniform(-1, 1, (individuals, count)).astype(np.float32) / np.float32(count**0.5)
    # Three different partners for each trial, none of them the individual itself.
    offsets = rng.random((steps, individuals, individuals - 1)).argpartition(2)[..., :3] + 1
    partners = (offsets + np.arange(individuals)[:, None]) % individuals
    crossed = rng.random((steps, individuals, count), np.float32) < crossover
    np.put_along_axis(crossed, rng.integers(count, size=(steps, individuals, 1)), True, axis=2)

    atoms = np.ascontiguousarray(atoms, np.float32)
    codes = np.empty((len(signals), count))
    for code, signal in zip(codes, np.asarray(signals, np.float32), strict=True):
        population, trials = start.copy(), start.copy()
        standing = np.full((2, individuals), np.inf, np.float32)
        _select(trials, trials @ atoms, signal, tolerance, population, standing)
        for step in range(steps):
            _breed(population, partners[step], crossed[step], np.float32(mutation), trials)
            _select(trials, trials @ atoms, signal, tolerance, population, standing)
        code[:] = population[np.lexsort(standing[::-1])[0]]
    return codes


@kernel
def _breed(
    population: np.ndarray,
    partners: np.ndarray,
    crossed: np.ndarray,
    mutation: np.float32,
    trials: np.ndarray,
) -> None:
    for index in range(len(population)):
        own, base = population[index], population[partners[index, 0]]
        first, second = population[partners[index, 1]], population[partners[index, 2]]
        for gene in range(len(own)):
            mutant = base[gene] + mutation * (first[gene] - second[gene])
            trials[index, gene] = mutant if crossed[index, gene] else own[gene]


@kernel
def _select(
    trials: np.ndarray,
    rebuilt: np.ndarray,
    signal: np.ndarray,
    tolerance: float,
    population: np.ndarray,
    standing: np.ndarray,
) -> None:
    """Keep the better of each trial and its parent. `standing` holds violations, then norms."""
    for index in range(len(trials)):
        error = norm = np.float32(0)
        for i in range(len(signal)):
            error += (rebuilt[index, i] - signal[i]) ** 2
        for gene in range(trials.shape[1]):
            norm += abs(trials[index, gene])
        violation, before = max(np.sqrt(error) - tolerance, 0.0), standing[0, index]
        if violation < before or (violation == 0 and norm <= standing[1, index]):
            standing[0, index], standing[1, index] = violation, norm
            for gene in range(trials.shape[1]):
                population[index, gene] = trials[index, gene]
