"""Choosing features by a genetic algorithm whose fitness is a linear SVM's accuracy."""

from functools import cache

import numpy as np

from foveal.algorithms.jit import kernel

_NEWTON_STEPS = 30


class InnerAccuracy:
    """The accuracy, over `folds`, of one-against-all linear SVMs on a subset of the features.

    A search fits tens of thousands of these small SVMs. They minimise
    (|w|^2 + b^2) / 2 + C * sum(max(0, 1 - y (w . x + b))^2), by Newton's method.
    """

    def __init__(self, features: np.ndarray, targets: np.ndarray, folds: np.ndarray, C: float):
        self._rows = np.column_stack([features, np.ones(len(features))])
        self._targets = np.unique(targets, return_inverse=True)[1]
        self._folds, self._fold_count, self._ridge = folds, int(folds.max()) + 1, 0.5 / C

    def __call__(self, chosen: np.ndarray) -> float:
        return float(np.mean(self.held_out_scores(chosen).argmax(axis=1) == self._targets))

    def held_out_scores(self, chosen: np.ndarray) -> np.ndarray:
        rows = np.ascontiguousarray(self._rows[:, np.append(chosen, True)])
        (count, length), classes = rows.shape, max(self._targets.max() + 1, 2)
        scores = np.zeros((classes, count))
        scratch = np.zeros((2, length + 1, length)), np.zeros((2, length)), np.zeros((3, count))
        for target in [1] if classes == 2 else range(classes):
            signs = np.where(self._targets == target, 1.0, -1.0)
            _cross_validate(
                rows * signs[:, None],
                self._folds,
                self._fold_count,
                self._ridge,
                *scratch,
                scores[target],
            )
            scores[target] *= signs
        if classes == 2:
            scores[0] = -scores[1]
        return scores.T


def select_features(
    fitness: InnerAccuracy,
    length: int,
    individuals: int = 30,
    crossover: float = 0.7,
    mutation: float = 0.3,
    steps: int = 200,
    repeats: int = 10,
    seed: int = 0,
) -> np.ndarray:
    """Return the fittest bool mask over `length` features that `repeats` searches find.

    Parents are drawn in proportion to fitness. A pair crosses at one point with probability
    `crossover`, and a child has one gene flipped with probability `mutation`. The best always
    survives. Among equals, fewer features win.
    """
    rng, pairs = np.random.default_rng(seed), -(-individuals // 2)

    @cache
    def merit(genes: bytes) -> tuple[float, int]:
        chosen = np.frombuffer(genes, bool)
        return (fitness(chosen) if chosen.any() else 0.0), -int(chosen.sum())

    winners = []
    for _ in range(repeats):
        population = rng.random((individuals, length)) < 0.5
        population[0] |= not population.any()
        for _ in range(steps):
            merits = [merit(genes.tobytes()) for genes in population]
            best = population[merits.index(max(merits))]
            weights = np.array([accuracy for accuracy, _ in merits]) + 1e-9
            parents = population[rng.choice(individuals, (2, pairs), p=weights / weights.sum())]
            cuts = np.where(rng.random(pairs) < crossover, rng.integers(length, size=pairs), 0)
            children = np.where(np.arange(length) < cuts[:, None], parents[::-1], parents)
            population = children.reshape(-1, length)[:individuals]
            mutants = np.flatnonzero(rng.random(individuals) < mutation)
            population[mutants, rng.integers(length, size=len(mutants))] ^= True
            population[0] = best
        winners += [genes.tobytes() for genes in population]
    return np.frombuffer(max(winners, key=merit), bool)


@kernel
def _cross_validate(
    rows: np.ndarray,
    folds: np.ndarray,
    fold_count: int,
    ridge: float,
    matrices: np.ndarray,
    vectors: np.ndarray,
    by_row: np.ndarray,
    held_out: np.ndarray,
) -> None:
    """Write each row's margin under the SVM of the other folds. Rows come times their signs.

    `system` sums the rows inside the margin: their products, and in its last line the rows. Few
    enter or leave between steps or folds, so it is only ever corrected.
    """
    system, factor = matrices[0], matrices[1]
    weights, goal = vectors[0], vectors[1]
    margins, reached, inside = by_row[0], by_row[1], by_row[2]
    count, length = rows.shape
    matrices[:], vectors[:], by_row[:] = 0, 0, 0
    for fold in range(fold_count):
        share = 0.0
        for _ in range(_NEWTON_STEPS):
            changed = False
            for r in range(count):
                change = (folds[r] != fold and margins[r] < 1) - inside[r]
                if change:
                    changed, inside[r] = True, inside[r] + change
                    _add_row(rows[r], change, system)
            if share == 1 and not changed:
                break
            _solve(system, ridge, factor, goal)
            for r in range(count):
                reached[r] = _dot(rows[r], goal, length)
            share = _step_length(margins, reached, folds, fold, weights, goal, ridge)
            for i in range(length):
                weights[i] += share * (goal[i] - weights[i])
            for r in range(count):
                margins[r] += share * (reached[r] - margins[r])
        for r in range(count):
            if folds[r] == fold:
                held_out[r] = margins[r]


@kernel
def _add_row(row: np.ndarray, factor: float, system: np.ndarray) -> None:
    for i in range(len(row)):
        scaled, line = factor * row[i], system[i]
        system[len(row), i] += scaled
        for j in range(len(row)):
            line[j] += scaled * row[j]


@kernel
def _dot(first: np.ndarray, second: np.ndarray, length: int) -> float:
    total = 0.0
    for i in range(length):
        total += first[i] * second[i]
    return total


@kernel
def _solve(system: np.ndarray, ridge: float, factor: np.ndarray, solution: np.ndarray) -> None:
    """By Cholesky. Factoring the right-hand side as one more line does the forward half."""
    length = len(solution)
    for j in range(length):
        pivot = np.sqrt(system[j, j] + ridge - _dot(factor[j], factor[j], j))
        factor[j, j] = pivot
        for i in range(j + 1, length + 1):
            factor[i, j] = (system[i, j] - _dot(factor[i], factor[j], j)) / pivot
    for i in range(length - 1, -1, -1):
        solution[i] = factor[length, i] / factor[i, i]
        for j in range(i):
            factor[length, j] -= solution[i] * factor[i, j]


@kernel
def _step_length(
    margins: np.ndarray,
    reached: np.ndarray,
    folds: np.ndarray,
    fold: int,
    weights: np.ndarray,
    goal: np.ndarray,
    ridge: float,
) -> float:
    """Halve Newton's step until the objective does not rise."""
    share, start = 0.0, np.inf
    for attempt in range(20):
        objective = 0.0
        for i in range(len(weights)):
            objective += ridge * (weights[i] + share * (goal[i] - weights[i])) ** 2
        for r in range(len(margins)):
            short = max(1 - margins[r] - share * (reached[r] - margins[r]), 0.0)
            objective += (folds[r] != fold) * short * short
        if attempt == 0:
            share, start = 1.0, objective
        elif objective <= start * (1 + 1e-12):
            break
        else:
            share /= 2
    return share
