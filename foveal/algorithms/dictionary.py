"""Learning a dictionary for sparse coding, in mini-batches (Mairal et al. 2010)."""

import numpy as np

from foveal.algorithms.jit import kernel
from foveal.algorithms.lasso import SparseCoder
from foveal.errors import InputError

_MAX_BATCH = 3000
_MIN_UPDATES = 10
_FORGETTING = 2  # the weight of a batch grows with this power of its number


def learn_dictionary(
    signals: np.ndarray,
    atoms: int = 1024,
    penalty: float = 0.3,
    passes: int = 1,
    seed: int | np.random.Generator | None = 0,
) -> np.ndarray:
    """Return (atoms, length) float32 atoms, each at most unit length, that code `signals` sparsely.

    Minimises the sum of |x - uV|^2 + penalty * |u|_1 over the (signals, length) rows x by turns:
    exact codes for a batch, then one sweep over the atoms. The paper does not batch. Atoms start
    as randomly chosen signals.
    """
    rng = np.random.default_rng(seed)
    signals = np.asarray(signals, np.float32)
    lengths = np.sqrt(np.einsum("ij,ij->i", signals, signals))
    codable = np.flatnonzero(lengths > penalty / 2)
    if len(codable) < atoms:
        raise InputError(
            f"a dictionary of {atoms} atoms needs at least as many descriptors that are not flat, "
            f"and there are {len(codable)}: add scans or lower dictionary.atoms"
        )
    first = rng.choice(codable, atoms, replace=False)
    dictionary = signals[first] / lengths[first, None]

    code_products = np.zeros((atoms, atoms), np.float32)
    signal_products = np.zeros_like(dictionary)
    scratch = np.empty(signals.shape[1], np.float32)
    batches = max(_MIN_UPDATES, -(-len(signals) // _MAX_BATCH))
    update = 0
    for _ in range(passes):
        for chosen in np.array_split(rng.permutation(len(signals)), batches):
            update += 1
            batch = signals[chosen]
            codes = SparseCoder(dictionary, penalty).encode(batch)
            # Early codes were made with worse atoms, so they count for less.
            memory = np.float32((1 - 1 / update) ** _FORGETTING)
            code_products *= memory
            signal_products *= memory
            _accumulate(
                codes.indptr, codes.indices, codes.data, batch, code_products, signal_products
            )
            _update_atoms(code_products, signal_products, dictionary, scratch)
    return dictionary


@kernel
def _accumulate(
    ends: np.ndarray,
    atoms: np.ndarray,
    weights: np.ndarray,
    signals: np.ndarray,
    code_products: np.ndarray,
    signal_products: np.ndarray,
) -> None:
    for signal in range(len(signals)):
        for entry in range(ends[signal], ends[signal + 1]):
            atom, weight = atoms[entry], weights[entry]
            for other in range(ends[signal], ends[signal + 1]):
                code_products[atom, atoms[other]] += weight * weights[other]
            for i in range(signals.shape[1]):
                signal_products[atom, i] += weight * signals[signal, i]


@kernel
def _update_atoms(
    code_products: np.ndarray, signal_products: np.ndarray, dictionary: np.ndarray, best: np.ndarray
) -> None:
    """Move each atom in turn to its optimum with the others fixed. An unused atom stays."""
    atoms, length = dictionary.shape
    for atom in range(atoms):
        usage = code_products[atom, atom]
        if usage < 1e-6:
            continue
        for i in range(length):
            best[i] = signal_products[atom, i]
        for other in range(atoms):
            shared = code_products[atom, other]
            if shared != 0 and other != atom:
                for i in range(length):
                    best[i] -= shared * dictionary[other, i]
        energy = np.float32(0)
        for i in range(length):
            energy += best[i] * best[i]
        divisor = max(usage, np.sqrt(energy))
        for i in range(length):
            dictionary[atom, i] = best[i] / divisor
