"""A model as one checked file, to take to another site: its .npz, then the SHA-256 of that."""

import io
import zipfile
from pathlib import Path

import numpy as np

from foveal.digest import digest_bytes
from foveal.errors import InputError
from foveal.io.picture import ImageKind, Picture
from foveal.models.model import Model
from foveal.models.model_file import model_to_bytes
from foveal.recipes import load_model

MAX_BYTES = 2**30
_DIGEST_LENGTH = 64


def exported(model: Model, with_samples: bool = False) -> bytes:
    if model.recipe.holds_samples and not with_samples:
        raise InputError(
            f"a model of recipe {model.recipe.name} holds features or small copies of its training "
            "images: add --with-samples if they may leave this site"
        )
    content = model_to_bytes(model)
    return content + digest_bytes(content).encode()


def read_exported(path: Path) -> Model:
    """Return the model in a file from `exported`, once it has classified a phantom."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"the file is over the limit of {MAX_BYTES >> 20:,} MiB")
        model = _checked(path.read_bytes())
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except Exception as error:
        raise InputError(f"{path}: not a usable model: {error}") from None
    return model


def _checked(whole: bytes) -> Model:
    content, digest = whole[:-_DIGEST_LENGTH], whole[-_DIGEST_LENGTH:]
    if digest_bytes(content).encode() != digest:
        raise InputError("it is damaged, or was not written by `foveal models export`")
    if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > MAX_BYTES:
        raise InputError(f"it unpacks to over {MAX_BYTES >> 20:,} MiB")
    model = load_model(content)
    model.recipe.require_installed()
    scores = model.predict([_phantom(model.recipe.KIND)])[0].scores
    if scores.shape != (len(set(model.classes)),) or not np.isfinite(scores).all():
        raise InputError("its arrays do not give a score for each of its classes")
    return model


def _phantom(kind: ImageKind) -> Picture:
    from foveal.oct.phantoms import phantom
    from foveal.slitlamp.phantoms import eye_phantom

    b_scan = kind == ImageKind.B_SCAN
    return Picture(phantom("healthy", 0) if b_scan else eye_phantom("normal", 0)[0])
