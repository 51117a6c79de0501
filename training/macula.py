"""Train the bundled model, or with --without a trial of it that lacks a source or a class."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from foveal import bundled
from foveal.models.model import Model
from foveal.models.model_file import model_to_bytes
from training.assembly import assemble, calibrated
from training.batches import Sampler
from training.descent import use_one_core
from training.network import BATCH, fit, fresh_network
from training.sources import CLASSES, SOURCES, Example, read_examples, to_learn_from

_STEPS, _STEPS_WITHOUT = 1800, 300
_RATE = 1e-3


def save(model: Model, file: Path) -> None:
    file.write_bytes(model_to_bytes(model))
    print(f"{file}: {file.stat().st_size:,} bytes", flush=True)


def save_fingerprints(examples: Sequence[Example]) -> None:
    """Sorted, so that nothing tells whose a fingerprint is, or of which class."""
    codes = sorted({example.fingerprint for example in examples if example.fingerprint})
    Path(str(bundled.FINGERPRINTS_FILE)).write_bytes(bytes.fromhex("".join(codes)))


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.macula", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the manifests")
    parser.add_argument("--without", choices=[*SOURCES, *CLASSES])
    parser.add_argument("--trials", type=Path, default="trials", help="where a trial is written")
    arguments = parser.parse_args()
    use_one_core()
    examples, without = read_examples(arguments.data), arguments.without
    seen, everyone = (to_learn_from(examples, whole, without) for whole in (False, True))

    network = fresh_network()
    fit(network, Sampler(seen, 0).batches(BATCH), _STEPS_WITHOUT if without else _STEPS, _RATE)
    model = calibrated(assemble(network, seen), [e for e in everyone if e.held_out])
    if without:
        arguments.trials.mkdir(exist_ok=True)
        save(model, arguments.trials / f"macula-without-{without}.npz")
    else:
        save(model, Path(str(bundled.FILE)))
        save_fingerprints(everyone)


if __name__ == "__main__":
    main()
